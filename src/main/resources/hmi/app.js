// The frame of every page: navigation, the login, the status poll and what it says when the daemon is gone.

import { button, logIn, sentenceOf, toast } from "./actions.js";
import { showAlarms } from "./alarms.js";
import { Refusal, get, poll, repeat, send } from "./api.js";
import { byId, card, el, fill, redrawer } from "./dom.js";
import { showFruit } from "./fruit.js";
import { showLots } from "./lots.js";
import { showModel } from "./model.js";
import { showOverview } from "./overview.js";
import { showPrograms } from "./programs.js";
import { showUsers } from "./users.js";
import { caption, lotTitle, time } from "./words.js";

/** @import { Alarm, Session, Stage, Status } from "./types.js" */

const STATUS_MS = 400;
const SESSION_MS = 10_000;
/** @type {Map<string, (stage: Stage) => void>} */
const PAGES = new Map([
  ["overview", showOverview],
  ["fruit", showFruit],
  ["alarms", showAlarms],
  ["programs", showPrograms],
  ["lots", showLots],
  ["model", showModel],
  ["users", showUsers],
]);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));
/** @type {?Status} */
let latest = null;
/** @type {((status: Status) => void)[]} */
let listeners = [];
let page = new AbortController();
let isLockedOut = false;

function leavePage() {
  page.abort();
  page = new AbortController();
  listeners = [];
  fill(main);
}

function showPage() {
  const name = PAGES.has(location.hash.slice(1)) ? location.hash.slice(1) : "overview";
  fill(nav, ...[...PAGES.keys()].map((key) => el("a", { href: `#${key}`, ariaCurrent: key === name ? "page" : null }, caption(key))));
  const first = latest;
  if (!first) return;
  leavePage();
  const status = () => latest ?? first;
  const own = listeners;
  PAGES.get(name)?.({
    main,
    left: page.signal,
    status,
    onStatus: (listener) => {
      own.push(listener);
      listener(status());
    },
  });
}

/** @param {Alarm[]} alarms */
function alarmLink(alarms) {
  const lasting = alarms.filter((alarm) => !alarm.clearedAt);
  const [worst] = lasting;
  if (!worst) {
    return el("a", { href: "#alarms" }, alarms.length ? `△ ${alarms.length} cleared, not acknowledged` : "No alarms");
  }
  const more = lasting.length > 1 ? `${lasting.length} alarms. ` : "";
  return el("a", { href: "#alarms", className: worst.severity }, `${more}${worst.lane ? `Lane ${worst.lane}: ` : ""}${worst.cause}`);
}

const showContext = redrawer(byId("context"), (/** @type {[string, string, Alarm[]]} */ [lot, program, alarms]) => [
  el("a", { href: "#lots" }, el("small", {}, "Lot "), el("b", {}, lot)),
  el("a", { href: "#programs" }, el("small", {}, "Program "), el("b", {}, program)),
  alarmLink(alarms),
]);

/** @param {string} sentence empty while all is well */
function showLost(sentence) {
  Object.assign(byId("lost"), { hidden: !sentence, textContent: `■ ${sentence}` });
  document.body.classList.toggle("stale", Boolean(sentence));
}

function lockOut() {
  isLockedOut = true;
  latest = null;
  leavePage();
  showContext(["–", "–", []]);
  byId("context").hidden = true;
  fill(main, card("This line is shown to its users only", button("Log in", () => logIn(""), "main")));
}

async function refreshStatus() {
  /** @type {Status} */
  let status;
  try {
    status = await poll("status");
  } catch (failure) {
    const needsLogin = failure instanceof Refusal && failure.status === 401;
    if (needsLogin && !isLockedOut) lockOut();
    showLost(needsLogin ? "" : `${sentenceOf(failure)}${latest ? ` What you see is from ${time(latest.at)}.` : ""}`);
    return;
  }
  const isFirst = !latest;
  latest = status;
  isLockedOut = byId("context").hidden = false;
  showLost("");
  byId("line-name").textContent = status.name;
  showContext([lotTitle(status.report.lot), `${status.program.name} v${status.program.version}`, status.alarms]);
  if (isFirst) showPage();
  else listeners.forEach((listener) => listener(status));
}

async function refreshSession() {
  /** @type {Session} */
  const { user } = await get("session");
  const control = byId("session");
  control.textContent = user ? `${user.name} · Log out` : "Log in";
  control.onclick = () =>
    (user ? send("session", {}, "DELETE").then(refreshSession) : logIn("")).catch((failure) => toast(sentenceOf(failure), "fault"));
}

addEventListener("hashchange", showPage);
addEventListener("session", refreshSession);
showPage();
const forEver = new AbortController().signal;
repeat(forEver, STATUS_MS, refreshStatus);
repeat(forEver, SESSION_MS, refreshSession);
