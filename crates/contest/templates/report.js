"use strict";
// Names and program output only ever reach the page as text nodes or canvas text, never as markup.

/** @typedef {{name: string, guest: boolean}} Oracle */
/** @typedef {{points: number, answered: number, hits: string, fault?: string, bad: number, stderr?: string}} Play */
/** @typedef {{god: ?string, author: string, kept: boolean, name: string, label: string, turns: number, spread: number, plays: Array<?Play>, numbers?: number[]}} Round */
/** @typedef {{oracle: Oracle, index: number, play: Play}} Row */
/** @typedef {{pen: CanvasRenderingContext2D, width: number, height: number}} Surface */

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {{words: Record<string, string>, oracles: Oracle[], rounds: Round[]}} */
const { words, oracles, rounds } = JSON.parse(byId("data").textContent);

// Darker means more hits whatever one's colour vision. Lines are told apart by their labels, not by hue.
const SCALE = [[255, 247, 204], [127, 205, 187], [29, 145, 192], [12, 44, 132]];
const INK_ON_LIGHT = "#000", INK_ON_DARK = "#fff", DARK_FROM = 0.72;
const MOST_LABELLED_LINES = 8;
const LABEL_WIDTH = 112;
const LINK_START = "#round=";
/** How far each key moves in the heat map, in rows and columns. @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity] };
const chosen = { round: 0, oracle: -1 };

/** @type {(parent: Element, tag: string, text?: string, className?: string) => any} */
function add(parent, tag, text = "", className = "") {
  const child = parent.appendChild(document.createElement(tag));
  if (text) child.textContent = text;
  if (className) child.className = className;
  return child;
}

/** One of the texts in the report's language. @type {(key: string, values: Record<string, unknown>) => string} */
const say = (key, values) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** A colour of the present theme. @type {(name: string) => string} */
const themed = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** @type {(share: number) => string} */
function shade(share) {
  const place = share * (SCALE.length - 1);
  const low = Math.min(Math.floor(place), SCALE.length - 2);
  return `rgb(${SCALE[low].map((from, channel) => Math.round(from + (SCALE[low + 1][channel] - from) * (place - low)))})`;
}

/** @type {(oracle: Oracle) => string} */
const nameOf = (oracle) => (oracle.guest ? say("script_guest", { name: oracle.name }) : oracle.name);

/** The points after each turn, from turn 0. @type {(play: Play, turns: number) => number[]} */
function runningScore(play, turns) {
  const scores = [0];
  for (let turn = 0; turn < turns; turn++) {
    const four = turn < play.answered ? play.hits.charCodeAt(turn >> 2) - "a".charCodeAt(0) : 0;
    scores.push(scores[turn] + ((four >> (turn & 3)) & 1));
  }
  return scores;
}

/** @type {(index: number) => boolean} */
const startsGroup = (index) => index === 0 || rounds[index].author !== rounds[index - 1].author;

/** @type {(line: Element, oracle: Oracle, index: number, play: ?Play) => void} */
function addCell(line, oracle, index, play) {
  const { label, turns } = rounds[index];
  const cell = add(line, "td", play && (play.fault || play.bad) ? "×" : "", startsGroup(index) ? "first" : "");
  const values = { oracle: oracle.name, round: label, points: play?.points, turns };
  cell.title = say(play ? "script_cell" : "script_own_round", values);
  if (!play) return;
  const share = play.points / turns;
  cell.style.cssText = `background:${shade(share)};color:${share > DARK_FROM ? INK_ON_DARK : INK_ON_LIGHT}`;
}

/** @type {() => void} */
function drawHeatMap() {
  const table = byId("heat");
  table.style.setProperty("--rounds", rounds.length);
  const head = add(add(table, "thead"), "tr");
  add(head, "td");
  rounds.forEach((round, index) => {
    if (startsGroup(index)) add(head, "th", round.author, "first");
    else head.lastChild.colSpan++;
  });
  const body = add(table, "tbody");
  oracles.forEach((oracle, row) => {
    const line = add(body, "tr", "", oracle.guest ? "guest" : "");
    add(line, "th", nameOf(oracle)).scope = "row";
    rounds.forEach((round, index) => addCell(line, oracle, index, round.plays[row]));
  });
  byId("scale").style.background = `linear-gradient(90deg, ${SCALE.map((colour) => `rgb(${colour})`)})`;
}

