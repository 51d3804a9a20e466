import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, describe, it } from "node:test";
import {
  DESKTOP, PHONE, browser, button, congratulations, focus, home, isShown, position, press, result,
  send, spoken, swipe, tile, visit,
} from "./support.js";

const MESSAGE = "Happy birthday, Grandma!";
// Tile 5 goes up, and then tile 8 goes left.
const DEAL = "1 2 3/4 0 6/7 5 8";
const WHOLE = "1 2 3/4 5 6/7 8 9";

describe("a sent page", () => {
  after(() => browser.close());

  const card = send("pets", { position: DEAL, message: MESSAGE, time: "41:23.4" });

  it("plays by taps on a phone, and keeps the message for the win", () =>
    visit(card, PHONE, async (page) => {
      assert.equal(await button(page, /^Blank, row/).count(), 9);
      await button(page, "Start").tap();
      assert.equal(await position(page), DEAL);
      await tile(page, 1).tap();
      assert.equal(await position(page), DEAL);
      await tile(page, 5).tap();
      assert.equal(await position(page), "1 2 3/4 5 6/7 0 8");
      assert.ok(!(await isShown(page, MESSAGE)));
      await tile(page, 8).tap();
      assert.match((await focus(page)).name, /^Congratulations/);
      assert.ok(await isShown(page, MESSAGE));
      await tile(page, 8).tap();
      await press(page, "ArrowRight");
      assert.equal(await position(page), WHOLE);
    }));

  it("slides one tile for a swipe, and takes a slip for a tap", () =>
    visit(card, PHONE, async (page) => {
      await button(page, "Start").tap();
      await swipe(page, tile(page, 1), 150, 10);
      assert.equal(await position(page), "1 2 3/0 4 6/7 5 8");
      await swipe(page, tile(page, 6), -60, 0);
      await swipe(page, tile(page, 2), 0, 60);
      assert.equal(await position(page), "1 0 3/4 2 6/7 5 8");
      await swipe(page, tile(page, 2), 0, -60);
      await swipe(page, tile(page, 5), 20, 0);
      assert.equal(await position(page), "1 2 3/4 5 6/7 0 8");
    }));

  it("moves a tile once for a click or a drag", () =>
    visit(card, DESKTOP, async (page) => {
      await button(page, "Start").click();
      await tile(page, 4).click();
      assert.equal(await position(page), "1 2 3/0 4 6/7 5 8");
      // Within the gap, so that a click follows on the tile that has just arrived.
      const gap = await button(page, /^Gap/).boundingBox();
      await page.mouse.move(gap.x + 100, gap.y + 50);
      await page.mouse.down();
      await page.mouse.move(gap.x + 20, gap.y + 50);
      await page.mouse.up();
      assert.equal(await position(page), DEAL);
    }));

  it("plays by keys, and tells a screen reader what happens", () =>
    visit(card, DESKTOP, async (page) => {
      await press(page, "ArrowUp", "Tab", "Enter");
      assert.equal(await position(page), DEAL);
      await press(page, "d");
      assert.deepEqual(await focus(page), {
        name: "Tile 4, row 2, column 2",
        description: "Belongs in row 2, column 1. Can slide left.",
        isFocused: true,
      });
      await press(page, "ArrowRight");
      assert.equal(await page.getByRole("status").textContent(), "No tile moved.");
      await press(page, "Tab");
      assert.equal((await focus(page)).name, "Hint");
      await press(page, "ArrowLeft", "Control+ArrowDown", "Control+ArrowRight", "Space");
      assert.equal(await position(page), "1 2 3/4 5 6/7 0 8");
      await press(page, "ArrowLeft");
      assert.match((await focus(page)).name, /^Congratulations/);
    }));

  it("shows the goal on Peek", () =>
    visit(card, PHONE, async (page) => {
      const goal = page.getByRole("img", { name: "Goal" });
      await button(page, "Start").tap();
      await button(page, "Peek").tap();
      assert.ok(await goal.isVisible());
      await tile(page, 5).tap();
      assert.ok(!(await goal.isVisible()));
      assert.equal(await position(page), DEAL);
      await page.keyboard.down("v");
      assert.ok(await goal.isVisible());
      await page.keyboard.up("v");
      assert.ok(!(await goal.isVisible()));
    }));

  it("fills a gap that belongs in the middle", () =>
    visit(send("pets", { position: "1 2 3/0 4 6/7 8 9" }), PHONE, async (page) => {
      await button(page, "Start").tap();
      await tile(page, 4).tap();
      assert.equal(await position(page), WHOLE);
      assert.match(await result(page), /^I solved “Pets” in \d+:\d\d\.\d\d\.$/);
    }));

  for (const [deal, strays] of [["0 3/2 1", 5], ["0 6 2/5 4 3/7 8 1", 40], ["1 4 8 5 15/6 2 3 10 14/11 7 12 13 0", 40]]) {
    it(`leads to the end by hints after random moves, from ${deal}`, () =>
      visit(send("train", { position: deal }), DESKTOP, async (page) => {
        await button(page, "Start").click();
        let random = 1;
        for (let move = 0; move < strays; move++) {
          random = (random * 48271) % 2147483647;
          await press(page, "wasd"[random % 4]);
        }
        await button(page, "Hint").click();
        const hinted = (await spoken(page)).filter((node) => node.description.startsWith("Hint"));
        assert.equal(hinted.length, 1);
        await button(page, hinted[0].name).click();
        for (let left = 150; !(await congratulations(page).isVisible()); left--) {
          assert.ok(left > 0, "The hints do not end");
          await press(page, "h", "Enter");
        }
        assert.match(await result(page), /with hints/);
      }));
  }

  it("hints at a short cut rather than back along a detour", () =>
    visit(card, DESKTOP, async (page) => {
      await button(page, "Start").click();
      // Eleven of the twelve moves that take three tiles round and back to where they were.
      await press(page, ..."sdwasdwasdw", ..."hhhhhh");
      assert.equal(await position(page), WHOLE);
    }));

  it("runs the clock from Start, keeps it over a reload, and copies both times", () =>
    visit(card, { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
      const time = () => page.getByRole("timer", { name: "Time" }).innerText();
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.reload();
      await page.clock.fastForward(30_000);
      await button(page, "Start").click();
      assert.equal(await time(), "0:00");
      await tile(page, 5).click();
      await page.clock.fastForward(65_250);
      await page.reload();
      assert.equal(await time(), "1:05");
      assert.equal(await position(page), "1 2 3/4 5 6/7 0 8");
      await tile(page, 8).click();
      await page.clock.fastForward(30_000);
      await page.reload();
      assert.ok(await isShown(page, MESSAGE));
      assert.ok(await isShown(page, "You beat the time!"));
      await button(page, "Copy Result").click();
      await button(page, "Copied").waitFor();
      assert.equal(
        await page.evaluate(() => navigator.clipboard.readText()),
        "I solved “Pets” in 1:05.25. The time to beat was 41:23.40.",
      );

      await button(page, "Play Again").click();
      assert.ok(!(await isShown(page, MESSAGE)));
      await page.reload();
      await button(page, "Start").click();
      assert.deepEqual([await position(page), await time()], [DEAL, "0:00"]);
    }));

  it("copies where there is no clipboard interface", () =>
    visit(card, DESKTOP, async (page) => {
      await page.evaluate(() => delete Navigator.prototype.clipboard);
      await press(page, "Tab", "Enter", "ArrowUp", "ArrowLeft");
      await button(page, "Copy Result").click();
      await button(page, "Copied").waitFor();
      assert.equal(await page.evaluate(() => String(getSelection()).trim()), await result(page));
    }));

  it("keeps two puzzles with the same deal apart", () =>
    visit(card, DESKTOP, async (page) => {
      await press(page, "Tab", "Enter", "ArrowUp");
      await page.goto(send("lion", { position: DEAL }));
      assert.ok(await button(page, "Start").isVisible());
      await page.goto(card);
      assert.equal(await position(page), "1 2 3/4 5 6/7 0 8");
    }));

  it("starts afresh when what was saved is damaged", () =>
    visit(card, DESKTOP, async (page) => {
      await press(page, "Tab", "Enter", "ArrowUp", "ArrowLeft");
      for (const saved of ["{", "null", '{"moves":"UU","route":"","time":1}', '{"moves":"X","route":"UL","time":1}']) {
        await page.evaluate((text) => localStorage.setItem(localStorage.key(0), text), saved);
        await page.reload();
        assert.ok(await button(page, "Start").isVisible(), saved);
      }
    }));

  it("plays with storage refused", () =>
    visit(card, DESKTOP, async (page) => {
      await page.addInitScript(() =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Access is denied", "SecurityError");
          },
        }),
      );
      await page.reload();
      await press(page, "Tab", "Enter", "ArrowUp", "ArrowLeft");
      assert.ok(await congratulations(page).isVisible());
    }));

  it("shows the deal with scripts off, and uncovers the picture and the message", () =>
    visit(card, { ...PHONE, javaScriptEnabled: false }, async (page) => {
      const seen = async () => [await page.getByRole("img", { name: "Goal" }).isVisible(), await isShown(page, MESSAGE)];
      assert.equal(await position(page), DEAL);
      assert.ok(await isShown(page, "another device"));
      assert.ok(!(await button(page, "Start").isVisible()));
      assert.deepEqual(await seen(), [false, false]);
      await page.getByText("Show the Picture and the Message").tap();
      assert.deepEqual(await seen(), [true, true]);
    }));

  it("keeps a hostile name and message as text", () => {
    const name = "</title></script><img src=x onerror=alert(1)>$&{time}";
    const message = `</script><img src=x onerror="alert(2)"><!-- &amp; {{ name }} ${"W".repeat(60)}`;
    const pack = path.join(home, "hostile");
    fs.mkdirSync(pack);
    fs.copyFileSync(new URL("../../puzzles/pets/pets.jpg", import.meta.url), path.join(pack, "picture.jpg"));
    fs.writeFileSync(
      path.join(pack, "pack.toml"),
      `format = 1\nname = "${name}"\nauthor = "<img src=y>"\nimage = "picture.jpg"\n`,
    );
    return visit(send(pack, { position: DEAL, message }), PHONE, async (page) => {
      await press(page, "Tab", "Enter", "ArrowUp", "ArrowLeft");
      assert.equal(await page.title(), name);
      assert.equal(await page.locator("#message").innerText(), message);
      assert.ok((await result(page)).includes(name));
      assert.ok(await isShown(page, "<img src=y>"));
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    });
  });

  it("has a content policy that forbids fetching and other scripts", () =>
    visit(card, DESKTOP, async (page, problems) => {
      // Without the policy, both would succeed with no network.
      const outcome = await page.evaluate(async () => {
        document.body.append(Object.assign(document.createElement("script"), { text: "window.hasRun = true" }));
        return { hasFetched: await fetch("data:,").then(() => true, () => false), hasRun: "hasRun" in window };
      });
      assert.deepEqual(outcome, { hasFetched: false, hasRun: false });
      page.removeAllListeners("console");
      problems.length = 0;
    }));

  it("runs right to left in Arabic, with the board unmirrored", () =>
    visit(send("pets", { position: DEAL }, "ar"), PHONE, async (page) => {
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).direction), "rtl");
      await page.locator("#start").tap();
      const [first, second] = await Promise.all([0, 1].map((cell) => page.locator(".cell").nth(cell).boundingBox()));
      assert.ok(first.x < second.x);
    }));

  for (const [columns, rows] of [[2, 12], [12, 2], [12, 12]]) {
    it(`fits ${columns}×${rows} square tiles and the controls on any screen`, () =>
      visit(send("scenery", { size: `${columns}x${rows}`, shuffle: "light", seed: 1 }), DESKTOP, async (page) => {
        for (const phase of ["ready", "playing"]) {
          if (phase === "playing") await button(page, "Start").click();
          for (const [width, height] of [[320, 520], [568, 320], [768, 1024], [1280, 720]]) {
            await page.setViewportSize({ width, height });
            const where = `${phase} at ${width}×${height}`;
            const board = await page.getByRole("group", { name: "Board" }).boundingBox();
            const control = await button(page, phase === "ready" ? "Start" : "Peek").boundingBox();
            assert.ok(Math.abs(board.width / columns - board.height / rows) < 0.5, where);
            for (const box of [board, control]) {
              assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, where);
            }
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
          }
        }
      }));
  }

  it("animates unless motion is reduced", async () => {
    for (const reducedMotion of ["no-preference", "reduce"]) {
      await visit(card, { ...DESKTOP, reducedMotion }, async (page) => {
        await button(page, "Start").click();
        const isMoving = await page.evaluate(() => {
          for (const key of ["ArrowUp", "ArrowLeft"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
          return document.getAnimations().length > 0;
        });
        assert.equal(isMoving, reducedMotion !== "reduce");
      });
    }
  });
});
