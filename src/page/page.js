// Plays a sent puzzle. The rules, the deal and a solution come from the game, as data.
"use strict";

/**
 * @typedef {"L" | "R" | "U" | "D"} Way The way that a tile travels.
 * @typedef {{tiles: number[], gap: number}} Board For each cell, the home of the tile in it.
 * @typedef {"blank" | "gap" | "tile" | "slides_left" | "slides_right" | "slides_up" | "slides_down"
 *   | "stuck" | "hinted" | "missing" | "refused" | "decimal" | "solved" | "solved_with_hints"
 *   | "to_beat" | "copied"} Word
 *
 * @typedef {object} Play
 * @property {number} columns
 * @property {number} rows
 * @property {number[]} tiles
 * @property {number} gap
 * @property {number[]} numbers By home, the number that a tile goes by.
 * @property {Record<Way, number | null>[]} movers By the gap's cell, whose tile can go each way.
 * @property {string} solution
 * @property {Record<Word, string>} words
 *
 * @typedef {object} Game What a reload keeps.
 * @property {string} moves From the deal to the board.
 * @property {string} route From the board to the goal.
 * @property {number} time In milliseconds, up to the clock's last reading.
 * @property {boolean} isHelped
 */

/** @type {Record<Way, {back: Way, x: number, y: number, word: Word, keys: string[]}>} */
const WAYS = {
  L: { back: "R", x: -1, y: 0, word: "slides_left", keys: ["ArrowLeft", "KeyA"] },
  R: { back: "L", x: 1, y: 0, word: "slides_right", keys: ["ArrowRight", "KeyD"] },
  U: { back: "D", x: 0, y: -1, word: "slides_up", keys: ["ArrowUp", "KeyW"] },
  D: { back: "U", x: 0, y: 1, word: "slides_down", keys: ["ArrowDown", "KeyS"] },
};
const waysOf = (/** @type {string} */ letters) => /** @type {Way[]} */ ([...letters]);
const ALL_WAYS = waysOf("LRUD");
/** In pixels. Anything shorter is a tap by an unsteady finger. */
const SWIPE = 24;
/** Positions times cells that one hint may search, so that an old phone answers promptly. */
const SEARCH = 400000;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const data = byId("quinze-data").textContent;
/** @type {{play: Play, milliseconds: number | null}} */
const { play, milliseconds: timeToBeat } = JSON.parse(data);
const cells = [...byId("board").querySelectorAll("button")];
const faces = cells.map((cell) => /** @type {HTMLElement} */ (cell.firstElementChild));
const descriptions = cells.map(() => document.createElement("span"));
// Browsers may give all local files one storage, and two pictures can have the same deal.
const storageKey = `quinze-${hash(data + byId("quinze-picture").textContent)}`;

let board = deal();
let game = newGame();
/** @type {"ready" | "playing" | "won"} */
let phase = "ready";
let isHinting = false;
let isPeeking = false;
/** The board's one stop for Tab. */
let focused = board.gap;
/** @type {number | null} When the clock was last read, if it runs. */
let readAt = null;

// Positions

/** @returns {Board} */
function deal() {
  return { tiles: [...play.tiles], gap: play.gap };
}

/** @returns {Game} */
function newGame() {
  return { moves: "", route: play.solution, time: 0, isHelped: false };
}

/** @type {(from: Board, way: Way) => Board | null} */
function after(from, way) {
  const gap = play.movers[from.gap][way];
  if (gap === null) return null;
  const tiles = from.tiles.slice();
  tiles[from.gap] = from.tiles[gap];
  tiles[gap] = from.tiles[from.gap];
  return { tiles, gap };
}

/** @type {(from: Board, moves: string) => Board[]} Every board on the way, the first included. */
function walk(from, moves) {
  const boards = [from];
  for (const way of waysOf(moves)) {
    const next = after(boards[boards.length - 1], way);
    if (!next) throw new RangeError("A move is not allowed");
    boards.push(next);
  }
  return boards;
}

