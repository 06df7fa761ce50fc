// Figures and names as people read them.

/** @import { Lot, Program } from "./types.js" */

/**
 * @param {?number} value
 * @param {number} decimals
 */
export const figure = (value, decimals = 0, unit = "") =>
  value === null
    ? "–"
    : value.toLocaleString(undefined, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) + unit;

/** @param {?number} value */
export const percent = (value) => figure(value, 1, "%");

/** @param {?string} iso */
export function time(iso) {
  if (!iso) return "";
  const date = new Date(iso);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, { dateStyle: isToday ? undefined : "medium", timeStyle: "medium", hourCycle: "h23" });
}

/** @param {string} word such as "not_seen" */
export const caption = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");

/**
 * @param {string} grade
 * @param {Program[]} programs
 */
export const gradeTitle = (grade, ...programs) =>
  programs.flatMap((program) => program.standard).find((rule) => rule.name === grade)?.title ?? caption(grade);

/** @param {Lot} lot */
export const lotTitle = (lot) => lot.name || "No lot";
