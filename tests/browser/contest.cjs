// A contest and an exercise, from the invitations to the closed edition.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { onEachScreen, press, follow, sees, downloaded } = require("./support.cjs");

const ANA = "Alumna Número Uno del Instituto Técnico-Industrial";
const BEA = "<i>Bea & Co";
const CRASHES_LATE = `#include <stdio.h>
#include <stdlib.h>
int main(void) {
    for (int n, turn = 1; scanf("%d", &n) == 1 && n; turn++) {
        if (turn == 1200) { fputs("<b>table full</b>", stderr); abort(); }
        printf("%d\\n", n);
    }
}`;
const SOLUTION = fs.readFileSync(`${__dirname}/../programs/student.c`, "utf8");

async function invite(stage, organiser) {
  await organiser.getByLabel("A name on each line").fill(`${ANA}\n${BEA}\nCarl`);
  await press(organiser, "Make their links");
  await sees(organiser, "shown only this once");
  await stage.inspect(organiser, "invited");
  const links = await organiser.locator("li code").allTextContents();
  await organiser.reload();
  await organiser.getByLabel("Date and time").fill("2999-06-28T23:59");
  await organiser.getByLabel("Offset from UTC").fill("-03:00");
  await press(organiser, "Set the deadline");
  await sees(organiser, "Closes at 2999-06-28 23:59:00 UTC-03:00");
  return links;
}

async function enterFromNothing(stage, ana) {
  await sees(ana, /\d+ d \d+ h left/);
  assert.ok(!ana.url().includes("#"));
  await stage.inspect(ana, "entry-new");
  await follow(ana, "Read the rules");
  await stage.inspect(ana, "rules");
  await ana.goBack();
  await ana.getByLabel("Language", { exact: true }).selectOption("C");
  assert.match(await downloaded(ana, () => press(ana, "Download")), /int main/);
  await press(ana, "Edit it here");
  await ana.locator("#code:focus").waitFor();
  const starter = await ana.locator("#code").inputValue();
  await ana.locator("#code").fill(starter.replace("return", "retrun"));
  await press(ana, "Send");
  await sees(ana, "does not build");
  await stage.inspect(ana, "rejected");

  await follow(ana, "My entry");
  await ana.waitForLoadState();
  assert.match(await ana.locator("#code").inputValue(), /retrun/);
  await ana.locator("#code").fill(starter);
  await press(ana, "Send");
  await sees(ana, "A round, turn by turn");
  await stage.inspect(ana, "accepted");
  const receipt = await ana.locator("#verdict code").textContent();
  await follow(ana, "My entry");
  await sees(ana, receipt);
  assert.equal(await ana.getByRole("img", { name: "A plot of" }).count(), 10);
  await stage.inspect(ana, "entry");
  stage.write("newer.formula", "2*a(n-1) - a(n-2)");
  await ana.getByLabel("Files, or a zip").setInputFiles(stage.path("newer.formula"));
  await ana.reload();
  assert.equal(await ana.locator("#code").inputValue(), "", "a draft gives way to a file for good");
  return receipt;
}

async function handIn(stage, carl) {
  await follow(carl, "Exercise");
  await stage.inspect(carl, "exercise");
  stage.write("práctica 3.c", `#define MISTAKE "only-exact"\n${SOLUTION}`);
  await carl.getByLabel("Files, or a zip").setInputFiles(stage.path("práctica 3.c"));
  await press(carl, "Hand in");
  await sees(carl, "only the near matches disagree");
  await stage.inspect(carl, "feedback");
}

async function playAndPublish(stage, organiser) {
  await press(organiser, "Close now");
  await press(organiser, "Play");
  await sees(organiser, "Only you can see them");
  await stage.inspect(organiser, "organiser");
  await follow(organiser, "Open the full report");
  await organiser.locator("#heat td[title]").first().waitFor();
  await organiser.goBack();
  await press(organiser, "Publish");
  await sees(organiser, "Results are published");
  await organiser.getByLabel("The name of this edition").fill("Spring");
  await press(organiser, "Close the edition");
  await sees(organiser, "Spring");
  assert.ok(fs.existsSync(stage.path("club/editions/Spring/edition.json")));
}

onEachScreen("a whole contest", async (stage) => {
  stage.run("contest", "init", "club");
  for (const name of ["follower", "polynomial", "ppm", "recurrence"]) fs.rmSync(stage.path(`club/entries/${name}`), { recursive: true });
  stage.write("club/contest.toml", 'title = "Spring Oráculo"\ncontact = "club@example.org"');
  const site = await stage.serve("club");
  const organiser = await stage.visit(`${site.url}/in#${site.organiser_token}`);
  const links = await invite(stage, organiser);
  const [ana, bea, carl] = await Promise.all(links.map((link) => stage.visit(link)));
  const anyone = await stage.visit(`${site.url}/ladder`);

  await sees(organiser, await enterFromNothing(stage, ana));
  stage.write("oracle.c", CRASHES_LATE);
  await bea.getByLabel("Files, or a zip").setInputFiles(stage.path("oracle.c"));
  await press(bea, "Send");
  await sees(anyone, BEA);
  await stage.inspect(anyone, "ladder");

  await handIn(stage, carl);
  await sees(organiser, "Exercise: 8.75");
  assert.match(await downloaded(organiser, () => follow(organiser, "Download the marks")), /\nCarl,8\.75,14,16,/);
  assert.match(stage.run("mind", "grade", "club/solutions", "--csv", "--cache", "cache"), /\nCarl,14,/);
  await organiser.locator("li", { hasText: "Carl" }).getByRole("button", { name: "Revoke" }).click();
  await sees(organiser, "Revoked");
  await carl.goto(links[2]);
  await sees(carl, "no longer works");
  await stage.inspect(carl, "refusal");

  await follow(bea, "Results");
  await sees(bea, "once the organiser publishes them");
  await playAndPublish(stage, organiser);
  await sees(bea, "extra/long: at turn 1200, the program crashed (aborted)");
  await sees(bea, "<b>table full</b>");
  await stage.inspect(bea, "results");
  await follow(ana, "Results");
  await sees(ana, "None: it answered every turn");
});

onEachScreen("the demo, in Spanish", async (stage) => {
  const page = await stage.visit((await stage.serve("--demo")).url, { locale: "es-AR" });
  await stage.inspect(page, "home");
  await follow(page, "Entrar como participante o estudiante");
  await page.getByLabel("O pega un programa").fill("a(n-1) + b");
  await page.getByLabel("El lenguaje de lo que has pegado").selectOption("formula");
  await press(page, "Enviar");
  await sees(page, "oracle.formula:1:10");
  await stage.inspect(page, "rechazado");
  await follow(page, "English");
  await follow(page, "My entry");
  await sees(page, "Not accepted");
});
