// Starts whichever game the page is for, and starts it again.

import { aside, boardOf, buttons, offer, tell } from "./board.js";
import { breakCode, solvePuzzle } from "./breaking.js";
import { button, byId, recall, remember, say } from "./dom.js";
import { engineBreaks, helpAtTable } from "./scoring.js";
import { walkTree } from "./tree.js";

/** @typedef {import("./board.js").Game} Game */

/** @type {Record<string, (sitting: import("./board.js").Sitting) => Promise<void>>} */
const GAMES = { break: breakCode, puzzle: solvePuzzle, engine: engineBreaks, table: helpAtTable, tree: walkTree };
const { mode } = byId("game").dataset;

let present = { game: /** @type {Game} */ ({ rows: [] }), stop: new AbortController() };

/** @type {(game: Game) => void} */
function start(game) {
  present.stop.abort();
  present = { game, stop: new AbortController() };
  const board = boardOf(byId("size").value);
  // A phone may reload a page that was out of sight.
  const save = () => remember(mode, { size: board.size, game });
  save();
  aside();
  tell(say("js_thinking"));
  GAMES[mode]({ board, game, save, restart, signal: present.stop.signal });
}

const restart = () => start({ rows: [] });

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason?.name === "AbortError") return;
  aside();
  tell(say("js_no_answer"));
  offer(buttons(button(say("js_try_again"), () => start(present.game), { class: "primary" })));
});
byId("again").addEventListener("click", restart);
for (const choice of [byId("size"), byId("strategy")]) choice?.addEventListener("change", restart);

const saved = recall(mode);
if (saved) byId("size").value = saved.size;
start(saved?.game ?? { rows: [] });
