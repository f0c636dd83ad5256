// A scratch folder, a site and a browser for a test. ADIVINA names the program; SHOTS, a folder for screenshots.

const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
const { test } = require("node:test");
const axe = require("axe-core");
const { chromium } = require("playwright-core");

const SCREENS = {
  desk: { viewport: { width: 1100, height: 800 } },
  phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
};
/** Only keeps a failing test from hanging. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

class Stage {
  constructor(browser, screen) {
    Object.assign(this, { browser, screen, sites: [], errors: [] });
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "adivina-browser-"));
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text);
  }

  run(...words) {
    return execFileSync(process.env.ADIVINA, words, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  async serve(...words) {
    const options = { cwd: this.folder, env: { ...process.env, TMPDIR: this.folder }, stdio: ["ignore", "pipe", "inherit"] };
    const site = spawn(process.env.ADIVINA, ["serve", ...words, "--listen", "127.0.0.1:0", "--json"], options);
    this.sites.push(site);
    const [line] = await once(readline.createInterface(site.stdout), "line");
    return JSON.parse(line);
  }

  /** A person of their own, with no cookies, who says yes to every question. */
  async visit(url, options = {}) {
    const context = await this.browser.newContext({ ...SCREENS[this.screen], locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on("dialog", (dialog) => dialog.accept());
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (line) => line.text().includes("Content Security Policy") && this.errors.push(line.text()));
    await page.goto(url);
    return page;
  }

  /** Checks that the page is accessible, fits the screen and has had no error. */
  async inspect(page, name) {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}-${this.screen}.png`, fullPage: true });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
    assert.deepEqual(violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}: ${nodes[0].failureSummary}`), []);
    assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= page.viewportSize().width, `${name} is too wide`);
    assert.deepEqual(this.errors, []);
  }

  async close() {
    await this.browser.close();
    for (const site of this.sites) site.kill("SIGKILL");
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Runs `job` at a desk, and on a phone in the dark theme. */
function onEachScreen(name, job) {
  for (const screen of Object.keys(SCREENS)) {
    test(`${name}: ${screen}`, async () => {
      const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
      const stage = new Stage(await chromium.launch({ executablePath }), screen);
      try {
        await job(stage);
      } finally {
        await stage.close();
      }
    });
  }
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();
const sees = (page, text) => page.getByText(text).first().waitFor();

async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return fs.readFileSync(await download.path(), "utf8");
}

module.exports = { onEachScreen, press, follow, sees, downloaded };
