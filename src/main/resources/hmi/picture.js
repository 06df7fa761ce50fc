// Draws a picture with its boxes, verdicts and stem arrows.

import { get } from "./api.js";
import { el } from "./dom.js";

/** @import { Found, Mark, Snapshot } from "./types.js" */

/** Canvases have this many pixels for each of the picture's, so that lines and letters are sharp. */
const SHARPNESS = 2;
const PARTS = ["pear", "stem", "calyx"];
const BLEMISH = "#ff7a5c";
const ARROW_PIXELS = 34;

/** @param {Snapshot} snapshot */
export async function decode(snapshot) {
  const image = new Image();
  image.src = `data:image/jpeg;base64,${snapshot.jpeg}`;
  await image.decode();
  return image;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} image
 */
export function begin(canvas, image) {
  canvas.width = image.width * SHARPNESS;
  canvas.height = image.height * SHARPNESS;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(SHARPNESS, SHARPNESS);
  pen.drawImage(image, 0, 0);
  pen.textBaseline = "top";
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x: number, y: number, size: number, ground: string, ink: string}} style x is its middle
 */
function label(pen, text, { x, y, size, ground, ink }) {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  const width = pen.measureText(text).width + 6;
  const left = Math.max(0, Math.min(pen.canvas.width / SHARPNESS - width, x - width / 2));
  pen.fillStyle = ground;
  pen.fillRect(left, Math.max(0, y), width, size + 4);
  pen.fillStyle = ink;
  pen.fillText(text, left + 3, Math.max(0, y) + 2.5);
}

/**
 * Blemishes are named as well as coloured.
 * @param {CanvasRenderingContext2D} pen
 * @param {Found} found
 * @param {{name?: string, isChosen?: boolean, colour?: string}} [style]
 */
export function drawBox(pen, { label: kind, box: [x0, y0, x1, y1] }, { name, isChosen, colour } = {}) {
  const isBlemish = !PARTS.includes(kind);
  pen.strokeStyle = colour ?? (isBlemish ? BLEMISH : "#d5d8dc");
  pen.lineWidth = isChosen ? 2.5 : isBlemish || colour ? 1.4 : 1;
  pen.strokeRect(x0, y0, x1 - x0, y1 - y0);
  if (name || isBlemish) label(pen, name ?? kind, { x: (x0 + x1) / 2, y: y0 - 14, size: 9, ground: pen.strokeStyle, ink: "#000" });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark} mark
 */
function drawArrow(pen, { x, y, stemAngleDeg }) {
  if (stemAngleDeg === null) return;
  pen.save();
  pen.translate(x, y);
  pen.rotate((-stemAngleDeg * Math.PI) / 180);
  const arrow = new Path2D(`M0 0H${ARROW_PIXELS}m-7 -5l7 5l-7 5`);
  Object.assign(pen, { strokeStyle: "#000a", lineWidth: 3.2, lineCap: "round", lineJoin: "round" }).stroke(arrow);
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 1.5 }).stroke(arrow);
  pen.restore();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Snapshot} snapshot
 * @param {{boxes?: Found[], hasArrows?: boolean, titleOf?: (grade: string) => string}} [options] with titles, verdicts are written in
 */
export async function draw(canvas, snapshot, { boxes = snapshot.drawing.boxes, hasArrows, titleOf } = {}) {
  const pen = begin(canvas, await decode(snapshot));
  boxes.forEach((found) => drawBox(pen, found));
  for (const mark of snapshot.drawing.marks) {
    if (hasArrows) drawArrow(pen, mark);
    if (!titleOf) continue;
    const [sign, ground, ink] = mark.doNotPack ? ["✕ ", "#000", "#fff"] : ["", "#f2f3f4", "#000"];
    label(pen, `${sign}${titleOf(mark.grade)} → ${mark.outlet}`, { x: mark.x, y: snapshot.drawing.height - 19, size: 13, ground, ink });
  }
  return pen;
}

/**
 * A fruit's most telling view. It reaches the store a moment after the fruit reaches the journal.
 * @param {number} fruit
 */
export function thumbnail(fruit) {
  const canvas = el("canvas", { width: 448, height: 448, role: "img", ariaLabel: `Fruit ${fruit}` });
  const load = async () => {
    /** @type {Snapshot} */
    const view = await get(`fruit/${fruit}/picture`);
    await draw(canvas, view, { boxes: view.drawing.boxes.filter((found) => !PARTS.includes(found.label)) });
  };
  const giveUp = () => {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { font: "40px system-ui", fillStyle: "#bbb", textAlign: "center" }).fillText("No picture kept", 224, 236);
  };
  load().catch(() => setTimeout(() => load().catch(giveUp), 700));
  return canvas;
}
