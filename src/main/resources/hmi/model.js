// The model: export what to train on, take a new file in, try it in shadow, and switch.

import { button, dialog, toast } from "./actions.js";
import { fetchOrRefuse, get, repeat, send } from "./api.js";
import { card, div, el, fill, note, redrawer, table } from "./dom.js";
import { draw, drawBox } from "./picture.js";
import { figure, percent, time } from "./words.js";

/** @import { Dispute, Models, Shadow, Stage } from "./types.js" */

const REFRESH_MS = 2000;

/** @param {?string} file */
const nameOf = (file) => file ?? "The config's model";

/** @param {boolean} correctedOnly */
async function download(correctedOnly) {
  const href = URL.createObjectURL(await (await fetchOrRefuse(`dataset.zip?correctedOnly=${correctedOnly}`)).blob());
  el("a", { href, download: "pearsort-dataset.zip" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Dispute} dispute */
function disputed({ lane, picture, onlyLine, onlyShadow }) {
  const canvas = el("canvas", { role: "img", ariaLabel: `A frame of lane ${lane}` });
  draw(canvas, picture, { boxes: [] }).then((pen) => {
    onlyLine.forEach((found) => drawBox(pen, found, { name: `line: ${found.label}`, colour: "#fff" }));
    onlyShadow.forEach((found) => drawBox(pen, found, { name: `shadow: ${found.label}`, colour: "#7fd4ff" }));
  });
  return canvas;
}

/** @param {?Shadow} shadow */
function comparison(shadow) {
  if (!shadow) return [el("h2", {}, "Shadow"), note("No model runs in shadow. One that does sees a sample of the frames, and decides nothing.")];
  const { file, frames, framesInDispute, labels, examples } = shadow;
  const rows = labels.map(({ label, both, onlyLine, onlyShadow }) => [label, figure(both), figure(onlyLine), figure(onlyShadow)]);
  return [
    el("h2", {}, `In shadow: ${file}`),
    el("p", {}, `It disagrees with the line's model on ${figure(framesInDispute)} of ${figure(frames)} frames (${percent((100 * framesInDispute) / (frames || 1))}).`),
    table(["Found", ">By both", ">By the line only", ">By the shadow only"], rows),
    div("disputes", ...examples.map(disputed)),
  ];
}

/** @param {Stage} stage */
export function showModel({ main, left }) {
  const [files, stock, shadow, history] = [div(""), note(""), div("card"), div("")];

  /** @param {?string} file */
  const switchTo = (file) =>
    dialog(`Switch to ${file ?? "the config's model"}?`, [note("The line sorts on meanwhile, and you can switch back.")], {
      confirm: "Switch",
      deed: () => send("models/switch", { file }).then(show),
    });

  const showFiles = redrawer(files, (/** @type {[string[], ?string, ?string]} */ [names, active, inShadow]) => {
    const rows = [null, ...names].map((file) => {
      const trial = file && button(file === inShadow ? "Stop shadow" : "Shadow", () => send("models/shadow", { file: file === inShadow ? null : file }).then(show));
      return [nameOf(file), div("buttons", trial, file === active ? el("span", { className: "tag" }, "In use") : button("Switch", () => switchTo(file)))];
    });
    return [table(["File", ""], rows)];
  });
  const showShadow = redrawer(shadow, comparison);

  /** @param {Models} models */
  function show(models) {
    showFiles([models.files, models.history[0].file, models.shadow?.file ?? null]);
    showShadow(models.shadow);
    stock.textContent = `${figure(models.dataset.corrected)} corrected fruit, and the ${figure(models.dataset.unsure)} views of which the model was least sure.`;
    const rows = models.history.map(({ at, author, file, hash }) => [time(at), author, nameOf(file), hash.slice(0, 12)]);
    fill(history, table(["When", "Who", "Model", "?Hash"], rows));
  }

  const chooser = el("input", { type: "file", accept: ".onnx", ariaLabel: "An ONNX file" });
  const upload = button("Upload", async () => {
    const file = chooser.files?.[0];
    if (file) show(await send(`models/${encodeURIComponent(file.name)}`, file, "PUT"));
    else toast("Choose an ONNX file first.");
  });
  const exports = div("buttons", button("Download the dataset", () => download(false)), button("Corrections only", () => download(true)));
  const training = card("To train on", stock, note("Unzip the download, and give its folder to pearsort train --data."), exports);
  fill(main, div("columns", card("Models", files, div("buttons", chooser, upload)), training), shadow, card("History", history));
  repeat(left, REFRESH_MS, async () => show(await get("models")));
}
