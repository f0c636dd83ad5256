// The games in which a person gives the scores: the engine breaks their code, or helps with a game on a table.

import { Composer, aside, ask, buttons, draw, offer, pegs, pins, scorePicker, tell } from "./board.js";
import { button, byId, element, number, say } from "./dom.js";
import { endGame } from "./review.js";

/** @typedef {import("./board.js").Sitting} Sitting */
/** @typedef {{row: number, exact: number, near: number}} Suspect */

const MOST_SUSPECTS = 6;
/** The least height of the board while the engine guesses. */
const ENGINE_ROWS = 6;
/** The longest game that the site will review. */
const MOST_ROWS = 30;

/** @type {(sitting: Sitting) => Promise<void>} */
export const engineBreaks = (sitting) => takeTurn(sitting, null);

/** @type {(sitting: Sitting) => Promise<void>} */
export function helpAtTable(sitting) {
  return takeTurn(sitting, new Composer(sitting, () => byId("controls").querySelector(".primary")?.click()));
}

/** With a composer, the player may have played another guess than the engine's. @type {(sitting: Sitting, composer: ?Composer) => Promise<void>} */
async function takeTurn(sitting, composer) {
  const { board, game } = sitting;
  const change = (/** @type {() => unknown} */ edit) => {
    edit();
    sitting.save();
    return takeTurn(sitting, composer);
  };
  const hadFocus = byId("controls").contains(document.activeElement);
  byId("controls").inert = true;
  const hint = await ask(sitting, "hint").finally(() => (byId("controls").inert = false));
  if (hadFocus) byId("controls").querySelector("button")?.focus({ preventScroll: true });
  const undo = button(say("js_undo"), () => change(() => game.rows.pop()), game.rows.length ? {} : { disabled: "" });
  if (hint.candidates === 0) return showSuspects(sitting, hint.suspects, change, undo);
  if (game.rows.at(-1)?.exact === board.pegs || game.rows.length === MOST_ROWS) {
    draw(sitting, null);
    return endGame(sitting, say("js_broken_at", { row: game.rows.length }), undo);
  }

  const picker = scorePicker(board);
  const add = () => {
    const guess = composer ? composer.code() : hint.guess, given = picker.read();
    if (given.exact + given.near > board.pegs) return tell(say("js_too_many_pins", { pegs: board.pegs }));
    if (guess) return change(() => game.rows.push({ guess, ...given }));
  };
  composer?.set(hint.guess);
  // Typing or tapping colours then writes over the suggestion.
  composer?.select(0);
  draw(sitting, composer?.row ?? pegs(hint.guess), composer ? 0 : ENGINE_ROWS);
  tell(say(composer ? "js_suggested" : "js_score_mine", { left: number(hint.candidates), code: [...hint.guess].join(" ") }));
  if (hint.secrets) aside(say("js_still_possible"), element("div", { class: "left" }, ...hint.secrets.map(pegs)));
  else aside();
  const submit = button(say(composer ? "js_add_row" : "js_give_score"), add, { class: "primary" });
  offer(...(composer ? [composer.palette] : []), ...picker.fields, buttons(undo, submit));
}

/** @type {(sitting: Sitting, suspects: Suspect[], change: (edit: () => unknown) => unknown, undo: HTMLElement) => void} */
function showSuspects(sitting, suspects, change, undo) {
  const { board, game } = sitting;
  const item = (/** @type {Suspect} */ { row, exact, near }) => {
    const correct = () => change(() => Object.assign(game.rows[row - 1], { exact, near }));
    const words = say("js_row_should_be", { row, exact, near });
    return element("li", {}, element("p", {}, words), pegs(game.rows[row - 1].guess), pins(board, { exact, near }), button(say("js_correct_it"), correct, { class: "small" }));
  };
  const likeliest = suspects.slice(0, MOST_SUSPECTS);
  draw(sitting, null);
  for (const { row } of likeliest) byId("board").children[row - 1].classList.add("suspect");
  tell(suspects.length ? say("js_no_code_fits", { row: suspects[0].row }) : say("js_two_rows_wrong"));
  aside(suspects.length ? say("js_which_row") : "", element("ul", { class: "rows" }, ...likeliest.map(item)));
  offer(buttons(undo));
}
