// One fruit: all its views, its measures and the reason for its grade, and "this one is wrong".

import { button, dialog, toast } from "./actions.js";
import { get, send } from "./api.js";
import { boxEditor } from "./box-editor.js";
import { div, el, facts, field, fill, note, select } from "./dom.js";
import { draw } from "./picture.js";
import { caption, figure, gradeTitle, time } from "./words.js";

/** @import { Detail, Found, Fruit, Measures, Program } from "./types.js" */

/** @param {Measures} measures */
function measured({ form, colour, stem, stemAngleDeg, skinSeen, defects, stages }) {
  const blemishes = defects.map(
    ({ kind, areaMm2, lengthMm }) => `${kind ?? "defect"} ${figure(areaMm2 / 100, 2)} cm², ${figure(lengthMm)} mm long`,
  );
  const votes = Object.entries(stages).map(([stage, share]) => `${stage} ${figure(100 * share)}%`);
  return facts([
    ["Size", `${figure(form.diameterMm, 1)} mm across, ${figure(form.lengthMm)} mm long, ${figure(form.weightG)} g`],
    ["Bend", figure(form.bendPercent, 0, "%")],
    ["Colour", `hue ${figure(colour.hueDeg)}°, blush ${[`${figure(colour.blushPercent)}%`, ...votes].join("; ")}`],
    ["Stalk", stemAngleDeg === null ? stem : `${stem}, at ${figure(stemAngleDeg)}°`],
    ["Skin seen", figure(100 * skinSeen, 0, "%")],
    ["Blemishes", blemishes.join("; ") || "none"],
  ]);
}

/** @param {Fruit} fruit */
function sorted({ at, lot, lane, carrier, outcome, verdict, echo, isCutShort, programVersion, modelHash }) {
  return facts([
    ["Seen", `${time(at)}, lane ${lane}, carrier ${carrier}, lot id ${lot}`],
    ["Command", `outlet ${verdict.outlet}, turn ${figure(verdict.turnDeg, 0, "°")}${isCutShort ? ", cut short by the deadline" : ""}`],
    ["PLC's echo", echo === null ? "none" : `outlet ${(echo >>> 12) & 31}`],
    ["Counted as", caption(outcome)],
    ["Sorted by", `program version ${programVersion}, model ${modelHash.slice(0, 12)}`],
  ]);
}

/**
 * @param {Detail} detail
 * @param {Program} program for the grades' titles
 */
function correct({ fruit, views, correction, grades }, program) {
  /** @type {Map<number, Found[]>} */
  const edited = new Map(Object.entries(correction?.boxes ?? {}).map(([view, boxes]) => [Number(view), boxes]));
  const grade = select("grade", [["", "The grade was right"], ...grades.map((name) => [name, gradeTitle(name, program)])], correction?.grade ?? "");
  const remark = el("input", { name: "note", maxLength: 400, value: correction?.note ?? "" });
  const [picture, tools] = [div(""), div("")];
  const tabs = views.map((_, i) => button(`View ${i + 1}`, () => edit(i + 1)));
  const markTabs = () => tabs.forEach((tab, i) => (tab.textContent = `View ${i + 1}${edited.has(i + 1) ? " ✓" : ""}`));

  /** @param {number} number */
  function edit(number) {
    tabs.forEach((tab, i) => (tab.ariaPressed = `${i + 1 === number}`));
    const view = views[number - 1];
    const editor = boxEditor(view, edited.get(number) ?? view.drawing.boxes, (boxes) => {
      edited.set(number, boxes);
      markTabs();
    });
    fill(picture, editor.canvas);
    fill(tools, editor.tools);
  }

  if (views.length) edit(1);
  markTabs();
  const side = div("stack", note(fruit.verdict.why), field("The right grade", grade), div("row", ...tabs), tools, field("Note", remark));
  return dialog(`Correct fruit ${fruit.id}`, [div("columns", picture, side)], {
    isWide: true,
    confirm: "Save the correction",
    deed: () =>
      send(
        `fruit/${fruit.id}/correction`,
        {
          grade: grade.value || null,
          note: remark.value,
          views: [...edited].map(([view, boxes]) => ({ view, boxes: boxes.map(({ label, box }) => ({ label, box })) })),
        },
        "PUT",
      ),
  });
}

/**
 * @param {number} id
 * @param {Program} program for the grades' titles
 */
export async function showDetail(id, program) {
  const content = div("");
  /** @type {Detail} */
  let detail;

  async function refresh() {
    detail = await get(`fruit/${id}`);
    const { fruit, views, correction } = detail;
    const canvases = views.map((view, i) => {
      const canvas = el("canvas", { role: "img", ariaLabel: `View ${i + 1}, camera ${view.drawing.camera}` });
      draw(canvas, view, { hasArrows: true, boxes: correction?.boxes[i + 1] });
      return canvas;
    });
    const rightly = correction?.grade ? `should be ${gradeTitle(correction.grade, program)}` : "boxes redrawn";
    withdraw.hidden = !correction;
    fill(
      content,
      el("p", {}, el("b", {}, fruit.verdict.why)),
      correction && el("p", {}, `✎ Corrected by ${correction.author}, ${time(correction.at)}: ${rightly}. ${correction.note}`),
      views.length ? div("views", ...canvases) : note("No pictures of this fruit are kept."),
      div("columns", fruit.measures && measured(fruit.measures), sorted(fruit)),
    );
  }

  const wrong = button("This one is wrong", async () => {
    if (await correct(detail, program)) toast("The correction is kept for the next training.");
    await refresh();
  });
  const withdraw = button("Withdraw the correction", () => send(`fruit/${id}/correction`, {}, "DELETE").then(refresh));
  await refresh();
  dialog(`Fruit ${id}`, [content], { isWide: true, extras: [withdraw, wrong] });
}
