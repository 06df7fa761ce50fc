// The overview: the figures that matter, each lane's live picture, trends and the open lot's pack-out.

import { button } from "./actions.js";
import { poll, repeat } from "./api.js";
import { bars, histogram, trend } from "./charts.js";
import { card, div, el, fill, note } from "./dom.js";
import { draw } from "./picture.js";
import { caption, figure, gradeTitle, percent } from "./words.js";

/** @import { Flow, Snapshot, Stage, Status } from "./types.js" */

const PICTURE_MS = 100;
const TREND_MS = 5000;
/** Less time in hand than this is a few network hiccups from a late word. */
const LEAST_IN_HAND_SECONDS = 0.1;
/** @type {Record<string, string>} */
const STATE_CLASSES = { degraded: "warning", fault: "fault" };

/** @param {Status} status */
function figures({ flow, report }) {
  const isTight = (flow.secondsInHand ?? Infinity) < LEAST_IN_HAND_SECONDS;
  return [
    ["Fruit a second", figure(flow.fruitPerSecond, 1)],
    ["Cup fill", percent(flow.cupFillPercent)],
    ["Doubles", percent(flow.doublesPercent)],
    ["Time in hand", figure(flow.secondsInHand, 2, " s"), isTight ? "warning" : ""],
    ["Lot, graded", figure(report.graded.kg, report.graded.kg < 100 ? 1 : 0, " kg")],
    ["Lot, packed", percent(report.graded.fruit ? report.packed.percent : null)],
  ].map(([name, value, className = ""]) => div("card", el("small", {}, name), el("b", { className }, value)));
}

/**
 * @param {Stage} stage
 * @param {number} number
 */
function laneCard({ left, status, onStatus }, number) {
  const state = el("span", {});
  const flow = el("small", {});
  const why = el("p", {});
  const canvas = el("canvas", { width: 1280, height: 448, role: "img", ariaLabel: `Live picture of lane ${number}` });
  let [camera, cameras, frame] = [1, 1, 0];
  const next = button("Camera 1", () => {
    camera = (camera % cameras) + 1;
    frame = 0;
    next.textContent = `Camera ${camera}`;
  });
  next.hidden = true;
  const made = div("card", div("row spread", el("h2", {}, `Lane ${number} `, state), flow, next), canvas, why);
  onStatus(({ lanes }) => {
    const lane = lanes[number - 1];
    if (!lane) return location.reload();
    Object.assign(state, { className: `tag ${STATE_CLASSES[lane.state] ?? ""}`, textContent: caption(lane.state) });
    why.textContent = lane.note;
    made.classList.toggle("silent", ["fault", "stopped"].includes(lane.state));
    const { fruitPerSecond, cupFillPercent, doublesPercent, secondsInHand } = lane.flow;
    flow.textContent = `${figure(fruitPerSecond, 1)}/s · fill ${figure(cupFillPercent, 0, "%")} · doubles ${figure(doublesPercent, 0, "%")} · ${figure(secondsInHand, 2)} s in hand`;
  });
  repeat(left, PICTURE_MS * Math.ceil(status().lanes.length / 2), async () => {
    if (made.getBoundingClientRect().top > innerHeight) return;
    /** @type {?{frame: number, cameras: number, picture: Snapshot}} */
    const live = await poll(`lanes/${number}/picture?camera=${camera}&unless=${frame}`);
    if (!live) return;
    ({ frame, cameras } = live);
    next.hidden = cameras < 2;
    await draw(canvas, live.picture, { hasArrows: true, titleOf: (grade) => gradeTitle(grade, status().program.program) });
  });
  return made;
}

/** @param {{stepSeconds: number, steps: Flow[]}} history */
function trends({ stepSeconds, steps }) {
  const minutes = [2, 10, 30, 60].find((span) => span * 60 >= steps.length * stepSeconds) ?? 60;
  /** @type {[string, keyof Flow, number][]} */
  const shown = [
    ["Fruit a second", "fruitPerSecond", 10],
    ["Packed, % of graded", "packedPercent", 100],
    ["Fallback, % of fruit", "fallbackPercent", 25],
    ["Time in hand, s", "secondsInHand", 1],
  ];
  const charts = shown.map(([title, key, top]) => trend(title, steps.map((step) => step[key]), (minutes * 60) / stepSeconds, top));
  return card(`The last ${minutes} minutes`, div("trends", ...charts));
}

/** @param {Status} status */
function packOut({ report }) {
  /** @type {Map<string, number>} */
  const outside = new Map();
  report.others.forEach(({ key, fruit }) => outside.set(key, (outside.get(key) ?? 0) + fruit));
  const others = [...outside].map(([outcome, carriers]) => `${figure(carriers)} ${outcome}`).join(", ");
  return [
    card("Pack-out by grade", bars(report.grades), others && note(`Beside these: ${others}`)),
    el("section", { className: "card", id: "outlets" }, el("h2", {}, "By outlet"), bars(report.outlets)),
    card("Diameter, from mm", histogram(report.sizes)),
  ];
}

/** @param {Stage} stage */
export function showOverview(stage) {
  const { lanes } = stage.status();
  const [top, history, side] = [div("figures"), div(""), div("stack")];
  const pictures = div(lanes.length > 1 ? "lanes many" : "lanes", ...lanes.map((lane) => laneCard(stage, lane.number)));
  fill(stage.main, top, div("overview", div("stack", pictures, history), side));
  stage.onStatus((status) => {
    fill(top, ...figures(status));
    fill(side, ...packOut(status));
  });
  repeat(stage.left, TREND_MS, async () => fill(history, trends(await poll("trend"))));
}
