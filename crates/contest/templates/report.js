"use strict";
// Names and program output only ever reach the page as text nodes or canvas text, never as markup.

/** @typedef {{name: string, guest: boolean}} Oracle */
/** @typedef {{points: number, answered: number, hits: string, fault?: string, bad: number, stderr?: string}} Play */
/** @typedef {{god: ?string, label: string, turns: number, spread: number, plays: Array<?Play>, numbers?: number[]}} Round */
/** @typedef {{oracle: Oracle, index: number, play: Play}} Row */
/** @typedef {{pen: CanvasRenderingContext2D, width: number, height: number}} Surface */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {{words: Record<string, string>, oracles: Oracle[], rounds: Round[]}} */
const { words, oracles, rounds } = JSON.parse(byId("data").textContent);

// Darker means more hits whatever one's colour vision. Lines are told apart by their labels, not by hue.
const SCALE = [[255, 247, 204], [127, 205, 187], [29, 145, 192], [12, 44, 132]];
const INK = "#1c2430", SOFT = "#586373", RULE = "#dfe3e8", LINE = "#0067a5", CHOSEN = "#d55e00";
const MOST_LABELLED_LINES = 8;
const NAME_WIDTH = 130;
const chosen = { round: 0, oracle: -1 };

/** @type {(parent: Element, tag: string, text?: string, className?: string) => any} */
function add(parent, tag, text = "", className = "") {
  const child = parent.appendChild(document.createElement(tag));
  if (text) child.textContent = text;
  if (className) child.className = className;
  return child;
}

/** One of the texts in the report's language. @type {(key: string, ...values: unknown[]) => string} */
const say = (key, ...values) => words[key].replace(/\{\}/g, () => String(values.shift()));

/** @type {(share: number) => string} */
function shade(share) {
  const place = share * (SCALE.length - 1);
  const low = Math.min(Math.floor(place), SCALE.length - 2);
  return `rgb(${SCALE[low].map((from, channel) => Math.round(from + (SCALE[low + 1][channel] - from) * (place - low)))})`;
}

/** @type {(oracle: Oracle) => string} */
const nameOf = (oracle) => (oracle.guest ? say("guest", oracle.name) : oracle.name);

/** The points after each turn, from turn 0. @type {(play: Play, turns: number) => number[]} */
function runningScore(play, turns) {
  const scores = [0];
  for (let turn = 0; turn < turns; turn++) {
    const four = turn < play.answered ? play.hits.charCodeAt(turn >> 2) - "a".charCodeAt(0) : 0;
    scores.push(scores[turn] + ((four >> (turn & 3)) & 1));
  }
  return scores;
}

/** @type {() => void} */
function drawHeatMap() {
  const table = byId("heat");
  /** @type {(index: number) => boolean} */
  const startsGroup = (index) => index === 0 || rounds[index].god !== rounds[index - 1].god;
  table.style.minWidth = `${NAME_WIDTH + 9 * rounds.length}px`;
  const head = add(add(table, "thead"), "tr");
  add(head, "th").style.width = `${NAME_WIDTH}px`;
  rounds.forEach((round, index) => {
    if (startsGroup(index)) add(head, "th", round.god ?? "extra", "first");
    else head.lastChild.colSpan++;
  });
  const body = add(table, "tbody");
  oracles.forEach((oracle, row) => {
    const line = add(body, "tr", "", oracle.guest ? "guest" : "");
    add(line, "th", nameOf(oracle));
    rounds.forEach((round, index) => {
      const play = round.plays[row];
      const cell = add(line, "td", play && (play.fault || play.bad) ? "×" : "", startsGroup(index) ? "first" : "");
      if (!play) return;
      const share = play.points / round.turns;
      cell.style.cssText = `background:${shade(share)};color:${share > 0.55 ? "#fff" : INK}`;
      cell.title = say("cell", oracle.name, round.label, play.points, round.turns);
    });
  });
  body.addEventListener("click", (/** @type {any} */ event) => {
    if (event.target.tagName !== "TD") return;
    show(event.target.cellIndex - 1, event.target.parentNode.sectionRowIndex);
    byId("round").scrollIntoView({ behavior: "smooth" });
  });
  byId("scale").style.background = `linear-gradient(90deg, ${SCALE.map((colour) => `rgb(${colour})`)})`;
}

/** @type {(canvas: HTMLCanvasElement) => Surface} */
function surface(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  return { pen, width, height };
}

/**
 * Draws axes, and returns the mappings from data to pixels.
 * @type {(on: Surface, right: number, top: number, margin: number) => {x: (turn: number) => number, y: (value: number) => number}}
 */
function axes({ pen, width, height }, right, top, margin) {
  const x = (/** @type {number} */ turn) => 42 + (turn / right) * (width - 42 - margin);
  const y = (/** @type {number} */ value) => height - 22 - (value / top) * (height - 32);
  for (const share of [0, 0.5, 1]) {
    const value = Math.round(share * top), turn = Math.round(share * right);
    pen.fillStyle = RULE;
    pen.fillRect(x(0), y(value), x(right) - x(0), 1);
    pen.fillStyle = SOFT;
    pen.textAlign = "right";
    pen.fillText(String(value), x(0) - 6, y(value));
    pen.textAlign = "center";
    pen.fillText(String(turn), x(turn), height - 8);
  }
  return { x, y };
}

