// How the game reads the card being edited: its value, and its steps or the words it cannot follow.

import { button, h } from "./dom.js";
import { sentence } from "./words.js";

const HEADINGS = {
  compiled: ["good", "The game understands this"],
  doubted: ["stuck", "Check that this is what you mean"],
  failed: ["stuck", "The game does not understand this yet"],
};

export function worthLine({ worth, worthFrom }, { focus }) {
  if (worth === null) {
    return ["Put a number in the title, as in Hat Trick, or ", h("button.link", { type: "button", onclick: () => focus("value") }, "give it a value"), "."];
  }
  return worthFrom ? ["Worth ", h("b", worth.toLocaleString("en")), `, ${worthFrom}.`] : "\u00a0";
}

/** `text` is what the preview was made from. `rewrite` puts another text in its place. */
export function reading(preview, text, { rewrite }) {
  const doubted = preview.status === "compiled" && preview.problems.some((problem) => problem.words);
  const [tone, words] = HEADINGS[doubted ? "doubted" : preview.status] ?? ["calm"];
  const problem = ({ message, fix, rewrites, severity }) =>
    h(
      `div.stack.close${tone === "stuck" ? "" : `.note.${severity === "error" ? "bad" : "warn"}`}`,
      h("p", sentence(message), fix && ` ${fix}`),
      rewrites.length > 0 && [
        h("p.quiet", rewrites.length > 1 ? "Do you mean one of these?" : "Do you mean this?"),
        rewrites.map((other) => button(h("span", withChangesMarked(text, other)), () => rewrite(other), ".rewrite")),
      ],
    );
  return h(`div.reading.stack.close.${tone}`, words && h("h2", words), steps(preview.explanation), [...preview.problems, ...preview.misprints].map(problem));
}

/** An explanation has a step a line, indented two spaces for each level. */
function steps(explanation) {
  const lists = [h("ul.steps")];
  for (const line of explanation.split("\n").filter(Boolean)) {
    const depth = line.search(/\S/) >> 1;
    lists.length = Math.min(lists.length, depth + 1);
    if (lists.length <= depth && lists.at(-1).lastChild) lists.push(lists.at(-1).lastChild.appendChild(h("ul")));
    lists.at(-1).append(h("li", line.trim()));
  }
  return explanation && lists[0];
}

function withChangesMarked(text, rewritten) {
  const typed = new Set(text.split(/[^\p{L}\p{N}']+/u));
  return rewritten.split(/([\p{L}\p{N}']+)/u).map((piece, at) => (at % 2 && !typed.has(piece) ? h("b", piece) : piece));
}
