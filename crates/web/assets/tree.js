// A walk down a whole strategy: choose a score, and see what it plays next.

import { aside, ask, buttons, draw, offer, pegs, pins, rowOf, tell } from "./board.js";
import { button, byId, element, number, say } from "./dom.js";

/** @typedef {import("./board.js").Sitting} Sitting */
/** @typedef {{exact: number, near: number, secrets: number, guess: ?string}} Branch */

/** @type {(sitting: Sitting, path?: number[][]) => Promise<void>} */
export async function walkTree(sitting, path = []) {
  const { board, game } = sitting;
  const node = await ask(sitting, "tree", { strategy: byId("strategy").value, path });
  const largest = Math.max(...node.branches.map((/** @type {Branch} */ branch) => branch.secrets));
  const branchButton = (/** @type {Branch} */ { exact, near, secrets, guess }) => {
    const made = guess ? button("", () => walkTree(sitting, [...path, [exact, near]]), { class: "branch" }) : element("p", { class: "button branch" });
    made.append(pins(board, { exact, near }), element("b", {}, number(secrets)), guess ? pegs(guess) : say("js_solved"));
    made.style.setProperty("--share", `${(100 * secrets) / largest}%`);
    return made;
  };
  const hadFocus = byId("aside").contains(document.activeElement);
  game.rows = node.rows.map(rowOf);
  draw(sitting, pegs(node.guess));
  const figures = { left: number(node.secrets), mean: number(node.total / node.secrets, 3), worst: node.worst };
  tell(`${say("js_tree_figures", figures)} ${node.optimal ? say("js_proved") : ""}`);
  offer(...(path.length ? [buttons(button(say("js_step_back"), () => walkTree(sitting, path.slice(0, -1))))] : []));
  aside(say("js_branches"), element("p", { class: "note" }, say("js_about_branches")), ...node.branches.map(branchButton));
  if (hadFocus) (byId("aside").querySelector("button") ?? byId("controls").querySelector("button"))?.focus({ preventScroll: true });
}
