// What every script needs. Text reaches a page only as text nodes, never as markup.

/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

/** @type {Record<string, string>} */
const words = JSON.parse(byId("words").textContent);

/** One of the texts in the page's language. @type {(key: string, values?: Record<string, unknown>) => string} */
export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(value: number, decimals?: number) => string} */
export const number = (value, decimals = 0) =>
  value.toLocaleString(document.documentElement.lang, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** @type {(tag: string, attributes?: Record<string, string>, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @type {(text: string, onClick: () => unknown, attributes?: Record<string, string>) => HTMLElement} */
export function button(text, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", onClick);
  return made;
}

/** What this tab has kept. A browser may refuse to keep anything. @type {(key: string) => any} */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Then it lasts only as long as the page.
  }
}
