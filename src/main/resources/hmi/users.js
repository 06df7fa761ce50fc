// Users, for engineers.

import { button, dialog, sentenceOf } from "./actions.js";
import { get, send } from "./api.js";
import { card, div, el, facts, field, fill, note, select, table } from "./dom.js";
import { caption } from "./words.js";

/** @import { Stage, User } from "./types.js" */

/** @type {[string, string][]} */
const RANKS = [
  ["viewer", "Looks, and downloads reports"],
  ["operator", "Also changes lots, chooses programs, undoes, acknowledges and corrects"],
  ["engineer", "Also writes programs, and manages models and users"],
];

/** @param {Stage} stage */
export function showUsers({ main, left }) {
  const list = div("");

  /** @param {User} [user] */
  async function edit(user) {
    const name = el("input", { name: "name", required: true, maxLength: 40, value: user?.name ?? "", readOnly: Boolean(user), autocomplete: "off" });
    const rank = select("rank", RANKS.map(([key]) => [key, caption(key)]), user?.rank);
    const password = el("input", { name: "password", required: true, type: "password", minLength: 8, autocomplete: "new-password" });
    await dialog(user ? `Change ${user.name}` : "Add a user", [field("Name", name), field("Role", rank), field("New password", password)], {
      confirm: "Save",
      deed: () => send("users", { name: name.value, rank: rank.value, password: password.value }),
    });
    await refresh();
  }

  /** @param {User} user */
  const remove = ({ name }) =>
    dialog(`Remove ${name}?`, [], { confirm: "Remove", deed: () => send(`users/${encodeURIComponent(name)}`, {}, "DELETE") }).then(refresh);

  async function refresh() {
    /** @type {User[]} */
    const users = await get("users");
    const rows = users.map((user) => [user.name, caption(user.rank), div("buttons", button("Change", () => edit(user)), button("Remove", () => remove(user)))]);
    fill(list, table(["Name", "Role", ""], rows), div("buttons", button("Add a user", () => edit(), "main")));
  }

  const show = () => refresh().catch((failure) => fill(list, note(sentenceOf(failure)), button("Log in as an engineer", refresh)));
  fill(main, div("columns", card("Users", list), card("Roles", facts(RANKS.map(([key, may]) => [caption(key), may])))));
  addEventListener("session", show, { signal: left });
  show();
}
