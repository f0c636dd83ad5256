// The end of a game, and the engine's opinion of each guess.

import { aside, ask, buttons, offer, pegs, tell } from "./board.js";
import { button, byId, element, number, say } from "./dom.js";

/** @typedef {import("./board.js").Sitting} Sitting */
/** @typedef {{guess: string, coherent: boolean, before: number, after: number, best: ?string, cost: ?number}} Reviewed */

/** In guesses. A smaller cost would show as 0.00. */
const LEAST_COST = 0.005;

/** @type {(sitting: Sitting, words: string, ...others: HTMLElement[]) => Promise<void>} */
export async function endGame(sitting, words, ...others) {
  sitting.game.isOver = true;
  sitting.save();
  tell(words);
  offer(buttons(...others, button(say("js_play_again"), sitting.restart, { class: "primary" })));
  if (sitting.game.rows.length === 0) return aside();
  aside(say("js_review"), element("progress", { "aria-label": say("js_review") }));
  const waiting = byId("aside").firstChild;
  const { guesses } = await ask(sitting, "review");
  // The last row may have been undone meanwhile.
  if (!waiting.isConnected) return;
  aside(say("js_review"), element("ol", { class: "rows" }, ...guesses.map(item)));
}

/** @type {(row: Reviewed) => HTMLElement} */
function item(row) {
  const left = say("js_left_before_after", { before: number(row.before), after: number(row.after) });
  return element("li", {}, pegs(row.guess), element("span", {}, left), element("p", { class: "note" }, ...opinion(row)));
}

/** @type {(row: Reviewed) => (Node | string)[]} */
function opinion({ coherent, best, cost }) {
  const incoherent = coherent ? "" : `${say("js_incoherent")} `;
  if (best === null || cost === null) return [incoherent];
  if (cost < LEAST_COST) return [incoherent, say("js_as_good")];
  return [incoherent, `${say("js_cost", { cost: number(cost, 2) })} `, pegs(best)];
}
