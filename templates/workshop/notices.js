// What is true of the whole deck, above every view.

import { deck, outage, refresh, ruleProblems } from "./deck.js";
import { button, fill, h } from "./dom.js";
import { problemList, toast } from "./messages.js";
import { post } from "./server.js";

export function showNotices() {
  fill(
    document.querySelector("#notices"),
    outage && h("p.note.bad", outage.message),
    deck?.unreadable &&
      h("p.note.bad", `${deck.unreadable} The cards are shown as they last were.`),
    deck?.problems.length > 0 && fileNotice(),
    ruleProblems.length > 0 && rulesNotice(),
  );
}

function rulesNotice() {
  const serious = ruleProblems.some((problem) => problem.severity === "error");
  const words = serious
    ? `No game can be played until the special rules in ${deck.file} are mended.`
    : `Some special rules in ${deck.file} may not say what was meant.`;
  const add = (rule) =>
    post("deck/rules", { rule }).then(refresh, (refusal) => toast(refusal.message));
  const offers = new Set(ruleProblems.flatMap((problem) => problem.offers));
  return h(
    `div.note.stack.close.${serious ? "bad" : "warn"}`,
    h("p", words),
    problemList(ruleProblems),
    [...offers].map((rule) => h("div", button(`Add the special rule “${rule}”`, () => add(rule)))),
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