/** The map is one stop for the Tab key, and the arrows move within it. @type {() => void} */
function listenToHeatMap() {
  const body = byId("heat").tBodies[0];
  let stop = body.rows[0].cells[1];
  stop.tabIndex = 0;
  const moveTo = (/** @type {any} */ cell) => {
    stop.removeAttribute("tabindex");
    stop = cell;
    stop.tabIndex = 0;
    stop.focus();
  };
  const open = () => {
    choose(stop.cellIndex - 1, stop.parentNode.sectionRowIndex);
    goToRound();
  };
  body.addEventListener("click", (/** @type {any} */ event) => {
    if (event.target.tagName !== "TD") return;
    moveTo(event.target);
    open();
  });
  body.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    const move = MOVES[event.key];
    if (!move && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!move) return open();
    const line = body.rows[stop.parentNode.sectionRowIndex + move[0]] ?? stop.parentNode;
    moveTo(line.cells[Math.max(1, Math.min(stop.cellIndex + move[1], rounds.length))]);
  });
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
    pen.fillStyle = themed("rule");
    pen.fillRect(x(0), y(value), x(right) - x(0), 1);
    pen.fillStyle = themed("soft");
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
  const { x, y } = axes(on, round.turns, Math.max(rows[0].play.points, 2), LABEL_WIDTH);
  const entrants = rows.filter((row) => !row.oracle.guest);
  const ends = [entrants[0], entrants[entrants.length - 1]];
  const labelled = rows.filter(
    (row) => rows.length <= MOST_LABELLED_LINES || row.oracle.guest || row.index === chosen.oracle || ends.includes(row),
  );
  let lastLabel = -Infinity;
  for (const row of [...rows.filter((other) => !labelled.includes(other)), ...labelled]) {
    const rank = labelled.indexOf(row);
    const colour = themed(row.index === chosen.oracle ? "chosen" : rank < 0 ? "rule" : row.oracle.guest ? "soft" : "oracle");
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
    // A name that does not fit is not cut: its number leads to the list below.
    const place = String(rows.indexOf(row) + 1), named = `${place} ${row.oracle.name}`;
    pen.fillText(pen.measureText(named).width <= LABEL_WIDTH - 17 ? named : place, x(round.turns) + 17, lastLabel);
  }
}

/** @type {(numbers: number[]) => void} */
function drawSequence(numbers) {
  const on = surface(byId("sequence"));
  const { x, y } = axes(on, numbers.length, 1000, 24);
  on.pen.fillStyle = themed("ink");
  numbers.forEach((number, index) => on.pen.fillRect(x(index + 1) - 1, y(number) - 1, 2, 2));
}

/** @type {(canvas: HTMLCanvasElement, play: Play, turns: number) => void} */
function drawHits(canvas, play, turns) {
  const { pen, width, height } = surface(canvas);
  const scores = runningScore(play, turns);
  const bins = Math.min(turns, Math.floor(width));
  for (let bin = 0; bin < bins; bin++) {
    const from = Math.floor((bin * turns) / bins), to = Math.floor(((bin + 1) * turns) / bins);
    pen.fillStyle = from < play.answered ? shade((scores[to] - scores[from]) / (to - from)) : themed("rule");
    pen.fillRect(Math.floor((bin * width) / bins), 0, Math.ceil(width / bins), height);
  }
}

