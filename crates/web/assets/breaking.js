// The games in which the player finds the code: by guessing, or from a puzzle's clues.

import { Composer, aside, ask, buttons, draw, line, offer, pegs, rowOf, score, tell } from "./board.js";
import { button, byId, number, say } from "./dom.js";
import { endGame } from "./review.js";

/** @typedef {import("./board.js").Sitting} Sitting */
/** @typedef {import("./board.js").Board} Board */

/** @type {(board: Board) => number} */
const rowsOn = (board) => (board.pegs > 4 ? 12 : 10);

/** @type {(board: Board) => string} */
const randomCode = ({ pegs, symbols }) => Array.from({ length: pegs }, () => symbols[Math.floor(Math.random() * symbols.length)]).join("");

/** @type {(sitting: Sitting) => void} */
function showSecret(sitting) {
  draw(sitting, null);
  byId("board").append(line(sitting.board, "★", pegs(sitting.game.secret ?? ""), "secret"));
}

/** @type {(sitting: Sitting) => Promise<void>} */
export async function breakCode(sitting) {
  const { board, game } = sitting;
  const secret = (game.secret ??= randomCode(board));
  const composer = new Composer(sitting, play);
  sitting.save();

  function play() {
    const guess = composer.code();
    if (!guess) return;
    const row = { guess, ...score(secret, guess) };
    game.rows.push(row);
    composer.set("");
    if (guess === secret || game.rows.length === rowsOn(board)) return finish();
    sitting.save();
    tell(say("js_row_got", { row: game.rows.length, ...row }));
    draw(sitting, composer.row, rowsOn(board));
  }

  async function hint() {
    const played = game.rows.length;
    const { guess, candidates } = await ask(sitting, "hint");
    if (played !== game.rows.length || game.isOver) return;
    composer.set(guess);
    tell(say("js_hinted", { left: number(candidates) }));
    byId("controls").querySelector(".primary").focus();
  }

  function finish() {
    const isWon = game.rows.at(-1)?.guess === secret;
    showSecret(sitting);
    return endGame(sitting, isWon ? say("js_you_won", { row: game.rows.length }) : say("js_code_was", { code: [...secret].join(" ") }));
  }

  if (game.isOver) return finish();
  tell(say("js_choose_pegs"));
  draw(sitting, composer.row, rowsOn(board));
  const guess = button(say("js_guess"), play, { class: "primary" });
  offer(composer.palette, buttons(button(say("js_give_up"), finish), button(say("js_hint"), hint), composer.eraser, guess));
}

/** @type {(sitting: Sitting) => Promise<void>} */
export async function solvePuzzle(sitting) {
  const { game } = sitting;
  if (!game.secret) {
    const [puzzle] = (await ask(sitting, "puzzle")).puzzles;
    Object.assign(game, { rows: puzzle.rows.map(rowOf), secret: puzzle.secret });
    sitting.save();
  }
  const composer = new Composer(sitting, check);

  function check() {
    const answer = composer.code();
    if (!answer) return;
    const scores = game.rows.map((row) => score(answer, row.guess));
    const clash = game.rows.findIndex((row, index) => row.exact !== scores[index].exact || row.near !== scores[index].near);
    if (clash < 0) return finish(say("js_puzzle_solved"));
    draw(sitting, composer.row);
    byId("board").children[clash].classList.add("suspect");
    tell(say("js_puzzle_clash", { row: clash + 1, ...scores[clash] }));
  }

  /** @param {string} words */
  function finish(words) {
    showSecret(sitting);
    tell(words);
    offer(buttons(button(say("js_next_puzzle"), sitting.restart, { class: "primary" })));
  }

  aside();
  tell(say("js_one_code_fits"));
  draw(sitting, composer.row);
  const reveal = button(say("js_give_up"), () => finish(say("js_code_was", { code: [...(game.secret ?? "")].join(" ") })));
  offer(composer.palette, buttons(reveal, composer.eraser, button(say("js_check"), check, { class: "primary" })));
}
