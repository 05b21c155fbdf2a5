// What to do when the card being edited has been changed in the file by someone else.

import { LABELS } from "./card-form.js";
import { deck } from "./deck.js";
import { button, h } from "./dom.js";

/** The card that `original` has become: a new one with its title, or else in its place. */
export function successorOf(original, earlierCards) {
  const known = new Set(earlierCards.map((card) => card.key));
  const fresh = deck.cards.filter((card) => !known.has(card.key));
  const inItsPlace = deck.cards[earlierCards.findIndex((card) => card.key === original.key)];
  return (
    fresh.find((card) => card.title === original.title) ??
    (deck.cards.length === earlierCards.length && fresh.includes(inItsPlace) ? inItsPlace : null)
  );
}

export const differences = (one, other) =>
  Object.keys(LABELS).filter((name) => one[name] !== other[name]);

export function conflictNote(original, theirs, { takeTheirs, keepMine }) {
  if (!theirs) {
    return h(
      "div.note.warn.stack.close",
      { role: "alert", tabindex: -1 },
      h("p", h("b", `This card is no longer in ${deck.file}.`), " What you typed is still here."),
      h("div.row", button("Keep it as a new card", keepMine)),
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
    ),
  );
}
