// The last fruit, with filters.

import { button } from "./actions.js";
import { get, repeat } from "./api.js";
import { div, el, field, fill, note, select } from "./dom.js";
import { showDetail } from "./fruit-detail.js";
import { thumbnail } from "./picture.js";
import { caption, figure, gradeTitle, lotTitle, time } from "./words.js";

/** @import { Fruit, LotSummary, Stage } from "./types.js" */

const FOLLOW_MS = 2000;
const PAGE = 24;
const CAUSES = ["rot", "scab", "bruising", "skin defects", "elongated defects", "diameter", "stalk", "More than one fruit"];
const OUTCOMES = ["graded", "fallback", "outage", "unconfirmed", "test"];

/**
 * @param {string} name
 * @param {string[][]} options
 */
const filter = (name, options) => field(caption(name), select(name, [["", "All"], ...options]));

/** @param {Stage} stage */
export function showFruit({ main, left, status }) {
  const { lanes, program } = status();
  const grid = div("tiles");
  const ending = note("");
  /** @type {Map<number, HTMLElement>} */
  let tiles = new Map();
  /** @type {?number} */
  let next = null;
  let isFollowing = true;
  let asked = 0;

  /** @param {Fruit} fruit */
  function tile({ id, at, lane, verdict, measures }) {
    const size = measures ? `${figure(measures.form.diameterMm)}mm ` : "";
    const title = gradeTitle(verdict.grade, program.program);
    const made = button("", () => showDetail(id, program.program), "tile");
    const why = verdict.why.startsWith(`${title}: `) ? verdict.why.slice(title.length + 2) : verdict.why;
    const heading = el("b", {}, `${verdict.doNotPack ? "✕ " : ""}${title} → ${verdict.outlet}`);
    fill(made, thumbnail(id), el("span", {}, heading, why, el("small", {}, `${size}L${lane} ${time(at)}`)));
    return made;
  }

  /** @param {?number} before null for the newest */
  async function load(before) {
    const query = new URLSearchParams([...new FormData(filters)].map(([name, value]) => [name, String(value)]));
    const mine = ++asked;
    /** @type {{fruit: Fruit[], next: ?number}} */
    const page = await get(`fruit?${query}&limit=${PAGE}&before=${before ?? ""}`);
    // The user may have put a finger on a tile, or changed a filter, meanwhile.
    if (mine !== asked) return;
    const found = page.fruit.map((fruit) => /** @type {const} */ ([fruit.id, tiles.get(fruit.id) ?? tile(fruit)]));
    tiles = new Map(before === null ? found : [...tiles, ...found]);
    next = page.next;
    fill(grid, ...tiles.values());
    older.hidden = next === null;
    ending.textContent = page.fruit.length ? "" : next === null ? "No fruit match." : "None among these 100,000 fruit.";
  }

  /** @param {boolean} wanted */
  function follow(wanted) {
    isFollowing = wanted;
    asked++;
    live.ariaPressed = `${wanted}`;
    live.textContent = wanted ? "Following the line" : "Paused: follow again";
  }

  const live = button("", () => follow(!isFollowing));
  const older = button("Older fruit", () => {
    follow(false);
    return load(next);
  });
  const lots = filter("lot", []);
  const grades = [...program.program.standard.map((grade) => grade.name), "reject", "fallback"];
  const filters = el(
    "form",
    { className: "card row", onchange: () => load(null), onsubmit: (event) => event.preventDefault() },
    lots,
    filter("lane", lanes.map((lane) => [`${lane.number}`])),
    filter("grade", grades.map((grade) => [grade, gradeTitle(grade, program.program)])),
    filter("outlet", Array.from({ length: 31 }, (_, i) => [`${i + 1}`])),
    filter("why", CAUSES.map((cause) => [cause, caption(cause)])),
    filter("outcome", OUTCOMES.map((outcome) => [outcome, caption(outcome)])),
    filter("corrected", [["true", "Only these"]]),
    live,
  );
  grid.onpointerdown = () => follow(false);
  follow(true);
  fill(main, filters, grid, ending, div("row", older));
  get("lots").then((/** @type {LotSummary[]} */ all) =>
    lots.lastElementChild?.append(...all.map(({ lot }) => el("option", { value: `${lot.id}` }, lotTitle(lot).slice(0, 24)))),
  );
  repeat(left, FOLLOW_MS, async () => (isFollowing ? load(null) : undefined));
}
