// Edits a copy of a program: each grade's limits, its outlets by size and colour, and the rest. The daemon checks it.

import { button } from "./actions.js";
import { card, div, el, field, fill, note, select, table } from "./dom.js";

/** @import { Grade, Program, Rule } from "./types.js" */

const LIMITS = [
  ["leastDiameterMm", "Least diameter, mm"],
  ["cutLengthMm", "Elongated, mm"],
  ["otherSkinCm2", "Other skin, cm²"],
  ["scabCm2", "Scab, cm²"],
  ["bruiseCm2", "Bruising, cm²"],
];
const TRAITS = [
  ["diameterMm", "Diameter, mm"],
  ["lengthMm", "Length, mm"],
  ["weightG", "Weight, g"],
  ["hueDeg", "Hue, °"],
  ["blushPercent", "Blush, %"],
  ["bendPercent", "Bend, %"],
];
const STEMS = [["intact", "Intact"], ["damaged", "Damaged"], ["any", "Any"]];
const KINDS = [["", "Not needed"], ["rot"], ["scab"], ["bruise"], ["cut"], ["other"]];

/**
 * Takes 0,5 as well as 0.5. What is no number, or may be a thousand, goes to the daemon as typed, to be refused by name.
 * @param {string} typed
 */
function numberOf(typed) {
  const text = typed.trim();
  const isPlain = /^-?(\d+[.,]?\d*|[.,]\d+)$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text);
  return isPlain ? Number(text.replace(",", ".")) : text || undefined;
}

/**
 * @param {Record<string, any>} owner
 * @param {string} key
 * @param {string} name
 */
function numberInput(owner, key, name) {
  const first = owner[key];
  const input = el("input", { className: "number", name, ariaLabel: name, inputMode: "decimal", value: `${first ?? ""}` });
  input.oninput = () => {
    owner[key] = numberOf(input.value);
    input.classList.toggle("changed", owner[key] !== first);
  };
  return input;
}

/**
 * @param {Record<string, any>} owner
 * @param {string} key
 * @param {string[][]} options
 */
function choice(owner, key, options) {
  const input = select(key, options, owner[key] ?? "");
  input.onchange = () => (owner[key] = input.value || undefined);
  return input;
}

/** @param {Grade} grade */
function stagesInput(grade) {
  const name = `${grade.name}.stages`;
  const input = el("input", { name, ariaLabel: name, placeholder: "Any", value: (grade.stages ?? []).join(", ") });
  input.oninput = () => {
    const stages = input.value.split(",").filter((stage) => stage.trim());
    grade.stages = stages.length ? stages.map((stage) => stage.trim()) : undefined;
  };
  return input;
}

/** @param {Program} original */
export function programEditor(original) {
  const program = structuredClone(original);
  for (const { name } of program.standard) {
    if (!Array.isArray(program.outlets[name])) program.outlets[name] = [{ outlet: program.outlets[name] }];
  }
  const hasStages = program.allowNoDefectClass || program.standard.some((grade) => grade.stages);
  const [limits, outlets] = [div(""), div("")];

  /**
   * @param {string} caption
   * @param {() => void} change
   */
  const reshaping = (caption, change) =>
    button(caption, () => {
      change();
      redraw();
    });

  /** @param {Grade} grade */
  function limitRow(grade) {
    const title = el("input", { value: grade.title, maxLength: 40, ariaLabel: "Title", oninput: () => (grade.title = title.value), onchange: drawOutlets });
    const remove = reshaping("Remove", () => {
      program.standard = program.standard.filter((other) => other !== grade);
      delete program.outlets[grade.name];
    });
    const inputs = LIMITS.map(([key]) => numberInput(grade, key, `${grade.name}.${key}`));
    return [title, ...(hasStages ? [stagesInput(grade)] : []), ...inputs, choice(grade, "stem", STEMS), program.standard.length > 1 && remove];
  }

  function addGrade() {
    let number = program.standard.length + 1;
    while (`grade${number}` in program.outlets) number++;
    program.standard.push({ ...program.standard[program.standard.length - 1], name: `grade${number}`, title: `Grade ${number}` });
    program.outlets[`grade${number}`] = [{}];
  }

  /**
   * @param {Grade} grade
   * @param {Rule} rule
   */
  function ruleRow(grade, rule) {
    /** @type {Rule[]} */
    const rules = program.outlets[grade.name];
    const bands = TRAITS.filter(([key]) => rule[key]).flatMap(([key, caption]) => [
      `${caption} from`,
      numberInput(rule[key], "from", `${grade.name}.${key}.from`),
      "below",
      numberInput(rule[key], "below", `${grade.name}.${key}.below`),
    ]);
    const split = select(`${grade.name}.split`, [["", "Split by…"], ...TRAITS]);
    split.onchange = () => {
      // Both halves keep the other bands; the edge between them is left to be typed in.
      const { from, below } = rule[split.value] ?? {};
      rules.splice(rules.indexOf(rule) + 1, 0, { ...structuredClone(rule), [split.value]: { below } });
      rule[split.value] = { from };
      redraw();
    };
    const remove = rules.length > 1 && reshaping("Remove", () => {
      rules.splice(rules.indexOf(rule), 1);
      if (rules.length === 1) rules[0] = { outlet: rules[0].outlet };
    });
    return div("rule", ...bands, bands.length > 0 && "to outlet", numberInput(rule, "outlet", `${grade.name}.outlet`), split, remove);
  }

  function drawOutlets() {
    const rows = program.standard.map((grade) => [
      grade.title,
      div("", ...program.outlets[grade.name].map((/** @type {Rule} */ rule) => ruleRow(grade, rule))),
    ]);
    const fallback = `${program.outlets.fallback}, as in the PLC`;
    fill(outlets, table(["Grade", "Outlet"], [...rows, ["Reject", numberInput(program.outlets, "reject", "reject.outlet")], ["Fallback", fallback]]));
  }

  function redraw() {
    const headings = ["Grade", ...(hasStages ? ["Stages, with commas"] : []), ...LIMITS.map(([, caption]) => caption), "Worst stalk", ""];
    fill(limits, table(headings, program.standard.map(limitRow), "limits"));
    drawOutlets();
  }

  const requireAngle = el("input", { type: "checkbox", checked: program.requireAngle, onchange: () => (program.requireAngle = requireAngle.checked) });
  const rest = div(
    "row",
    field("Turn stems to, °", numberInput(program, "stemAngle", "stemAngle")),
    field("Least share of skin seen", numberInput(program, "leastSkinSeen", "leastSkinSeen")),
    field("Read a plain defect as", choice(program, "defectsAre", KINDS)),
    field("No stem angle: fallback", requireAngle),
  );
  redraw();
  const hint = note("A fruit gets the first grade that it meets. Rot meets none.");
  return {
    cards: [card("Limits", limits, div("row spread", hint, reshaping("Add a grade", addGrade))), card("Outlets", outlets), card("Stems and doubt", rest)],
    program: () => program,
  };
}
