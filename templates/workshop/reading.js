// How the game reads the card being edited: its value, and its steps or the words it cannot follow.

import { button, h } from "./dom.js";
import { sentence } from "./words.js";

const HEADINGS = {
  compiled: ["good", "The game understands this"],
  doubted: ["stuck", "Check that this is what you mean"],
  unfinished: ["calm", "Not finished yet"],
  failed: ["stuck", "The game does not understand this yet"],
};

export function worthLine({ worth, worthFrom, hasNamesake }, { focus }) {
  const setValue = h(
    "button.link",
    { type: "button", onclick: () => focus("value") },
    "give it a value",
  );
  return [
    worth === null && [
      "The title needs a whole number in it, as Hat Trick has. Or ",
      setValue,
      ".",
    ],
    worth !== null &&
      worthFrom && ["Worth ", h("b", worth.toLocaleString("en")), `, ${worthFrom}.`],
    hasNamesake ? h("b", " Another card already has this title.") : "\u00a0",
  ];
}

/** `ideas` is the place for rewrites, which come a little later. */
export function reading({ status, explanation, problems, misprints, lacking = [] }, ideas) {
  const doubted = status === "compiled" && problems.some((problem) => problem.words);
  const [tone, words] = HEADINGS[doubted ? "doubted" : status] ?? ["calm"];
  const remark = ({ message, fix }) =>
    h(tone === "stuck" ? "p" : "p.remark", sentence(message), fix && ` ${fix}`);
  return h(
    `div.reading.stack.close.${tone}`,
    words && h("h2", words),
    steps(explanation),
    status === "unfinished"
      ? h("p.quiet", "Carry on, or pick a word above.")
      : problems.map(remark),
    problems.length > 0 && ideas,
    misprints.map(remark),
    lacking.length > 0 && h("p.remark", `It still needs its ${lacking.join(" and ")}.`),
  );
}

/** Fixes to click. Examples are other cards, so only to read. */
export function ideasShown({ fixes, examples }, { apply, failed }) {
  const offer = (fix) => button(fixLabel(fix), () => apply(fix), ".rewrite");
  const question = fixes.length > 1 ? "Which do you mean?" : "Do you mean this?";
  return [
    fixes.length === 0 && failed && h("p.quiet", "Try saying it another way."),
    fixes.length > 0 && h("p.quiet", fixes.every(definesAWord) ? "Is it a new word?" : question),
    fixes.map(offer),
    examples.length > 0 && [
      h("p.quiet", "Other cards, whose wording may help:"),
      h(
        "ul.problems.examples",
        examples.map((example) => h("li", example)),
      ),
    ],
  ];
}

export const definesAWord = ({ kind }) => kind === "counter" || kind === "rule";

function fixLabel(fix) {
  if (fix.kind === "counter")
    return h("span", "Make ", h("b", fix.counter), " a number that each player has");
  if (fix.kind === "rule") return h("span", "Add the special rule ", h("b", fix.rule));
  if (fix.kind === "type") return h("span", "Change the type to ", h("b", fix.type));
  if (fix.keepsPrinted)
    return [steps(fix.explanation), h("small", "The printed words stay as they are.")];
  // The steps tell two readings apart better than their words do.
  if (fix.explanation && fix.explanation !== fix.text)
    return [steps(fix.explanation), h("small", "It will say: ", changesShown(fix.pieces))];
  return [
    changesShown(fix.pieces),
    fix.flavor && h("span", h("b", "Move to Flavour: "), h("i", fix.flavor)),
  ];
}

/** What goes is hidden from screen readers, which then say just the new text. */
export function changesShown(pieces) {
  const shown = ([fate, words]) =>
    fate === "kept"
      ? words
      : fate === "in"
        ? h("ins", words)
        : h("del", { "aria-hidden": "true" }, words);
  return h("span", pieces.map(shown));
}

/** An explanation has a step a line, indented two spaces for each level. */
export function steps(explanation) {
  const lists = [h("ul.steps")];
  for (const line of explanation.split("\n").filter(Boolean)) {
    const depth = line.search(/\S/) >> 1;
    lists.length = Math.min(lists.length, depth + 1);
    if (lists.length <= depth && lists.at(-1).lastChild)
      lists.push(lists.at(-1).lastChild.appendChild(h("ul")));
    lists.at(-1).append(h("li", line.trim()));
  }
  return explanation && lists[0];
}
