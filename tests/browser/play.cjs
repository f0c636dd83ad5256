// Each way of playing Mastermind: by keyboard at a desk, and by touch on a phone.

const assert = require("node:assert/strict");
const { onEachScreen, press, follow, sees } = require("./support.cjs");

function score(secret, guess) {
  const left = [...secret].filter((symbol, place) => guess[place] !== symbol);
  const exact = secret.length - left.length;
  const isNear = (symbol, place) => secret[place] !== symbol && left.includes(symbol) && left.splice(left.indexOf(symbol), 1);
  return { exact, near: [...guess].filter(isNear).length };
}

async function compose(stage, page, code) {
  await page.getByRole("group", { name: "Colours" }).waitFor();
  if (stage.screen === "desk") return page.keyboard.type(code);
  for (const symbol of code) await page.getByRole("group", { name: "Colours" }).getByRole("button", { name: symbol }).tap();
}

const submit = (stage, page, name) => (stage.screen === "desk" ? page.keyboard.press("Enter") : press(page, name));
const secretOf = (page, mode) => page.evaluate(`JSON.parse(sessionStorage.${mode}).game.secret`);
const presentGuess = async (page) => (await page.locator(".row.current .code").textContent()).trim();

async function giveScore(page, { exact, near }) {
  await page.getByRole("radiogroup", { name: "Exact" }).getByLabel(String(exact)).check();
  await page.getByRole("radiogroup", { name: "Near" }).getByLabel(String(near)).check();
}

async function breakACode(stage, page) {
  await sees(page, "Choose the pegs");
  const secret = await secretOf(page, "break");
  const guesses = ["1122", "3345", "6541"].filter((guess) => guess !== secret);
  for (const [index, guess] of guesses.entries()) {
    await compose(stage, page, guess);
    await submit(stage, page, "Guess");
    const { exact, near } = score(secret, guess);
    await sees(page, `Row ${index + 1}: ${exact} exact, ${near} near.`);
  }
  await page.reload();
  await press(page, "Hint");
  await sees(page, "The engine would play this");
  await stage.inspect(page, "break");
  await page.getByRole("button", { name: "Place 1" }).click();
  await compose(stage, page, secret);
  await submit(stage, page, "Guess");
  await sees(page, `You broke it at row ${guesses.length + 1}`);
  await sees(page, "1,296 →");
  await stage.inspect(page, "review");
}

async function hideACode(stage, page) {
  await page.getByLabel("Board", { exact: true }).last().selectOption("5x10");
  for (let row = 1, guess = ""; guess !== "14457"; row++) {
    await page.locator(".row.current .number", { hasText: String(row) }).waitFor();
    await page.locator(".row.current .peg").nth(4).waitFor();
    guess = await presentGuess(page);
    await giveScore(page, score("14457", guess));
    if (row === 3) await stage.inspect(page, "engine");
    await press(page, "Give this score");
  }
  await sees(page, "The game ended at row");
}

async function helpAtTheTable(stage, page) {
  for (const [index, guess] of ["1122", "3344", "5566"].entries()) {
    await page.locator(".row.current .number", { hasText: String(index + 1) }).waitFor();
    await compose(stage, page, guess);
    await giveScore(page, index === 1 ? { exact: 0, near: 0 } : score("3145", guess));
    if (index === 2) await stage.inspect(page, "table");
    await press(page, "Add the row");
  }
  await sees(page, "No code fits these scores");
  await stage.inspect(page, "suspects");
  await page.locator("#aside li", { hasText: "Row 2:" }).getByRole("button").first().click();
  await sees(page, "or put in what you played");
  assert.equal(await page.locator("#board .row").nth(1).getByRole("img", { name: "0 exact, 0 near" }).count(), 0);
}

async function solveAPuzzle(stage, page) {
  await sees(page, "Which code fits every row?");
  const secret = await secretOf(page, "puzzle");
  await compose(stage, page, secret === "1111" ? "2222" : "1111");
  await submit(stage, page, "Check");
  await sees(page, "Not that: row");
  await stage.inspect(page, "puzzle");
  await page.getByRole("button", { name: "Place 1" }).click();
  await compose(stage, page, secret);
  await submit(stage, page, "Check");
  await sees(page, "That is the one!");
}

async function walkATree(stage, page) {
  await page.getByRole("combobox", { name: "Strategy" }).selectOption("knuth");
  await sees(page, "4.476 on average, 5 at worst");
  await page.getByRole("button", { name: "1 exact, 0 near" }).click();
  await sees(page, "Codes left: 256");
  assert.equal(await presentGuess(page), "1344");
  await stage.inspect(page, "tree");
  await press(page, "Step back");
  await sees(page, "Codes left: 1,296");
}

onEachScreen("every game", async (stage) => {
  const page = await stage.visit((await stage.serve()).url);
  await follow(page, "Mastermind");
  const games = { "Break a code": breakACode, "Hide a code": hideACode, "Help at the table": helpAtTheTable, Puzzle: solveAPuzzle, Strategy: walkATree };
  for (const [name, play] of Object.entries(games)) {
    await follow(page, name);
    await page.waitForLoadState();
    await play(stage, page);
  }
});

onEachScreen("what comes next", async (stage) => {
  const page = await stage.visit(`${(await stage.serve()).url}/next`);
  await page.getByRole("textbox").fill("1, 2, 6, 24, 120, ?");
  await page.keyboard.press("Enter");
  await sees(page, "the factorials");
  assert.equal(await page.locator("#next b").first().textContent(), "720");
  await stage.inspect(page, "next");
});
