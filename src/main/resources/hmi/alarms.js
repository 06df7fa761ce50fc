// Alarms: those that stand, with cause and remedy, and their history.

import { button } from "./actions.js";
import { poll, repeat, send } from "./api.js";
import { card, div, el, fill, note, redrawer, table } from "./dom.js";
import { caption, time } from "./words.js";

/** @import { Alarm, Stage } from "./types.js" */

const HISTORY_MS = 2000;

/** @param {Alarm} alarm */
const tag = ({ severity, clearedAt }) => el("span", { className: `tag ${clearedAt ? "" : severity}` }, clearedAt ? "Cleared" : caption(severity));

/** @param {Alarm} alarm */
const cause = (alarm) => `${alarm.lane ? `Lane ${alarm.lane}: ` : ""}${alarm.cause}${alarm.times > 1 ? ` (${alarm.times} times)` : ""}`;

/** @param {Alarm} alarm */
const acknowledged = ({ acknowledgedAt, acknowledgedBy }) => (acknowledgedAt ? `${acknowledgedBy}, ${time(acknowledgedAt)}` : "");

/** @param {Stage} stage */
export function showAlarms({ main, left, onStatus }) {
  const [standing, history] = [div("stack"), div("")];
  /** @type {Map<number, HTMLElement>} */
  const causes = new Map();
  let before = "";
  let oldest = 0;

  /** @param {number[]} ids */
  const acknowledge = (ids) => send("alarms/acknowledge", { ids });

  /** @param {Alarm} alarm */
  function entry(alarm) {
    const text = el("b", {});
    causes.set(alarm.id, text);
    const action = acknowledged(alarm) ? el("small", {}, `Acknowledged by ${acknowledged(alarm)}`) : button("Acknowledge", () => acknowledge([alarm.id]));
    const heading = div("row spread", el("span", {}, tag(alarm), ` Raised ${time(alarm.raisedAt)}`), action);
    return el("section", { className: "card" }, heading, el("p", {}, text), el("p", {}, alarm.remedy));
  }

  const showStanding = redrawer(standing, (/** @type {Alarm[]} */ alarms) => {
    causes.clear();
    const all = button("Acknowledge all", () => acknowledge(alarms.map((alarm) => alarm.id)));
    all.hidden = alarms.filter((alarm) => !alarm.acknowledgedAt).length < 2;
    return [div("card row spread", el("h2", {}, alarms.length ? "Standing alarms" : "No alarm stands"), all), ...alarms.map(entry)];
  });
  onStatus(({ alarms }) => {
    // A cause may hold a count that rises all the time, and must not take the buttons with it.
    showStanding(alarms.map((alarm) => ({ ...alarm, cause: "" })));
    alarms.forEach((alarm) => causes.get(alarm.id)?.replaceChildren(cause(alarm)));
  });

  async function refresh() {
    /** @type {Alarm[]} */
    const alarms = await poll(`alarms?before=${before}`);
    const rows = alarms.map((alarm) => [time(alarm.raisedAt), tag(alarm), cause(alarm), time(alarm.clearedAt), acknowledged(alarm)]);
    fill(history, rows.length ? table(["Raised", "?", "Cause", "?Cleared", "?Acknowledged"], rows) : note("There has been none."));
    oldest = alarms.at(-1)?.id ?? 0;
    older.hidden = oldest <= 1;
    newest.hidden = !before;
  }

  /** @param {string} id */
  function turnTo(id) {
    before = id;
    return refresh();
  }

  const older = button("Older", () => turnTo(`${oldest}`));
  const newest = button("Newest", () => turnTo(""));
  fill(main, standing, card("History", history, div("buttons", newest, older)));
  repeat(left, HISTORY_MS, refresh);
}
