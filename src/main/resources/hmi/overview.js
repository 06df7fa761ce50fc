/**
 * @typedef {{carrier: number, grade: string, outlet: number, turnDeg: ?number, diameterMm: ?number, why: string}} Fruit
 * @typedef {{number: number, state: string, note: string, outlets: Record<string, number>, empties: number, recent: Fruit[]}} Lane
 * @typedef {{class: string, kind?: string, box: [number, number, number, number]}} Detection
 * @typedef {{width: number, height: number, jpeg: string, detections: Detection[]}} Sight
 */

const REFRESH_MS = 100;
const PATIENCE_MS = 1500;
/** @type {Record<string, string>} */
const BOX_COLOURS = { stem: "#7fe3ff", calyx: "#e0b0ff", defect: "#ff6a50" };

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children strings stay text
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} path */
function ask(path) {
  return fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
}

/** @param {number} laneNumber */
function sectionOf(laneNumber) {
  const main = find(document, "main", HTMLElement);
  while (main.children.length < laneNumber) {
    main.append(find(document, "#lane", HTMLTemplateElement).content.cloneNode(true));
  }
  return find(main, `section:nth-child(${laneNumber})`, HTMLElement);
}

/** @param {Fruit} fruit */
function rowOf(fruit) {
  const size = fruit.diameterMm === null ? "–" : `${fruit.diameterMm} mm`;
  const turn = fruit.turnDeg === null ? "–" : `${fruit.turnDeg}°`;
  const cells = [`${fruit.carrier}`, `${fruit.outlet}`, size, turn, fruit.why];
  const row = element("tr", ...cells.map((text) => element("td", text)));
  row.dataset.grade = fruit.grade;
  return row;
}

/** @param {Lane} lane */
async function showLane(lane) {
  const section = sectionOf(lane.number);
  find(section, ".name", HTMLElement).textContent = `Lane ${lane.number}`;
  find(section, ".note", HTMLElement).textContent = lane.note;
  const state = find(section, ".state", HTMLElement);
  state.textContent = state.dataset.state = lane.state;
  const counts = Object.entries(lane.outlets).map(([outlet, count]) => [`Outlet ${outlet}`, count]);
  find(section, ".outlets", HTMLElement).replaceChildren(
    ...[...counts, ["Empty", lane.empties]].map(([name, count]) =>
      element("div", element("dt", `${name}`), element("dd", `${count}`)),
    ),
  );
  find(section, "tbody", HTMLElement).replaceChildren(...lane.recent.map(rowOf));

  // Each picture costs the daemon a JPEG, so only those on the screen are asked for.
  const { top, bottom } = section.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight) return;
  const answer = await ask(`api/lanes/${lane.number}/picture`);
  if (answer.ok) await draw(find(section, "canvas", HTMLCanvasElement), await answer.json());
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Sight} sight
 */
async function draw(canvas, sight) {
  const picture = new Image();
  picture.src = `data:image/jpeg;base64,${sight.jpeg}`;
  await picture.decode();
  canvas.width = sight.width;
  canvas.height = sight.height;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.drawImage(picture, 0, 0);
  pen.font = "12px system-ui, sans-serif";
  pen.lineWidth = 1.5;
  pen.shadowColor = "#000";
  pen.shadowBlur = 3;
  for (const found of sight.detections) {
    const [x0, y0, x1, y1] = found.box;
    pen.strokeStyle = pen.fillStyle = BOX_COLOURS[found.class] ?? "#fff";
    pen.strokeRect(x0, y0, x1 - x0, y1 - y0);
    if (found.class !== "pear") pen.fillText(found.kind ?? found.class, x1 + 3, Math.max(12, y0 + 9));
  }
}

/** @param {boolean} isLost */
function showLost(isLost) {
  find(document, "#lost", HTMLElement).hidden = !isLost;
  document.body.classList.toggle("stale", isLost);
}

async function refresh() {
  try {
    /** @type {Lane[]} */
    const lanes = await (await ask("api/lanes")).json();
    await Promise.all(lanes.map(showLane));
    showLost(false);
  } catch {
    showLost(true);
  }
  setTimeout(refresh, REFRESH_MS);
}

refresh();