/** @param {Board} position */
function isSolved(position) {
  return position.tiles.every((home, cell) => home === cell);
}

/** @param {number} cell */
function wayFrom(cell) {
  return ALL_WAYS.find((way) => play.movers[board.gap][way] === cell);
}

/**
 * The route leads back through every stray move, so this looks for a short cut to a later part of
 * it. It never gets longer, which is why hints always reach the end.
 */
function shortenRoute() {
  const keyOf = (/** @type {Board} */ { tiles }) => String.fromCharCode(...tiles);
  const { route } = game;
  const onRoute = new Map(walk(board, route).map((position, done) => [keyOf(position), done]));
  const seen = new Set([keyOf(board)]);
  const queue = [{ position: board, path: "" }];
  for (const { position, path } of queue) {
    if (path.length >= game.route.length) break;
    const done = onRoute.get(keyOf(position));
    if (done !== undefined && path.length + route.length - done < game.route.length) {
      game.route = path + route.slice(done);
    }
    if (seen.size * cells.length > SEARCH) continue;
    for (const way of ALL_WAYS) {
      const next = after(position, way);
      if (!next || seen.has(keyOf(next))) continue;
      seen.add(keyOf(next));
      queue.push({ position: next, path: path + way });
    }
  }
}

// Storage, which a browser may refuse

/** @param {string} text */
function hash(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i++) sum = (Math.imul(sum, 31) + text.charCodeAt(i)) >>> 0;
  return sum;
}

function save() {
  try {
    if (phase === "ready") localStorage.removeItem(storageKey);
    else localStorage.setItem(storageKey, JSON.stringify(game));
  } catch {
    // The game goes on unsaved.
  }
}

function restore() {
  try {
    /** @type {Game} */
    const { moves, route, time, isHelped } = JSON.parse(localStorage.getItem(storageKey) ?? "");
    const boards = walk(deal(), moves + route);
    if (!isSolved(boards[boards.length - 1]) || !Number.isFinite(time) || time < 0) return;
    board = boards[waysOf(moves).length];
    game = { moves, route, time, isHelped };
    phase = isSolved(board) ? "won" : "playing";
  } catch {
    // Nothing usable was saved.
  }
}

// Words and times

/** @type {(word: Word, values: Record<string, string | number>) => string} */
function fill(word, values) {
  return play.words[word].replace(/\{(\w+)\}/g, (whole, key) => String(values[key] ?? whole));
}

/** @param {number} cell */
function placeOf(cell) {
  return { row: Math.floor(cell / play.columns) + 1, column: (cell % play.columns) + 1 };
}

/** @param {number} number */
function twoDigits(number) {
  return String(Math.floor(number)).padStart(2, "0");
}

/** @param {number} time */
function clock(time) {
  return `${Math.floor(time / 60000)}:${twoDigits((time / 1000) % 60)}`;
}

/** @param {number} time */
function exactTime(time) {
  return fill("decimal", { whole: clock(time), hundredths: twoDigits((time % 1000) / 10) });
}

/** The clock stands while the page is out of sight. */
function readClock() {
  const now = performance.now();
  if (readAt !== null) game.time += now - readAt;
  readAt = phase === "playing" && !document.hidden ? now : null;
  const text = clock(game.time);
  if (byId("time").textContent !== text) byId("time").textContent = text;
}

/** @param {string} text */
function announce(text) {
  byId("speech").replaceChildren(text);
}

// Drawing

/** @type {(element: HTMLElement, transforms: string[], duration: number) => void} */
function animate(element, transforms, duration) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate({ transform: transforms }, { duration, easing: "ease-out" });
}

