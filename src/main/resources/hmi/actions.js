// Buttons and dialogs. Each shows what went wrong, and asks for a login where the daemon wants one.

import { Refusal, get, send } from "./api.js";
import { byId, div, el, field, note } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Session } from "./types.js" */

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text, className = "") {
  const box = Object.assign(byId("toast"), { textContent: text, className, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.hidden = true), TOAST_MS);
}

/** @param {unknown} failure */
export const sentenceOf = (failure) => (failure instanceof Refusal ? failure.message : "pearsort does not answer.");

/**
 * @param {() => Promise<unknown>} deed
 */
async function withLogin(deed) {
  try {
    await deed();
  } catch (failure) {
    const needsLogin = failure instanceof Refusal && [401, 403].includes(failure.status);
    if (!needsLogin || !(await logIn(failure.message))) throw failure;
    await deed();
  }
}

/**
 * @param {string} caption
 * @param {() => unknown} deed
 */
export function button(caption, deed, className = "") {
  const made = el("button", { type: "button", className }, caption);
  made.onclick = async () => {
    made.disabled = true;
    await withLogin(async () => deed()).catch((failure) => {
      // A toast would lie behind an open dialog.
      const inDialog = made.closest("dialog")?.querySelector("[role=alert]");
      if (inDialog) inDialog.textContent = sentenceOf(failure);
      else toast(sentenceOf(failure), "fault");
    });
    made.disabled = false;
  };
  return made;
}

/**
 * @param {string} heading
 * @param {Child[]} content
 * @param {{confirm?: string, deed?: () => Promise<unknown>, isWide?: boolean, isLogin?: boolean, extras?: Child[]}} options
 * @returns {Promise<boolean>} whether the deed was done
 */
export function dialog(heading, content, { confirm, deed, isWide, isLogin, extras = [] }) {
  const problem = el("p", { className: "fault", role: "alert" });
  const submit = el("button", { className: "main", hidden: !deed }, confirm);
  const close = el("button", { type: "button", onclick: () => box.close() }, deed ? "Cancel" : "Close");
  const form = el("form", {}, el("h2", {}, heading), ...content, problem, div("buttons", ...extras, close, submit));
  const box = el("dialog", { className: isWide ? "wide" : "" }, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (!deed) return;
    submit.disabled = true;
    try {
      await (isLogin ? deed() : withLogin(deed));
      box.close("done");
    } catch (failure) {
      problem.textContent = sentenceOf(failure);
      problem.scrollIntoView({ block: "center" });
    }
    submit.disabled = false;
  };
  document.body.append(box);
  box.showModal();
  box.scrollTop = 0;
  return new Promise((resolve) => {
    box.onclose = () => {
      box.remove();
      resolve(box.returnValue === "done");
    };
  });
}

/** @param {string} why */
export async function logIn(why) {
  /** @type {Session} */
  const session = await get("session");
  const name = el("input", { name: "user", required: true, autocomplete: "username", autocapitalize: "none" });
  const password = el("input", { name: "password", required: true, type: "password", autocomplete: "current-password" });
  const hint = "There are no users yet. On the line's PC, run: pearsort users --config FILE --add NAME --role engineer";
  const isIn = await dialog("Log in", [note(session.hasUsers ? why : hint), field("Name", name), field("Password", password)], {
    confirm: "Log in",
    isLogin: true,
    deed: () => send("session", { name: name.value, password: password.value }),
  });
  dispatchEvent(new Event("session"));
  return isIn;
}
