// Bars, a histogram and trends, all in grey.

import { div, el, table } from "./dom.js";
import { figure, percent } from "./words.js";

/** @import { Share } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const SIZE_BAND_MM = 5;

/**
 * @param {"width" | "height"} side
 * @param {string} length
 */
function bar(side, length) {
  const made = div("bar");
  made.style[side] = length;
  return made;
}

/** @param {Share[]} shares */
export function bars(shares) {
  const most = Math.max(1, ...shares.map((share) => share.fruit));
  const hasPercent = shares.some((share) => share.percent !== null);
  const rows = shares.map((share) => [
    share.grade ? `${share.grade}: ${share.title}` : share.title,
    bar("width", `${(100 * share.fruit) / most}%`),
    figure(share.fruit),
    hasPercent ? percent(share.percent) : figure(share.kg || null, 1),
  ]);
  return table(["", "", ">Fruit", hasPercent ? ">Share" : ">kg"], rows, "bars");
}

/** @param {Share[]} sizes in order; bands with no fruit are missing */
export function histogram(sizes) {
  const shares = new Map(sizes.map((size) => [Number(size.key), size.percent ?? 0]));
  const most = Math.max(1, ...shares.values());
  const columns = [];
  for (let from = Math.min(50, ...shares.keys()); from <= Math.max(80, ...shares.keys()); from += SIZE_BAND_MM) {
    const share = shares.get(from) ?? 0;
    columns.push(div("", share >= 0.5 && figure(share, 0, "%"), bar("height", `${(66 * share) / most}px`), el("small", {}, `${from}`)));
  }
  return div("histogram", ...columns);
}

/**
 * @param {string} title
 * @param {(?number)[]} values oldest first; null leaves a gap
 * @param {number} steps how many fit across
 * @param {number} leastTop the scale is doubled from here until all fit
 */
export function trend(title, values, steps, leastTop) {
  let top = leastTop;
  while (values.some((value) => (value ?? 0) > top)) top *= 2;
  const points = values.map((value, i) => {
    if (value === null) return "";
    const point = `${steps - values.length + i + 1} ${(98 - (96 * Math.max(0, value)) / top).toFixed(1)}`;
    return (values[i - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
  });
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", points.join(""));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${steps + 0.2} 100`);
  svg.setAttribute("preserveAspectRatio", "none");
  svg.append(path);
  return div("trend", el("span", {}, title), el("small", {}, div("", `${top}`), div("", "0")), svg);
}
