// How strong the card in the editor is, and other numbers that it could have.

import { button, h } from "./dom.js";
import { doubtsNote } from "./messages.js";
import { taskPanel } from "./tasks.js";
import { sentence } from "./words.js";

const TONES = { fine: "good", "too strong": "warn", dead: "warn" };
const PLAYED = [
  "title",
  "type",
  "text",
  "plays_as",
  "copies",
  "value",
  "stats",
  "corner",
  "manual",
];

/** `request()` gives the card as it stands. `use(changes)` sets some of its fields. */
export function strengthPanel(request, use, signal) {
  const about = () => JSON.stringify(PLAYED.map((name) => `${request().card[name] ?? ""}`));
  const task = taskPanel({
    slot: "impact",
    working: "Bots are playing the same games with and without this card.",
    show: (result) => verdictNote(result, use),
    isWanted: (noted) => noted === about(),
    stoppable: true,
    signal,
  });
  return { ...task, measure: () => task.start("impact", { ...request(), about: about() }) };
}

function verdictNote({ verdict, summary, rank, among, suggestions, warnings, doubts }, use) {
  const offer = ({ wording, changes }) => button(wording, () => use(changes), ".rewrite");
  return h(
    `div.note.verdict.stack.close.${TONES[verdict] ?? "calm"}`,
    h(
      "div.row.apart",
      h("h2", sentence(verdict)),
      rank && h("span.quiet", `About number ${rank} of ${among} for strength`),
    ),
    [summary, ...warnings].map((words) => h("p", sentence(words))),
    suggestions.length > 0 && [
      h("p.quiet", "With other numbers it measured as fine:"),
      suggestions.map(offer),
    ],
    doubtsNote(doubts),
  );
}
