// The board, its pegs and pins, and the two ways of answering: with a code, or with a score.

import { button, byId, element, say } from "./dom.js";

/** @typedef {{exact: number, near: number}} Score */
/** @typedef {Score & {guess: string}} Row */
/** @typedef {{size: string, pegs: number, symbols: string}} Board */
/** @typedef {{rows: Row[], secret?: string, isOver?: boolean}} Game */
/**
 * One game at the page. It is stale once another has begun, and its late answers are then dropped.
 * @typedef {{board: Board, game: Game, save: () => void, restart: () => void, signal: AbortSignal}} Sitting
 */

/** In pixels. */
const ROOM_BELOW_ROW = 32;

/** @type {(size: string) => Board} */
export function boardOf(size) {
  const [pegs, colours] = size.split("x").map(Number);
  return { size, pegs, symbols: colours < 10 ? "123456789".slice(0, colours) : "0123456789" };
}

/** @type {(secret: string, guess: string) => Score} */
export function score(secret, guess) {
  const exact = [...guess].filter((symbol, place) => secret[place] === symbol).length;
  const count = (/** @type {string} */ code, /** @type {string} */ symbol) => code.split(symbol).length - 1;
  const shared = [...new Set(guess)].reduce((sum, symbol) => sum + Math.min(count(secret, symbol), count(guess, symbol)), 0);
  return { exact, near: shared - exact };
}

/** @type {(text: string) => Row} */
export function rowOf(text) {
  const [guess, exact, near] = text.split(/[=,]/);
  return { guess, exact: Number(exact), near: Number(near) };
}

/** @type {(sitting: Sitting, route: string, question?: object) => Promise<any>} */
export async function ask({ board, game, signal }, route, question) {
  const rows = game.rows.map(({ guess, exact, near }) => `${guess}=${exact},${near}`);
  const body = JSON.stringify({ board: board.size, ...(question ?? { rows }) });
  const answer = await fetch(`/api/v1/mind/${route}`, { method: "POST", body, signal });
  if (!answer.ok) throw new Error(route);
  return answer.json();
}

/** @type {(text: string) => void} */
export const tell = (text) => void (byId("status").textContent = text);

/** Shows a card beside the board, or none. @type {(title?: string, ...contents: (Node | string)[]) => void} */
export function aside(title, ...contents) {
  byId("aside").replaceChildren(...(title ? [element("section", { class: "card" }, element("h2", {}, title), ...contents)] : []));
}

/** @type {(...buttons: HTMLElement[]) => HTMLElement} */
export const buttons = (...buttons) => element("div", { class: "buttons" }, ...buttons);

/** @type {(symbol: string) => HTMLElement} */
const peg = (symbol) => element("span", symbol === " " ? { class: "peg" } : { class: "peg", "data-symbol": symbol }, symbol);

/** @type {(code: string) => HTMLElement} */
export const pegs = (code) => element("span", { class: "code", role: "img", "aria-label": [...code].join(" ") }, ...[...code].map(peg));

/** @type {(board: Board, score?: Score) => HTMLElement} */
export function pins(board, score) {
  const kinds = score ? [...Array(score.exact).fill("exact"), ...Array(score.near).fill("near")] : [];
  const drawn = score ? Array.from({ length: board.pegs }, (_, place) => element("span", { class: `pin ${kinds[place] ?? "none"}` })) : [];
  const group = element("span", { class: "pins", ...(score && { role: "img", "aria-label": say("js_score", score) }) }, ...drawn);
  group.style.setProperty("--across", String(Math.ceil(board.pegs / 2)));
  return group;
}

/** @type {(board: Board, label: string | number, code: HTMLElement, kind: string, score?: Score) => HTMLElement} */
export const line = (board, label, code, kind, score) =>
  element("li", { class: `row ${kind}` }, element("span", { class: "number" }, String(label)), code, pins(board, score));

/** Draws the rows that were played, then `current`, then empty rows up to `height`. @type {(sitting: Sitting, current: ?HTMLElement, height?: number) => void} */
export function draw({ board, game: { rows } }, current, height = 0) {
  const lines = rows.map((row, index) => line(board, index + 1, pegs(row.guess), index === rows.length - 1 ? "fresh" : "", row));
  if (current) lines.push(line(board, lines.length + 1, current, "current"));
  while (lines.length < height) {
    const empty = line(board, lines.length + 1, pegs(" ".repeat(board.pegs)), "empty");
    empty.ariaHidden = "true";
    lines.push(empty);
  }
  byId("board").replaceChildren(...lines);
  // The controls stay at the foot of a small screen, and must not hide the row in play.
  current?.style.setProperty("scroll-margin-bottom", `${byId("controls").parentNode.offsetHeight + ROOM_BELOW_ROW}px`);
  if (rows.length > 0) current?.scrollIntoView({ block: "nearest" });
}

