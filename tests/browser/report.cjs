// The report, as the file that is handed around.

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { onEachScreen, sees } = require("./support.cjs");

const LONG_NAME = "Águilas del Instituto Técnico-Industrial del Sur";
const FORMULAS = { [LONG_NAME]: "2*a(n-1) - a(n-2)", bea: "a(n-1)", Zoe: "a(n-2)" };

onEachScreen("the report", async (stage) => {
  for (const [name, formula] of Object.entries(FORMULAS)) {
    stage.run("god", "make", `club/entries/${name}/sequences`, "--seed", String(name.length + formula.length));
    stage.write(`club/entries/${name}/oracle.formula`, formula);
  }
  stage.run("contest", "run", "club", "--reveal");
  const page = await stage.visit(`${pathToFileURL(stage.path("club/results/report.html"))}#round=bea%2F03`);
  assert.equal(await page.locator("#label").textContent(), "bea · 03");

  const cells = page.locator("#heat tbody tr").first().locator("td");
  if (stage.screen === "phone") {
    assert.ok((await cells.first().boundingBox()).width >= 24);
    await cells.nth(29).tap();
  } else {
    await page.locator("#heat td[tabindex]").focus();
    for (const key of ["ArrowDown", "End", "ArrowLeft", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  }
  await sees(page, "As god, Zoe earns");
  assert.ok(page.url().endsWith("#round=Zoe%2F10"));

  await page.locator("summary").first().click();
  const loss = page.locator("details a").first();
  await loss.click();
  assert.equal(await page.locator("#label").textContent(), await loss.textContent());
  assert.ok(await page.locator("#heat th").evaluateAll((names) => names.every((name) => name.scrollWidth <= name.clientWidth)));
  await stage.inspect(page, "report");

  const paper = await page.pdf({ preferCSSPageSize: true, path: process.env.SHOTS && `${process.env.SHOTS}/report.pdf` });
  assert.match(paper.toString("latin1"), /MediaBox \[0 0 59\d[.\d]* 84\d/);
});
