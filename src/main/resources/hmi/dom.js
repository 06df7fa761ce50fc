// Builds the pages' elements. Strings always become text, never markup.

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export const div = (className, ...children) => el("div", { className }, ...children);

/**
 * @param {string} heading
 * @param {Child[]} children
 */
export const card = (heading, ...children) => el("section", { className: "card" }, el("h2", {}, heading), ...children);

/** @param {string} text */
export const note = (text) => el("p", { className: "soft" }, text);

/**
 * @param {string} caption
 * @param {HTMLElement} input
 */
export const field = (caption, input) => el("label", {}, el("span", {}, caption), input);

/**
 * @param {string} name
 * @param {string[][]} options each a value and its caption, or one text for both
 * @param {string} [chosen]
 */
export function select(name, options, chosen) {
  const all = options.map(([value, caption]) => el("option", { value, selected: value === chosen }, caption ?? value));
  return el("select", { name }, ...all);
}

/**
 * @param {string[]} headings one that begins with ">" is of figures; one that begins with "?" is left out on a phone
 * @param {Child[][]} rows
 */
export function table(headings, rows, className = "") {
  const classes = headings.map((heading) => `${/^\??>/.test(heading) ? "right" : ""} ${/^\?/.test(heading) ? "optional" : ""}`);
  const head = headings.map((heading, i) => el("th", { className: classes[i] }, heading.replace(/^\??>?/, "")));
  const body = rows.map((row) => el("tr", {}, ...row.map((cell, i) => el("td", { className: classes[i] }, cell))));
  return div("scroll", el("table", { className }, el("thead", {}, el("tr", {}, ...head)), el("tbody", {}, ...body)));
}

/** @param {[string, Child][]} pairs those with no value are left out */
export const facts = (pairs) =>
  el("dl", {}, ...pairs.flatMap(([name, value]) => (value ? [el("dt", {}, name), el("dd", {}, value)] : [])));

/**
 * Redraws only when the data differ, so that a button is not replaced under a finger.
 * @template T
 * @param {Element} parent
 * @param {(data: T) => Child[]} draw
 * @returns {(data: T) => void}
 */
export function redrawer(parent, draw) {
  let shown = "";
  return (data) => {
    const text = JSON.stringify(data);
    if (text !== shown) fill(parent, ...draw(data));
    shown = text;
  };
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}
