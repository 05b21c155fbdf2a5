// What the editor asks before it saves or removes a card, and what it says of mistakes in the file.

import { LABELS } from "./card-form.js";
import { button, h, tick } from "./dom.js";
import { ask } from "./messages.js";
import { changesShown } from "./reading.js";
import { sentence } from "./words.js";

const way = (value, checked, label, hint) =>
  tick(label, { type: "radio", name: "way", value, checked }, hint);

/** Resolves to the chosen way's value, or to null. */
async function choose(question) {
  let chosen = null;
  await ask({ ...question, act: (values) => (chosen = values.way ?? "") });
  return chosen;
}

/** Resolves to the field to tick: "draft" or "manual". */
export function askHowToKeep() {
  return choose({
    title: "The game does not understand this card yet",
    body: [
      way(
        "draft",
        true,
        "Save it as a draft",
        "It waits under Review, and stays out of printing and games.",
      ),
      way(
        "manual",
        false,
        "Let people apply the text",
        "It is printed and dealt. Bots play it as a blank.",
      ),
    ],
    yes: "Save",
    no: "Keep writing",
  });
}

const mentionList = (mentions) =>
  h(
    "ul.problems.rewrite",
    mentions.map(({ name, pieces }) => h("li", h("b", `${name}: `), changesShown(pieces))),
  );

/** Resolves to whether the others should follow, or to null. */
export async function askAboutRenaming(title, mentions) {
  const stuck = mentions.filter((mention) => !mention.canFollow);
  const chosen = await choose({
    title: `“${title}” is named elsewhere`,
    body: [
      mentionList(mentions),
      stuck.length > 0 &&
        h("p", `You will need to reword ${stuck.map(({ name }) => name).join(", ")} yourself.`),
      stuck.length < mentions.length && [
        way("all", true, "Change the name there too"),
        way(
          "one",
          false,
          "Change only this card",
          "The others will name a card that is not in the deck.",
        ),
      ],
    ],
    yes: "Save",
    no: "Keep writing",
  });
  return chosen === null ? null : chosen === "all";
}

export function askAboutRemoving(title, mentions) {
  return ask({
    title: `“${title}” is named elsewhere`,
    body: [
      h("p", "Without it, these will name a card that is not in the deck:"),
      mentionList(mentions),
    ],
    yes: "Remove it anyway",
  });
}

/** A line of the file that could not be read stays as it is, until `mend` is called. */
export function mistakeNote(mistake, mend) {
  const { key, typed, message, changes } = mistake;
  const [meant] = Object.keys(changes);
  const label = meant
    ? `Put “${changes[meant]}” in ${LABELS[meant]}`
    : key in LABELS
      ? "Use what is shown here"
      : "Remove that line";
  return h(
    "div.note.warn.row.apart",
    h("p", h("b", `The deck’s file has ${LABELS[key] ?? key}: “${typed}”. `), sentence(message)),
    button(label, () => mend(mistake)),
  );
}
