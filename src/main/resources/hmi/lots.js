// Lots: start and end them, and get their reports.

import { button, dialog, toast } from "./actions.js";
import { poll, repeat, send } from "./api.js";
import { bars } from "./charts.js";
import { card, div, el, facts, field, fill, note, redrawer, table } from "./dom.js";
import { figure, lotTitle, percent, time } from "./words.js";

/** @import { Lot, LotSummary, Stage } from "./types.js" */

const LIST_MS = 1500;
const IN_FLIGHT = "The belt can run on. Fruit that a camera has seen already stay with their lot.";
const USES_DECIMAL_COMMA = (1.5).toLocaleString().includes(",");

/** @param {Lot} running */
function start(running) {
  const name = el("input", { name: "name", required: true, maxLength: 80 });
  const grower = el("input", { name: "grower", maxLength: 80 });
  const remark = el("input", { name: "note", maxLength: 400 });
  const content = [note(running.name ? `This ends ${running.name}. ${IN_FLIGHT}` : ""), field("Name", name), field("Grower", grower), field("Note", remark)];
  return dialog("Start a lot", content, {
    confirm: "Start",
    deed: () => send("lots", { name: name.value, grower: grower.value, note: remark.value }).then((lot) => toast(`${lot.name} has started.`)),
  });
}

/** @param {Lot} lot */
const end = (lot) => dialog(`End ${lot.name}?`, [note(IN_FLIGHT)], { confirm: "End", deed: () => send(`lots/${lot.id}/end`, {}) });

/** @param {Lot} lot */
const downloads = ({ id }) => [
  el("a", { className: "button", href: `api/lots/${id}/report.html`, target: "_blank" }, "Report"),
  el("a", { className: "button", href: `api/lots/${id}/report.csv?decimalComma=${USES_DECIMAL_COMMA}`, download: "" }, "CSV"),
];

/** @param {LotSummary} summary */
const row = ({ lot, isFinal, fruit, kg, packedPercent }) => [
  div("", el("b", {}, lotTitle(lot)), " ", !isFinal && el("span", { className: "tag" }, "Closing"), div("soft", lot.grower)),
  time(lot.startedAt),
  time(lot.endedAt),
  figure(fruit),
  figure(kg, 1),
  percent(packedPercent),
  div("buttons", ...downloads(lot)),
];

/** @param {Stage} stage */
export function showLots({ main, left, onStatus }) {
  const [running, reasons, list] = [div("card"), div(""), div("")];
  const totals = el("span", {});
  const search = el("input", { type: "search", maxLength: 80, placeholder: "Lot or grower", ariaLabel: "Search", oninput: refresh });

  const showRunning = redrawer(running, (/** @type {Lot} */ lot) => [
    el("h2", {}, lot.name ? `Running: ${lot.name}` : "No lot is running"),
    facts([["Grower", lot.grower], ["Note", lot.note], ["Since", `${time(lot.startedAt)} ${lot.startedBy && `(${lot.startedBy})`}`], ["So far", totals]]),
    div("buttons", button("Start a lot", () => start(lot), "main"), lot.name && button("End this lot", () => end(lot)), ...downloads(lot)),
  ]);
  const showList = redrawer(list, (/** @type {LotSummary[]} */ ended) => [
    ended.length ? table(["Lot", "?Started", "?Ended", "?>Fruit", ">kg", "?>Packed", ""], ended.map(row)) : note("None."),
    ended.length >= 49 && note("These are the latest; search for older ones."),
  ]);

  async function refresh() {
    /** @type {LotSummary[]} */
    const lots = await poll(`lots?text=${encodeURIComponent(search.value)}`);
    showList(lots.filter(({ lot }) => lot.endedAt));
  }

  onStatus(({ report }) => {
    showRunning(report.lot);
    totals.textContent = `${figure(report.graded.fruit)} fruit, ${figure(report.graded.kg, 1)} kg, ${percent(report.packed.percent)} packed`;
    fill(reasons, bars([...report.reasons].sort((a, b) => b.fruit - a.fruit).slice(0, 6)));
  });
  const earlier = div("card", div("row spread", el("h2", {}, "Earlier lots"), search), list);
  fill(main, div("columns", running, card("Its main reasons for a lower grade", reasons)), earlier);
  repeat(left, LIST_MS, refresh);
}