/** Puts `parts` under the board. The keyboard stays with the game if it was there. @type {(...parts: HTMLElement[]) => void} */
export function offer(...parts) {
  const hadFocus = byId("controls").contains(document.activeElement);
  byId("controls").replaceChildren(...parts);
  if (hadFocus) byId("controls").querySelector("input:checked, .primary")?.focus({ preventScroll: true });
}

/** The row that is being composed, by touch or by keys. */
export class Composer {
  /** @param {Sitting} sitting @param {() => void} onEnter */
  constructor({ board, signal }, onEnter) {
    this.board = board;
    this.symbols = Array(board.pegs).fill("");
    this.place = 0;
    this.holes = this.symbols.map((_, place) => button("", () => this.select(place), { class: "peg" }));
    this.row = element("span", { class: "code" }, ...this.holes);
    const colours = [...board.symbols].map((symbol) => button(symbol, () => this.put(symbol), { class: "peg", "data-symbol": symbol }));
    this.palette = element("div", { class: "palette", role: "group", "aria-label": say("js_colours") }, ...colours);
    this.eraser = button("⌫", () => this.erase(), { "aria-label": say("js_erase") });
    addEventListener("keydown", (event) => this.hear(event, onEnter), { signal });
    this.paint();
  }

  /** The code, or nothing with a word to the player if a hole is empty. @returns {?string} */
  code() {
    if (!this.symbols.includes("")) return this.symbols.join("");
    tell(say("js_fill_row"));
    return null;
  }

  /** @param {string} code */
  set(code) {
    this.symbols = this.symbols.map((_, place) => code[place] ?? "");
    this.select(code.length);
  }

  /** One past the last hole selects none. @param {number} place */
  select(place) {
    this.place = Math.max(0, Math.min(place, this.board.pegs));
    this.paint();
  }

  /** @param {string} symbol */
  put(symbol) {
    if (this.place === this.board.pegs) return;
    this.symbols[this.place] = symbol;
    this.select(this.place + 1);
  }

  erase() {
    const place = this.symbols[this.place] ? this.place : Math.max(0, this.place - 1);
    this.symbols[place] = "";
    this.select(place);
  }

  /** @param {KeyboardEvent} event @param {() => void} onEnter */
  hear(event, onEnter) {
    const { key } = event, target = /** @type {HTMLElement} */ (event.target);
    if (!this.row.isConnected || event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
    if (key.length === 1 && this.board.symbols.includes(key)) this.put(key);
    else if (key === "Backspace" || key === "Delete") this.erase();
    else if (key === "Enter" && !target.matches("a, button")) onEnter();
    else if (target.matches("input")) return;
    else if (key === "ArrowLeft" || key === "ArrowRight") this.select(this.place + (key === "ArrowLeft" ? -1 : 1));
    else return;
    event.preventDefault();
    // Enter must now mean the row, and not whichever button was pressed last.
    if (key !== "Enter") target.blur?.();
  }

  paint() {
    this.holes.forEach((hole, place) => {
      const symbol = this.symbols[place];
      hole.textContent = symbol;
      if (symbol) hole.dataset.symbol = symbol;
      else delete hole.dataset.symbol;
      hole.ariaLabel = say(symbol ? "js_hole" : "js_empty_hole", { place: place + 1, symbol });
      hole.ariaCurrent = String(place === this.place);
    });
  }
}

/** Two rows of choices, and a way to read them. @type {(board: Board) => {fields: HTMLElement[], read: () => Score}} */
export function scorePicker(board) {
  const field = (/** @type {string} */ name, /** @type {string} */ title) => {
    const choices = Array.from({ length: board.pegs + 1 }, (_, count) =>
      element("label", {}, element("input", { type: "radio", name, value: String(count), ...(count === 0 && { checked: "" }) }), String(count)),
    );
    const key = element("span", { class: "key" }, element("span", { class: `pin ${name}` }), title);
    return element("div", { class: "counts", role: "radiogroup", "aria-label": title }, key, ...choices);
  };
  const fields = [field("exact", say("js_exact")), field("near", say("js_near"))];
  const count = (/** @type {any} */ group) => Number(group.querySelector(":checked").value);
  return { fields, read: () => ({ exact: count(fields[0]), near: count(fields[1]) }) };
}
