// Redraws the boxes of one view with a finger: drag for a new box, tap to choose one.

import { button } from "./actions.js";
import { div, el, field, note, select } from "./dom.js";
import { begin, decode, drawBox } from "./picture.js";

/** @import { Found, Snapshot } from "./types.js" */

const LABELS = ["rot", "scab", "bruise", "cut", "other", "defect", "pear", "stem", "calyx"];
/** In the picture's pixels: a shorter drag is a tap, and a tap this near a box still hits it. */
const SLACK = 3;

/** @param {Found} found */
const area = ({ box: [x0, y0, x1, y1] }) => (x1 - x0) * (y1 - y0);

/**
 * @param {Snapshot} view
 * @param {Found[]} given
 * @param {(boxes: Found[]) => void} onChange
 */
export function boxEditor(view, given, onChange) {
  const { width, height } = view.drawing;
  const canvas = el("canvas", { className: "box-editor", role: "img", ariaLabel: "The view to draw on" });
  const label = select("label", LABELS.map((name) => [name]));
  const image = decode(view);
  let boxes = structuredClone(given);
  /** @type {Found | undefined} */
  let chosen;
  /** @type {?number[]} */
  let start = null;

  /** @param {Found} [dragged] */
  async function paint(dragged) {
    const pen = begin(canvas, await image);
    for (const found of dragged ? [...boxes, dragged] : boxes) drawBox(pen, found, { name: found.label, isChosen: found === chosen });
  }

  function changed() {
    onChange(boxes);
    paint();
  }

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const frame = canvas.getBoundingClientRect();
    const shares = [(event.clientX - frame.left) / frame.width, (event.clientY - frame.top) / frame.height];
    return shares.map((share, i) => Math.round(Math.max(0, Math.min(1, share)) * [width, height][i]));
  }

  /**
   * @param {number[]} from
   * @param {number[]} to
   * @returns {Found}
   */
  const spanned = ([ax, ay], [bx, by]) => ({
    label: label.value,
    box: [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)],
  });

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    start = pointOf(event);
  };
  canvas.onpointermove = (event) => start && paint(spanned(start, pointOf(event)));
  canvas.onpointerup = (event) => {
    if (!start) return;
    const [x, y] = pointOf(event);
    const drawn = spanned(start, [x, y]);
    const isTap = Math.abs(x - start[0]) < SLACK || Math.abs(y - start[1]) < SLACK;
    start = null;
    if (isTap) {
      const hit = boxes.filter(({ box: [x0, y0, x1, y1] }) => x > x0 - SLACK && x < x1 + SLACK && y > y0 - SLACK && y < y1 + SLACK);
      [chosen] = hit.sort((a, b) => area(a) - area(b));
      if (chosen) label.value = chosen.label;
      paint();
    } else {
      chosen = drawn;
      boxes.push(drawn);
      changed();
    }
  };
  label.onchange = () => {
    if (!chosen) return;
    chosen.label = label.value;
    changed();
  };
  const remove = button("Remove the chosen box", () => {
    if (!chosen) return;
    boxes = boxes.filter((found) => found !== chosen);
    chosen = undefined;
    changed();
  });
  paint();
  const help = note("Drag to draw a box; tap one to rename or remove it. A view with ✓ is trained on, so box everything in it.");
  return { canvas, tools: div("", div("row", field("Label", label), remove, button("This view is right", changed)), help) };
}