/** @param {number} cell */
function drawCell(cell) {
  const home = board.tiles[cell];
  const number = play.numbers[home];
  const way = phase === "playing" ? wayFrom(cell) : undefined;
  const isHinted = isHinting && way === game.route[0];
  const kind = phase === "ready" ? "blank" : phase === "playing" && cell === board.gap ? "gap" : "tile";
  const { row, column } = placeOf(home);

  const button = cells[cell];
  button.setAttribute("aria-label", fill(kind, { number, ...placeOf(cell) }));
  button.classList.toggle("gap", cell === board.gap);
  button.classList.toggle("hinted", isHinted);
  button.tabIndex = phase === "playing" && cell === focused ? 0 : -1;
  if (way) button.dataset.way = way;
  else delete button.dataset.way;

  faces[cell].style.cssText = `--row:${row - 1};--column:${column - 1}`;
  faces[cell].dataset.number = String(number);

  let description = "";
  if (phase === "playing" && kind === "tile") {
    description = fill(way ? WAYS[way].word : "stuck", { row, column });
  }
  descriptions[cell].textContent = isHinted ? fill("hinted", { description }) : description;
}

function drawResult() {
  const mine = { name: byId("name").textContent, time: exactTime(game.time) };
  const sentences = [fill(game.isHelped ? "solved_with_hints" : "solved", mine)];
  if (timeToBeat !== null) sentences.push(fill("to_beat", { time: exactTime(timeToBeat) }));
  byId("line").textContent = sentences.join(" ");
  // As the two times are shown: to a hundredth of a second.
  const isFaster = Math.floor(game.time / 10) < Math.floor((timeToBeat ?? 0) / 10);
  byId("verdict").hidden = !isFaster || game.isHelped;
}

function draw() {
  readClock();
  document.body.dataset.phase = phase;
  cells.forEach((_, cell) => drawCell(cell));
  byId("moves").textContent = String(game.moves.length);
  byId("goal").classList.toggle("shown", isPeeking);
  byId("peek").setAttribute("aria-pressed", String(isPeeking));
  if (phase === "won") drawResult();
}

/** @param {number} cell */
function drawWithFocusOn(cell) {
  focused = cell;
  draw();
  cells[cell].focus({ preventScroll: true });
}

// Playing

function start() {
  phase = "playing";
  drawWithFocusOn(0);
  save();
}

function playAgain() {
  phase = "ready";
  board = deal();
  game = newGame();
  draw();
  save();
  byId("start").focus();
}

/** @param {Way} way */
function slide(way) {
  const next = after(board, way);
  if (!next) return announce(play.words.refused);
  const { back, x, y } = WAYS[way];
  const target = board.gap;
  board = next;
  game.moves += way;
  game.route = game.route[0] === way ? game.route.slice(1) : back + game.route;
  isHinting = isPeeking = false;
  if (isSolved(board)) phase = "won";
  drawWithFocusOn(target);
  save();
  animate(faces[target], [`translate(${-100 * x}%, ${-100 * y}%)`, "none"], 140);
  if (phase === "won") {
    byId("congratulations").focus({ preventScroll: true });
    byId("congratulations").scrollIntoView({ block: "nearest" });
  }
}

/** @param {number} cell */
function press(cell) {
  if (phase === "ready") return animate(byId("start"), ["none", "scale(1.15)", "none"], 400);
  if (phase === "won") return;
  if (isPeeking) return peek(false);
  const way = wayFrom(cell);
  if (way) return slide(way);
  announce(play.words.refused);
  animate(faces[cell], ["none", "translateX(-4%)", "translateX(4%)", "none"], 220);
}

/** Shows the next move, or plays it if it is shown already. */
function hint() {
  if (isHinting) return slide(waysOf(game.route)[0]);
  shortenRoute();
  game.isHelped = isHinting = true;
  isPeeking = false;
  const cell = play.movers[board.gap][waysOf(game.route)[0]] ?? focused;
  const hadFocus = document.activeElement === cells[cell];
  drawWithFocusOn(cell);
  if (hadFocus) announce(descriptions[cell].textContent);
  save();
}

/** @param {boolean} isOn */
function peek(isOn) {
  isPeeking = isOn;
  draw();
}

/** @param {Way} way */
function moveFocus(way) {
  const row = placeOf(focused).row - 1 + WAYS[way].y;
  const column = placeOf(focused).column - 1 + WAYS[way].x;
  const isInside = row >= 0 && row < play.rows && column >= 0 && column < play.columns;
  drawWithFocusOn(isInside ? row * play.columns + column : focused);
}

