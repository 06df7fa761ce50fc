// Shows what a program would have done to the last thousand fruit. No change is applied but from here.

import { dialog, toast } from "./actions.js";
import { send } from "./api.js";
import { div, el, note, table } from "./dom.js";
import { thumbnail } from "./picture.js";
import { figure, gradeTitle } from "./words.js";

/** @import { Preview, Program, Shift, Version } from "./types.js" */

/**
 * @param {string} heading
 * @param {Shift[]} shifts
 * @param {(key: string) => string} titleOf
 */
function shiftTable(heading, shifts, titleOf) {
  const rows = shifts.map(({ key, before, after }) => [
    titleOf(key),
    figure(before),
    figure(after),
    after !== before && el("b", {}, `${after > before ? "▲ +" : "▼ −"}${figure(Math.abs(after - before))}`),
  ]);
  return table([heading, ">As now", ">After", ">Change"], rows);
}

/**
 * Each of a program's values, under the path that leads to it.
 * @param {string} path
 * @param {unknown} value
 * @returns {[string, string][]}
 */
function leaves(path, value) {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [[path.trim(), `${value}`]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(`${path} ${key}`, inner));
}

/** @param {Program} program */
function settingsOf({ standard, outlets, ...rest }) {
  const ofGrades = standard.flatMap(({ name, title, ...limits }) => {
    /** @type {object[]} */
    const rules = Array.isArray(outlets[name]) ? outlets[name] : [{ outlet: outlets[name] }];
    return [...leaves(title, limits), ...rules.flatMap((rule, i) => leaves(rules.length > 1 ? `${title} rule ${i + 1}` : title, rule))];
  });
  return new Map([...ofGrades, ...leaves("Reject outlet", outlets.reject), ...leaves("", rest)]);
}

/**
 * Some settings, such as the stems' angle, move no fruit, and so would not show otherwise.
 * @param {Program} program
 * @param {Program} active
 */
function differences(program, active) {
  const [now, next] = [settingsOf(active), settingsOf(program)];
  const changed = [...new Set([...now.keys(), ...next.keys()])].filter((key) => now.get(key) !== next.get(key));
  return changed.map((key) => `${key}: ${now.get(key) ?? "none"} → ${next.get(key) ?? "none"}`).join("; ") || "No setting differs.";
}

/**
 * @param {string} heading
 * @param {Program} program
 * @param {Program} active
 * @param {(replaces: number) => Promise<Version>} apply
 * @returns {Promise<boolean>} whether it was applied
 */
export async function previewAndApply(heading, program, active, apply) {
  /** @type {Preview} */
  const preview = await send("programs/preview", { program });
  /** @param {string} grade */
  const titleOf = (grade) => gradeTitle(grade, program, active);
  const tiles = preview.examples.map(({ id, before, after }) => {
    const change = before.grade === after.grade ? `Outlet ${before.outlet} → ${after.outlet}` : `${titleOf(before.grade)} → ${titleOf(after.grade)}`;
    return div("tile", thumbnail(id), el("span", {}, el("b", {}, change), after.why));
  });
  const summary = preview.fruit
    ? `${figure(preview.changed)} of the last ${figure(preview.fruit)} fruit would get another grade or outlet.`
    : "No fruit have been measured yet, so there is nothing to try it on.";
  const content = [
    note(differences(program, active)),
    el("p", {}, el("b", {}, summary)),
    div("columns", shiftTable("Grade", preview.grades, titleOf), shiftTable("Outlet", preview.outlets, (outlet) => `Outlet ${outlet}`)),
    tiles.length > 0 && note(tiles.length < preview.changed ? `The latest ${tiles.length} that change:` : "Those that change:"),
    div("tiles", ...tiles),
  ];
  return dialog(heading, content, {
    isWide: true,
    confirm: "Apply to the line",
    deed: async () => {
      const { name, version } = await apply(preview.replaces);
      toast(`The line now sorts by ${name}, version ${version}.`);
    },
  });
}
