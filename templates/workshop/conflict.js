// What to do when the card being edited has been changed in the file by someone else.

import { LABELS } from "./card-form.js";
import { deck } from "./deck.js";
import { button, h } from "./dom.js";
import { differences } from "./unsaved.js";

/** The card that `original` has become: a new one with its title, or like it in all but that. */
export function successorOf(original, earlierKeys) {
  const known = new Set(earlierKeys);
  const fresh = deck.cards.filter((card) => !known.has(card.key));
  const inItsPlace = deck.cards[earlierKeys.indexOf(original.key)];
  const isRenamed = (card) =>
    differences(original, card).join() === "title" &&
    (card.text || card.flavor || card === inItsPlace);
  return fresh.find((card) => card.title === original.title) ?? fresh.find(isRenamed) ?? null;
}

export function conflictNote(original, theirs, { takeTheirs, keepMine, keepAsNew }) {
  if (!theirs) {
    return h(
      "div.note.warn.stack.close",
      { role: "alert", tabindex: -1 },
      h("p", h("b", `This card is no longer in ${deck.file}.`), " What you typed is still here."),
      h("div.row", button("Keep it as a new card", keepAsNew)),
    );
  }
  const shown = (value) =>
    ({ true: "yes", false: "no" })[typeof value === "boolean" ? value : ""] ??
    (`${value ?? ""}` || "nothing");
  return h(
    "div.note.warn.stack.close",
    { role: "alert", tabindex: -1 },
    h(
      "p",
      h("b", `This card was changed in ${deck.file} while you were editing it.`),
      " The file now says:",
    ),
    h(
      "ul.problems",
      differences(original, theirs).map((name) =>
        h("li", `${LABELS[name]}: ${shown(theirs[name])}`),
      ),
    ),
    h(
      "div.row",
      button("Use the file’s version", takeTheirs),
      button("Put my changes on top", keepMine),
      button("Keep mine as a new card", keepAsNew),
    ),
  );
}
