// How the game reads the card being edited: its value, and its steps or the words it cannot follow.

import { button, h } from "./dom.js";
import { sentence } from "./words.js";

const HEADINGS = {
  compiled: ["good", "The game understands this"],
  doubted: ["stuck", "Check that this is what you mean"],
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
export function reading({ status, explanation, problems, misprints }, ideas) {
  const doubted = status === "compiled" && problems.some((problem) => problem.words);
  const [tone, words] = HEADINGS[doubted ? "doubted" : status] ?? ["calm"];
  const remark = ({ message, fix }) =>
    h(tone === "stuck" ? "p" : "p.note.warn", sentence(message), fix && ` ${fix}`);
  return h(
    `div.reading.stack.close.${tone}`,
    words && h("h2", words),
    steps(explanation),
    problems.map(remark),
    problems.length > 0 && ideas,
    misprints.map(remark),
  );
}

/** Fixes to click for a card whose rules are `text`. Examples are other cards, so only to read. */
export function ideasShown(text, { fixes, examples }, { apply, failed }) {
  const advice = "Try saying it another way. Or save it as it is, for people to apply themselves.";
  return [
    fixes.length === 0 && failed && h("p.quiet", advice),
    fixes.length > 0 &&
      h("p.quiet", fixes.length > 1 ? "Do you mean one of these?" : "Do you mean this?"),
    fixes.map((fix) => button(h("span", fixLabel(text, fix)), () => apply(fix), ".rewrite")),
    examples.length > 0 && [
      h("p.quiet", "Other cards, whose wording may help:"),
      h(
        "ul.problems.examples",
        examples.map((example) => h("li", example)),
      ),
    ],
  ];
}

function fixLabel(text, fix) {
  if (fix.kind === "counter") return ["Add ", h("b", fix.counter), " to the deck’s counters"];
  if (fix.kind === "rule") return ["Add the special rule ", h("b", fix.rule)];
  if (fix.kind === "type") return ["Change the type to ", h("b", fix.type)];
  return [
    withChangesMarked(text, fix.text),
    fix.flavor && [fix.text && "\n", h("b", "Move to Flavour: "), h("i", fix.flavor)],
  ];
}

/** An explanation has a step a line, indented two spaces for each level. */
function steps(explanation) {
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

function withChangesMarked(text, rewritten) {
  const typed = new Set(text.split(/[^\p{L}\p{N}']+/u));
  return rewritten
    .split(/([\p{L}\p{N}']+)/u)
    .map((piece, at) => (at % 2 && !typed.has(piece) ? h("b", piece) : piece));
}