/** @type {(round: Round, rows: Row[]) => void} */
function drawRunningScores(round, rows) {
  const on = surface(byId("running")), pen = on.pen;
  const { x, y } = axes(on, round.turns, Math.max(rows[0].play.points, 2), 112);
  const entrants = rows.filter((row) => !row.oracle.guest);
  const ends = [entrants[0], entrants[entrants.length - 1]];
  const labelled = rows.filter(
    (row) => rows.length <= MOST_LABELLED_LINES || row.oracle.guest || row.index === chosen.oracle || ends.includes(row),
  );
  let lastLabel = -Infinity;
  for (const row of [...rows.filter((other) => !labelled.includes(other)), ...labelled]) {
    const rank = labelled.indexOf(row);
    const colour = row.index === chosen.oracle ? CHOSEN : rank < 0 ? "#c3cad3" : row.oracle.guest ? SOFT : LINE;
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = row.index === chosen.oracle ? 3 : 1.5;
    pen.setLineDash(row.oracle.guest ? [5, 4] : []);
    pen.beginPath();
    runningScore(row.play, round.turns).forEach((score, turn) => pen.lineTo(x(turn), y(score)));
    pen.stroke();
    if (rank < 0) continue;
    // Labels keep their order, apart from one another and inside the chart.
    lastLabel = Math.min(Math.max(y(row.play.points), lastLabel + 14), y(0) - 14 * (labelled.length - 1 - rank));
    pen.setLineDash([]);
    pen.lineWidth = 0.5;
    pen.beginPath();
    pen.moveTo(x(round.turns), y(row.play.points));
    pen.lineTo(x(round.turns) + 14, lastLabel);
    pen.stroke();
    pen.textAlign = "left";
    pen.fillText(row.oracle.name, x(round.turns) + 17, lastLabel);
  }
}

/** @type {(numbers: number[]) => void} */
function drawSequence(numbers) {
  const on = surface(byId("sequence"));
  const { x, y } = axes(on, numbers.length, 1000, 24);
  on.pen.fillStyle = INK;
  numbers.forEach((number, index) => on.pen.fillRect(x(index + 1) - 1, y(number) - 1, 2, 2));
}

/** @type {(canvas: HTMLCanvasElement, play: Play, turns: number) => void} */
function drawHits(canvas, play, turns) {
  const { pen, width, height } = surface(canvas);
  const scores = runningScore(play, turns);
  const bins = Math.min(turns, Math.floor(width));
  for (let bin = 0; bin < bins; bin++) {
    const from = Math.floor((bin * turns) / bins), to = Math.floor(((bin + 1) * turns) / bins);
    pen.fillStyle = from < play.answered ? shade((scores[to] - scores[from]) / (to - from)) : RULE;
    pen.fillRect(Math.floor((bin * width) / bins), 0, Math.ceil(width / bins), height);
  }
}

/** @type {(round: Round, rows: Row[]) => void} */
function listPlays(round, rows) {
  byId("plays").replaceChildren();
  const canvases = rows.map(({ oracle, index, play }) => {
    const line = add(byId("plays"), "tr", "", `${oracle.guest ? "guest" : ""} ${index === chosen.oracle ? "chosen" : ""}`);
    line.addEventListener("click", () => getSelection()?.isCollapsed && show(chosen.round, index));
    add(line, "th", nameOf(oracle));
    add(line, "td", String(play.points), "number");
    const cell = add(line, "td"), canvas = add(cell, "canvas");
    if (play.fault) add(cell, "small", say("fault", play.answered + 1, play.fault));
    if (play.bad) add(cell, "small", say("bad", play.bad));
    if (play.stderr) add(cell, "pre", play.stderr);
    return canvas;
  });
  rows.forEach((row, place) => drawHits(canvases[place], row.play, round.turns));
}

/** @type {(roundIndex: number, oracleIndex: number) => void} */
function show(roundIndex, oracleIndex) {
  chosen.round = (roundIndex + rounds.length) % rounds.length;
  chosen.oracle = oracleIndex;
  const round = rounds[chosen.round];
  const rows = round.plays.flatMap((play, index) => (play ? [{ oracle: oracles[index], index, play }] : []));
  rows.sort((one, other) => other.play.points - one.play.points);
  const points = rows.filter((row) => !row.oracle.guest).map((row) => row.play.points);
  byId("choice").selectedIndex = chosen.round;
  byId("summary").textContent =
    round.god === null
      ? say("extra", round.turns + 1)
      : say("god", round.god, round.spread, points[0], points[points.length - 1]);
  for (const cell of byId("heat").querySelectorAll(".chosen")) cell.classList.remove("chosen");
  for (const line of byId("heat").tBodies[0].rows) line.cells[chosen.round + 1].classList.add("chosen");
  listPlays(round, rows);
  drawRunningScores(round, rows);
  if (round.numbers) drawSequence(round.numbers);
}

drawHeatMap();
rounds.forEach((round) => add(byId("choice"), "option", round.label));
byId("choice").addEventListener("change", () => show(byId("choice").selectedIndex, chosen.oracle));
byId("previous").addEventListener("click", () => show(chosen.round - 1, chosen.oracle));
byId("next").addEventListener("click", () => show(chosen.round + 1, chosen.oracle));
document.addEventListener("click", (/** @type {any} */ event) => {
  if (event.target.dataset.round) show(Number(event.target.dataset.round), -1);
});
addEventListener("resize", () => show(chosen.round, chosen.oracle));
// It opens on the round that tells the most oracles apart.
const variety = rounds.map((round) => new Set(round.plays.map((play) => play && Math.round((10 * play.points) / round.turns))).size);
show(variety.indexOf(Math.max(...variety)), -1);
