// What is true of the whole deck, above every view.

import { deck, outage } from "./deck.js";
import { fill, h } from "./dom.js";
import { problemList } from "./messages.js";

export function showNotices() {
  fill(
    document.querySelector("#notices"),
    outage && h("p.note.bad", outage.message),
    deck?.unreadable &&
      h("p.note.bad", `${deck.unreadable} The cards are shown as they last were.`),
    deck?.problems.length > 0 && fileNotice(),
  );
}

function fileNotice() {
  const serious = deck.problems.some((problem) => problem.severity === "error");
  const words = serious
    ? `${deck.file} has mistakes. Mend them in a text editor, and this page will follow.`
    : `Some lines of ${deck.file} may not say what was meant.`;
  return h(
    `div.note.stack.close.${serious ? "bad" : "warn"}`,
    h("p", words),
    problemList(deck.problems),
  );
}
