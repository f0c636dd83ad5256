// Comforts for the ordinary pages, all of which also work without it.

import { byId, recall, remember, say } from "./dom.js";

const QUICKEST_REFRESH_MS = 500, SLOWEST_REFRESH_MS = 4000, SLOWING = 1.25;
const DOUBLE_CLICK_MS = 1000;
const MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR;

/** @type {(selector: string) => any[]} */
const all = (selector) => [...document.querySelectorAll(selector)];

/** A personal link has its token after the `#`. It leaves the address bar before it is used. @type {() => void} */
function signIn() {
  if (!byId("sign-in") || !location.hash) return;
  byId("link").value = location.hash;
  history.replaceState(null, "", location.pathname);
  byId("sign-in").submit();
}

/** Fetches the page again for as long as a part of it is marked as live, and swaps the parts that changed. */
async function keepLive() {
  const shown = new Map(all("[data-live]").map((part) => [part.id, part.outerHTML]));
  let pause = QUICKEST_REFRESH_MS;
  while (document.querySelector("[data-live=true]")) {
    await new Promise((done) => setTimeout(done, pause));
    pause = Math.min(pause * SLOWING, SLOWEST_REFRESH_MS);
    const text = document.hidden ? "" : await fetch(location.pathname).then((answer) => answer.text()).catch(() => "");
    for (const fresh of new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-live]")) {
      if (shown.get(fresh.id) === fresh.outerHTML) continue;
      shown.set(fresh.id, fresh.outerHTML);
      byId(fresh.id)?.replaceWith(fresh);
      announce(fresh.querySelector(".verdict")?.textContent ?? "");
      if (fresh.querySelector("progress")) pause = QUICKEST_REFRESH_MS;
    }
  }
}

/** Tells a screen reader. @type {(text: string) => void} */
function announce(text) {
  if (text) byId("news").textContent = text;
}

/** The site says how long is left, so a wrong clock here does no harm. @type {(timer: HTMLElement) => void} */
function countDown(timer) {
  const end = Date.now() + 1000 * Number(timer.dataset.secondsLeft);
  const tick = () => {
    const left = Math.floor((end - Date.now()) / 1000);
    const [days, hours, minutes] = [left / DAY, (left % DAY) / HOUR, (left % HOUR) / MINUTE].map(Math.floor);
    const key = left < 0 ? "js_time_is_up" : days > 0 ? "js_days_left" : hours > 0 ? "js_hours_left" : "js_minutes_left";
    timer.textContent = say(key, { days, hours, minutes, seconds: left % MINUTE });
  };
  tick();
  setInterval(tick, 1000);
}

/** What was typed is still there after a refusal. @type {(field: HTMLInputElement) => void} */
function keepDraft(field) {
  const key = `${byId("sender").value}${location.pathname}/${field.id}`;
  field.value = recall(key) ?? field.value;
  field.addEventListener("input", () => remember(key, field.value));
  if (field.value) field.closest("details")?.setAttribute("open", "");
}

/** @type {(field: HTMLInputElement | HTMLTextAreaElement, text: string) => void} */
function fill(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input"));
}

/** @type {(input: HTMLInputElement) => void} */
function watchFiles(input) {
  input.addEventListener("change", () => {
    const most = Number(input.dataset.mostMb);
    const bytes = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
    input.setCustomValidity(bytes > most * 2 ** 20 ? say("js_too_large", { most }) : "");
    input.reportValidity();
    // A draft that was only restored must not go along as a second program.
    for (const draft of all("textarea[data-draft]")) if (!draft.dataset.isTyped) fill(draft, "");
  });
  for (const draft of all("textarea[data-draft]")) draft.addEventListener("beforeinput", () => (draft.dataset.isTyped = "true"));
}

/** @type {() => Promise<void>} */
async function editStarter() {
  if (byId("code").value.trim() && !confirm(say("js_replace_code"))) return;
  const language = byId("starter-language").value;
  const answer = await fetch(`/starter?${new URLSearchParams({ language })}`);
  fill(byId("code"), await answer.text());
  fill(byId("language"), language);
  byId("code").rows = 16;
  byId("code").focus();
}

/** The offset that this browser has on the chosen day, which summer time may change. @type {() => void} */
function suggestOffset() {
  const minutes = -new Date(byId("time").value || Date.now()).getTimezoneOffset();
  const [hours, rest] = [Math.abs(minutes) / 60, Math.abs(minutes) % 60].map((part) => String(Math.floor(part)).padStart(2, "0"));
  byId("offset").value = `${minutes < 0 ? "-" : "+"}${hours}:${rest}`;
}

/** @type {(selector: string, act: (button: any) => unknown) => void} */
function enable(selector, act) {
  for (const button of all(selector)) {
    button.hidden = false;
    button.addEventListener("click", () => act(button));
  }
}

signIn();
addEventListener("hashchange", signIn);
keepLive();
all("[data-seconds-left]").forEach(countDown);
all("[data-draft]").forEach(keepDraft);
all("[data-most-mb]").forEach(watchFiles);
enable("[data-back]", () => history.back());
enable("#edit-starter", editStarter);
if (navigator.clipboard) {
  enable("[data-copy]", async (button) => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = say("js_copied");
  });
}
if (byId("time")?.value === "") {
  suggestOffset();
  byId("time").addEventListener("change", suggestOffset);
}
// Reloading the new links would make newer ones, and so revoke them.
if (location.pathname === "/organiser/invite") history.replaceState(null, "", "/organiser");
addEventListener("submit", (/** @type {any} */ event) => {
  const form = event.target, question = event.submitter?.dataset.confirm;
  const isDouble = Date.now() - Number(form.dataset.sentAt) < DOUBLE_CLICK_MS;
  if (isDouble || (question && !confirm(question))) return event.preventDefault();
  form.dataset.sentAt = Date.now();
  if (form.action.endsWith("/out")) sessionStorage.clear();
});
