// Someone with a label in their hand finds out whose it is.

const { onEachScreen, press, follow, sees } = require("./support.cjs");

onEachScreen("a name is looked up", async (stage) => {
  const robot = (...words) => stage.run("robot", ...words, "--registry", "robots.db", "--by", "ana");
  robot("pool", "add", "lima", "--pattern", "LIM-[0-9]{2}");
  robot("mint", "64", "--pool", "lima");
  robot("assign", "serial-0042", "AB123");
  robot("assign", "serial-0042", "RX837", "--reason", "the label came off");
  robot("note", "RX837", "room=Lab 12");
  const page = await stage.visit((await stage.serve("--registry", "robots.db")).url);
  await follow(page, "Robots");
  await sees(page, "64%");
  await follow(page, "Sign in");
  await page.locator("#link").fill(robot("token", "bench"));
  await press(page, "Sign in");
  await page.getByRole("textbox", { name: "A name" }).fill(" rx837");
  await press(page, "Look up");
  for (const text of ["serial-0042", "Lab 12", "the label came off"]) await sees(page, text);
  await stage.inspect(page, "robots");
});
