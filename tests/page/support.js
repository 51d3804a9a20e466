// Sends pages with the real program, and opens them as their receiver would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1100, height: 700 } };

const program = process.env.QUINZE_PROGRAM;
assert.ok(program, "QUINZE_PROGRAM is not set. Run build-aux/test-page.");
const executablePath = process.env.PATH.split(path.delimiter)
  .map((folder) => path.resolve(folder, "chromium"))
  .find((file) => fs.existsSync(file));
assert.ok(executablePath, "There is no chromium on PATH.");

export const home = fs.mkdtempSync(path.join(os.tmpdir(), "quinze-page-"));
process.on("exit", () => fs.rmSync(home, { recursive: true, force: true }));
const env = { PATH: process.env.PATH, HOME: home, LC_ALL: "C.UTF-8" };

export const browser = await chromium.launch({
  executablePath,
  env,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});

let sent = 0;

/** Returns the page's address. */
export function send(puzzle, options, language = "") {
  const file = path.join(home, `${++sent}.html`);
  const flags = Object.entries(options).map(([key, value]) => `--${key}=${value}`);
  execFileSync(program, ["send", puzzle, "--out", file, ...flags], { env: { ...env, LANGUAGE: language } });
  return pathToFileURL(file).href;
}

/** Plays in a fresh profile, and fails if the page fetches anything or reports an error. */
export async function visit(address, device, play) {
  // Animations would make every tap wait.
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...device });
  try {
    const page = await context.newPage();
    const problems = [];
    page.on("request", (request) => {
      const allowed = request.isNavigationRequest() ? "file:" : "data:";
      if (!request.url().startsWith(allowed)) problems.push(`Fetched ${request.url()}`);
    });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.goto(address);
    await play(page, problems);
    assert.deepEqual(problems, []);
  } finally {
    await context.close();
  }
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tile = (page, number) => button(page, new RegExp(`^Tile ${number},`));
export const congratulations = (page) => page.getByRole("heading", { name: /^Congratulations/ });
export const result = (page) => page.getByText(/^I solved/).innerText();
export const isShown = (page, text) => page.getByText(text).isVisible();

/** What a screen reader is given: the name and description of each button, and which has the focus. */
export async function spoken(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  return nodes
    .filter((node) => !node.ignored && ["button", "heading"].includes(node.role?.value))
    .map((node) => ({
      name: node.name.value,
      description: node.description?.value ?? "",
      isFocused: node.properties.some(({ name, value }) => name === "focused" && value.value),
    }));
}

export const focus = async (page) => (await spoken(page)).find((node) => node.isFocused);

/** The board as its cells' names give it, such as "1 2/0 3". */
export async function position(page) {
  const names = await page.locator(".cell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const rows = [];
  for (const name of names) {
    const [, number = 0, row, column] = name.match(/^(?:Gap|Tile (\d+)), row (\d+), column (\d+)$/);
    (rows[row - 1] ??= [])[column - 1] = number;
  }
  return rows.map((row) => row.join(" ")).join("/");
}

/** Puts a finger on the middle of an element, and moves it by so many pixels. */
export async function swipe(page, element, right, down) {
  const box = await element.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: box.x + box.width / 2 + right * share, y: box.y + box.height / 2 + down * share }],
    });
  await touch("touchStart", 0);
  for (const share of [0.5, 1]) await touch("touchMove", share);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
