// Programs: choose, copy, edit and undo, and their history.

import { button, dialog } from "./actions.js";
import { get, send } from "./api.js";
import { card, div, el, field, fill, note, table } from "./dom.js";
import { previewAndApply } from "./preview.js";
import { programEditor } from "./program-editor.js";
import { time } from "./words.js";

/** @import { Stage, Version } from "./types.js" */

const HISTORY_PAGE = 20;

/** @param {Stage} stage */
export function showPrograms({ main, left, status, onStatus }) {
  let shownVersion = 0;
  let isEditing = false;

  /** @param {Version} version */
  const choose = ({ name, version, program }) =>
    previewAndApply(`Sort by ${name}, version ${version}?`, program, status().program.program, (replaces) =>
      send(`programs/${version}/choose`, { replaces }),
    );

  /** @param {Version} active */
  async function undo({ version, undoTo, program }) {
    /** @type {Version} */
    const earlier = await get(`programs/${undoTo}`);
    const heading = `Undo version ${version}, and go back to ${earlier.name}, version ${earlier.version}?`;
    await previewAndApply(heading, earlier.program, program, () => send("programs/undo", { replaces: version }));
  }

  /** @param {Version} original */
  async function copy({ name, version }) {
    const input = el("input", { name: "name", required: true, maxLength: 80 });
    await dialog(`Copy ${name}`, [field("Name of the copy", input)], {
      confirm: "Copy",
      deed: () => send(`programs/${version}/copy`, { name: input.value }),
    });
    await showList();
  }

  /** @param {Version} version */
  function edit({ name, program }) {
    isEditing = true;
    const editor = programEditor(program);
    const why = el("input", { name: "note", maxLength: 400, size: 40 });
    const body = () => ({ name, program: editor.program(), note: why.value });
    const apply = async () => {
      const isApplied = await previewAndApply(`Apply this change to ${name}?`, editor.program(), status().program.program, (replaces) =>
        send("programs/apply", { ...body(), replaces }),
      );
      if (isApplied) await showList();
    };
    const save = name !== status().program.name && button("Save without applying", () => send("programs/save", body()).then(showList));
    const actions = div("row", field("Why", why), button("Discard", showList), save, button("Preview", apply, "main"));
    fill(main, div("card row spread", el("h2", {}, `Editing ${name}`), actions), ...editor.cards);
  }

  /** @param {number} [before] where the history begins */
  async function showList(before) {
    isEditing = false;
    /** @type {[{active: Version, programs: Version[]}, Version[]]} */
    const [{ active, programs }, history] = await Promise.all([
      get("programs"),
      get(`programs/history?limit=${HISTORY_PAGE}&before=${typeof before === "number" ? before : ""}`),
    ]);
    if (left.aborted || isEditing) return;
    shownVersion = active.version;
    /** @param {Version} version */
    const use = (version) => (version.version === active.version ? el("span", { className: "tag" }, "In use") : button("Use", () => choose(version)));
    const named = programs.map((version) => [
      el("b", {}, version.name),
      `${version.version}`,
      `${version.author}, ${time(version.at)}`,
      div("buttons", use(version), button("Edit", () => edit(version)), button("Copy", () => copy(version))),
    ]);
    const past = history.map((version) => [
      `${version.version}`,
      version.name,
      `${version.author}, ${time(version.at)}`,
      `${version.isApplied ? "Applied" : "Saved"}${version.note && `: ${version.note}`}`,
      div("buttons", use(version)),
    ]);
    const oldest = history.at(-1)?.version ?? 0;
    const heading = el("h2", {}, `The line sorts by ${active.name}, version ${active.version}`);
    fill(
      main,
      div("card row spread", div("", heading, note(`Since ${time(active.at)}, by ${active.author}`)), active.undoTo !== null && button("Undo", () => undo(active))),
      card("Programs", table(["Name", "?Version", "?Last change", ""], named)),
      card("History", table(["Version", "Program", "Who and when", "?What", ""], past), oldest > 1 && div("buttons", button("Older", () => showList(oldest)))),
    );
  }

  onStatus(({ program }) => {
    if (program.version === shownVersion || isEditing) return;
    shownVersion = program.version;
    showList().catch(() => (shownVersion = 0));
  });
}
