// What is true of the whole deck, above every view.

import { deck, findings, news, outage } from "./deck.js";
import { fill, h } from "./dom.js";
import { problemList } from "./messages.js";
import { counted } from "./words.js";

export function showNotices() {
  const { view } = document.body.dataset;
  fill(
    document.querySelector("#notices"),
    outage && h("p.note.bad", outage.message),
    news?.chosen &&
      view !== "start" && [
        deck.unreadable &&
          h("p.note.bad", `${deck.unreadable} The cards are shown as they last were.`),
        deck.problems.length > 0 && fileNotice(),
        view !== "deck" && [rulesNotice(), lookNotice()],
      ],
  );
}

const isError = (problem) => problem.severity === "error";

function rulesNotice() {
  const failed = findings.rules.filter((rule) => rule.problems.some(isError)).length;
  return (
    failed > 0 &&
    h(
      "p.note.bad",
      `No game can be played yet: ${counted(failed, "special rule")} ${failed > 1 ? "need" : "needs"} mending. `,
      h("a", { href: "#deck" }, "Go to the rules"),
    )
  );
}

function lookNotice() {
  return (
    findings.look.some(isError) &&
    h(
      "p.note.warn",
      "Something in the deck’s look cannot be printed. ",
      h("a", { href: "#deck" }, "See what it is"),
    )
  );
}

function fileNotice() {
  const serious = deck.problems.some(isError);
  const words = serious
    ? `${deck.file} has mistakes. Mend them on the Deck tab or in the file, and this page will follow.`
    : `Some lines of ${deck.file} may not say what was meant.`;
  return h(
    `div.note.stack.close.${serious ? "bad" : "warn"}`,
    h("p", words),
    problemList(deck.problems),
  );
}