/** @type {(round: Round, rows: Row[]) => void} */
function listPlays(round, rows) {
  byId("plays").replaceChildren();
  const canvases = rows.map(({ oracle, index, play }, place) => {
    const line = add(byId("plays"), "tr", "", `${oracle.guest ? "guest" : ""} ${index === chosen.oracle ? "chosen" : ""}`);
    line.addEventListener("click", () => getSelection()?.isCollapsed && show(chosen.round, index));
    add(line, "td", String(place + 1), "number");
    add(line, "th", nameOf(oracle));
    add(line, "td", String(play.points), "number");
    const cell = add(line, "td"), canvas = add(cell, "canvas");
    if (play.fault) add(cell, "small", say("script_fault", { turn: play.answered + 1, fault: play.fault }));
    if (play.bad) add(cell, "small", say("script_bad_answers", { count: play.bad }));
    if (play.stderr) add(cell, "pre", play.stderr);
    return canvas;
  });
  rows.forEach((row, place) => drawHits(canvases[place], row.play, round.turns));
}

/** @type {(round: Round, rows: Row[]) => string} */
function summary(round, rows) {
  if (round.kept) return say("script_kept", { origin: round.author });
  if (round.god === null) return say("script_extra", { length: round.turns + 1 });
  const points = rows.filter((row) => !row.oracle.guest).map((row) => row.play.points);
  return say("script_god", { god: round.god, spread: round.spread, best: points[0], worst: points.at(-1) });
}

/** @type {(roundIndex: number, oracleIndex: number) => void} */
function show(roundIndex, oracleIndex) {
  chosen.round = (roundIndex + rounds.length) % rounds.length;
  chosen.oracle = oracleIndex;
  const round = rounds[chosen.round];
  const rows = round.plays.flatMap((play, index) => (play ? [{ oracle: oracles[index], index, play }] : []));
  rows.sort((one, other) => other.play.points - one.play.points);
  byId("choice").selectedIndex = chosen.round;
  byId("label").textContent = round.label;
  byId("summary").textContent = summary(round, rows);
  byId("link").href = LINK_START + encodeURIComponent(round.name);
  for (const cell of byId("heat").querySelectorAll(".chosen")) cell.classList.remove("chosen");
  for (const line of byId("heat").tBodies[0].rows) line.cells[chosen.round + 1].classList.add("chosen");
  listPlays(round, rows);
  drawRunningScores(round, rows);
  if (round.numbers) drawSequence(round.numbers);
}

/** Shows a round, and puts its link in the address bar. @type {(roundIndex: number, oracleIndex: number) => void} */
function choose(roundIndex, oracleIndex) {
  show(roundIndex, oracleIndex);
  history.replaceState(null, "", byId("link").hash);
}

/** @type {() => void} */
function goToRound() {
  byId("round").focus({ preventScroll: true });
  byId("round").scrollIntoView();
}

/** @type {(hash: string) => void} */
function follow(hash) {
  const name = new URLSearchParams(hash.slice(1)).get("round");
  const index = rounds.findIndex((round) => round.name === name);
  if (index < 0) return;
  show(index, -1);
  goToRound();
}

const redraw = () => show(chosen.round, chosen.oracle);

drawHeatMap();
listenToHeatMap();
rounds.forEach((round) => add(byId("choice"), "option", round.label));
byId("choice").addEventListener("change", () => choose(byId("choice").selectedIndex, chosen.oracle));
byId("previous").addEventListener("click", () => choose(chosen.round - 1, chosen.oracle));
byId("next").addEventListener("click", () => choose(chosen.round + 1, chosen.oracle));
addEventListener("hashchange", () => follow(location.hash));
// A link to the round that is in the address already changes nothing there.
addEventListener("click", (/** @type {any} */ event) => event.target.hash && follow(event.target.hash));
addEventListener("resize", redraw);
for (const medium of ["(prefers-color-scheme: dark)", "print"]) matchMedia(medium).addEventListener("change", redraw);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((part) => (part.open = true)));
// It opens on the round that tells the most oracles apart.
const variety = rounds.map((round) => new Set(round.plays.map((play) => play && Math.round((10 * play.points) / round.turns))).size);
show(variety.indexOf(Math.max(...variety)), -1);
follow(location.hash);