async function copyResult() {
  const button = byId("copy");
  try {
    await navigator.clipboard.writeText(byId("line").textContent);
  } catch {
    // Android opens attachments at addresses that get no clipboard. At worst, it stays selected.
    getSelection()?.selectAllChildren(byId("line"));
    if (!document.execCommand("copy")) return;
  }
  announce(play.words.copied);
  const label = button.textContent;
  if (label === play.words.copied) return;
  button.textContent = play.words.copied;
  setTimeout(() => (button.textContent = label), 2000);
}

// Input

/** @type {{cell: number, x: number, y: number} | null} A touch that has not moved a tile yet. */
let grip = null;
let releasedAt = -Infinity;

cells.forEach((button, cell) => {
  button.disabled = false;
  button.setAttribute("aria-describedby", `description-${cell}`);
  button.append(Object.assign(descriptions[cell], { id: `description-${cell}`, hidden: true }));
  button.addEventListener("pointerdown", (event) => {
    // A second finger means zooming.
    grip = event.isPrimary && event.button === 0 ? { cell, x: event.clientX, y: event.clientY } : null;
  });
  // The focus follows the tile, and a tap must not take it back.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("focus", () => (focused = cell));
  // For keys and screen readers. A finger that slips makes no click, so taps do not wait for one.
  button.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - releasedAt > 500) press(cell);
  });
});

// Browsers differ on whether a focus that a script moves is ringed.
addEventListener("pointerdown", () => document.body.classList.add("pointing"));
addEventListener("keydown", () => document.body.classList.remove("pointing"));

addEventListener("pointermove", (event) => {
  if (!grip || phase !== "playing" || isPeeking) return;
  const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
  if (Math.hypot(x, y) < SWIPE) return;
  grip = null;
  if (Math.abs(x) > Math.abs(y)) slide(x < 0 ? "L" : "R");
  else slide(y < 0 ? "U" : "D");
});

addEventListener("pointerup", (event) => {
  releasedAt = event.timeStamp;
  if (grip) press(grip.cell);
  grip = null;
});

addEventListener("pointercancel", () => (grip = null));

/** @type {(event: KeyboardEvent, letter: string) => boolean} By place, in other alphabets. */
function isLetter({ key, code }, letter) {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() === letter : code === `Key${letter}`;
}

addEventListener("keydown", (event) => {
  if (phase !== "playing" || event.altKey || event.metaKey) return;
  const way = ALL_WAYS.find((each) => WAYS[each].keys.some((key) => key === event.code || key === event.key));
  // Shift as well, since macOS keeps Ctrl and the arrows for itself.
  if (way && event.key.startsWith("Arrow") && (event.ctrlKey || event.shiftKey)) moveFocus(way);
  else if (event.ctrlKey) return;
  else if (way) slide(way);
  else if (isLetter(event, "H")) hint();
  else if (isLetter(event, "V")) peek(true);
  else if (event.key === "Escape") peek(false);
  else return;
  event.preventDefault();
});

addEventListener("keyup", (event) => isLetter(event, "V") && peek(false));

byId("start").addEventListener("click", start);
byId("hint").addEventListener("click", hint);
byId("peek").addEventListener("click", () => peek(!isPeeking));
byId("copy").addEventListener("click", copyResult);
byId("again").addEventListener("click", playAgain);

/** Only from a running clock, so that closing a spare tab does not erase the game in another. */
function saveTime() {
  const wasRunning = readAt !== null;
  readClock();
  if (wasRunning) save();
}

document.addEventListener("visibilitychange", saveTime);
addEventListener("pagehide", saveTime);
setInterval(readClock, 200);

const missing = play.tiles[play.gap];
byId("missing").textContent = fill("missing", { number: play.numbers[missing], ...placeOf(missing) });
byId("greeting").append(...document.querySelectorAll("#message"));
restore();
draw();
