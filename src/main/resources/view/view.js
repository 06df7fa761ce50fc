/**
 * @typedef {{travel: string, mmPerPixel: number, datumPixel: number, pitchMm: number}} Aim
 * @typedef {{width: number, height: number, jpeg: string, focus: ?number, leastFocus: number, histogram: number[],
 *   levels: {brightest: number, clipped: number}, roi: number[], aim: ?Aim, advice: string}} Snapshot
 * @typedef {{fault: string, framesASecond: number, lost: number, snapshot: ?Snapshot}} State
 */

const PAUSE_MS = 80;
const DRAWN_WIDTH = 1376;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const pen = (id) => /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (element(id)).getContext("2d"));
/** @param {string} id @param {string} text */
const say = (id, text) => { element(id).textContent = text; };

let bestFocus = 0;
let size = { width: 0, height: 0 };

/** @param {Snapshot} snapshot */
async function drawPicture(snapshot) {
  const image = new Image();
  image.src = `data:image/jpeg;base64,${snapshot.jpeg}`;
  await image.decode();
  const g = pen("picture");
  const zoom = DRAWN_WIDTH / snapshot.width;
  g.canvas.width = DRAWN_WIDTH;
  g.canvas.height = Math.round(snapshot.height * zoom);
  g.scale(zoom, zoom);
  g.drawImage(image, 0, 0, snapshot.width, snapshot.height);
  g.lineWidth = 2 / zoom;
  if (snapshot.aim) {
    drawAim(g, snapshot.aim, snapshot.roi);
  }
}

/** @param {CanvasRenderingContext2D} g @param {Aim} aim @param {number[]} roi */
function drawAim(g, aim, [x0, y0, x1, y1]) {
  g.strokeStyle = "#58b0ff";
  g.strokeRect(x0, y0, x1 - x0, y1 - y0);
  g.strokeStyle = "#ffe030";
  const isLevel = aim.travel === "RIGHT" || aim.travel === "LEFT";
  const pitch = aim.pitchMm / aim.mmPerPixel;
  for (let n = -Math.floor(aim.datumPixel / pitch); aim.datumPixel + n * pitch <= (isLevel ? x1 : y1); n++) {
    const at = aim.datumPixel + n * pitch;
    g.setLineDash(n === 0 ? [] : [4 * g.lineWidth, 4 * g.lineWidth]);
    g.beginPath();
    g.moveTo(isLevel ? at : x0, isLevel ? y0 : at);
    g.lineTo(isLevel ? at : x1, isLevel ? y1 : at);
    g.stroke();
  }
}

/** @param {number[]} counts */
function drawHistogram(counts) {
  const g = pen("histogram");
  const { width, height } = g.canvas;
  const most = Math.max(...counts);
  g.clearRect(0, 0, width, height);
  counts.forEach((count, band) => {
    g.fillStyle = band === counts.length - 1 ? "#ff6040" : "#9ab870";
    g.fillRect((band * width) / counts.length, height, width / counts.length - 1, -height * Math.sqrt(count / most));
  });
}

/** @param {State} state */
async function show({ fault, framesASecond, lost, snapshot }) {
  element("picture").classList.toggle("stale", !snapshot);
  say("advice", snapshot ? snapshot.advice : fault);
  if (!snapshot) {
    return;
  }
  await drawPicture(snapshot);
  drawHistogram(snapshot.histogram);
  size = snapshot;
  bestFocus = Math.max(bestFocus, snapshot.focus ?? 0);
  const meter = /** @type {HTMLMeterElement} */ (element("focus-meter"));
  meter.low = snapshot.leastFocus;
  meter.value = snapshot.focus ?? 0;
  say("focus", snapshot.focus?.toFixed(2) ?? "no edges in view");
  say("best", bestFocus.toFixed(2));
  say("exposure", `brightest ${snapshot.levels.brightest}, ${(100 * snapshot.levels.clipped).toFixed(1)}% clipped`);
  const { aim } = snapshot;
  say("datum", aim ? `pixel ${aim.datumPixel}, fruit move ${aim.travel.toLowerCase()}` : "give --config to see it");
  const field = aim ? `, ${Math.round(snapshot.width * aim.mmPerPixel)} × ${Math.round(snapshot.height * aim.mmPerPixel)} mm` : "";
  say("facts", `${snapshot.width} × ${snapshot.height} pixels${field}, ${framesASecond} frames/s, ${lost} lost`);
}

async function follow() {
  try {
    await show(await (await fetch("state", { signal: AbortSignal.timeout(5000) })).json());
  } catch {
    await show({ fault: "pearsort view does not answer; start it again.", framesASecond: 0, lost: 0, snapshot: null });
  }
  setTimeout(follow, PAUSE_MS);
}

element("forget").addEventListener("click", () => { bestFocus = 0; });
element("picture").addEventListener("pointermove", (event) => {
  const { clientWidth, clientHeight } = element("picture");
  const x = Math.floor((event.offsetX / clientWidth) * size.width);
  say("pointer", `x ${x}, y ${Math.floor((event.offsetY / clientHeight) * size.height)}`);
});
follow();

export {};
