// What the player is asked, or whom the table is waiting for.

import { button, fill, form, h } from "./dom.js";
import { plain, standingWords } from "./standing.js";
import { tiles } from "./table-felt.js";
import { capitalised, sentence } from "./words.js";

function headline({ view, moves, isSent }) {
  const { asked, outcome, waitingFor, you } = view;
  if (outcome) return outcome;
  if (moves.aimingWith()) return `What will ${moves.aimingWith()} attack?`;
  if (asked) return plain(asked.prompt);
  if (waitingFor === null) return "Waiting to see if anyone responds…";
  if (waitingFor === you) return isSent ? "One moment…" : "Waiting…";
  return `Waiting for ${view.players[waitingFor].name}…`;
}

/** Why the moves that a newcomer looks for are not there. */
function advice({ asked }) {
  if (asked.feint && asked.kind === "response") return "You have nothing to respond with.";
  if (asked.whyNotEnd) return `You cannot end your turn yet: ${asked.whyNotEnd}.`;
  const reasons = new Set(Object.values(asked.whyNot ?? {}));
  const hasCardMove = asked.options.some((option) => option.spots);
  if (hasCardMove || reasons.size === 0) return "";
  return reasons.size > 1
    ? "None of your cards can be played now. Open one to see why."
    : `Your cards must wait: ${plain([...reasons][0])}.`;
}

function source(table, { design, entry }) {
  const text = `${standingWords(entry)} ${plain(design.playsAs ?? design.text)}`.trim();
  const onclick = () => table.read({ design, entry });
  const title = h("button.card-name", { type: "button", onclick }, capitalised(design.title));
  return h("p.source", title, text && `: ${text}`);
}

export function prompt(table) {
  const { view, moves } = table;
  const { asked } = view;
  const words = asked && advice(view);
  return [
    h(
      "div.row",
      h("h2", { tabindex: -1, "data-start": true, "data-focus": "prompt" }, headline(table)),
      asked && moves.inPrompt(),
      table.besidePrompt?.(view),
    ),
    words && h("p.advice", sentence(words)),
    asked?.source && source(table, asked.source),
    tiles(table, "Cards to choose from", moves.loose()),
  ];
}

/** It lasts from move to move, so that nothing typed in it is lost. */
export function byHandForm(send) {
  const line = h("input", { name: "line", maxlength: 300, "aria-label": "What happens?" });
  const examples = h("div.row.examples");
  const summary = h("summary", "Move cards or points by hand");
  const element = h(
    "details.by-hand",
    summary,
    form(".row", () => submit(false), line, h("button.button", "Do it")),
    h("details", h("summary", "What can I type?"), examples),
  );
  let wasManual = false;

  async function submit(done) {
    const typed = line.value;
    if (typed.trim() && (await send(typed, done)) && line.value === typed) line.value = "";
  }

  function start(example) {
    line.value = example;
    line.focus();
    const at = example.indexOf("CARD");
    if (at >= 0) line.setSelectionRange(at, at + "CARD".length);
  }

  function show(asked) {
    const isManual = asked?.kind === "manual";
    element.hidden = !asked?.byHand;
    if (element.hidden) return;
    if (isManual !== wasManual) element.open = isManual || line.value !== "";
    wasManual = summary.hidden = isManual;
    line.placeholder = `What happens? Such as “${asked.byHand[0]}”`;
    fill(
      examples,
      asked.byHand.map((example) => button(example, () => start(example), ".plain")),
    );
  }

  return { element, show, isPending: () => line.value.trim() !== "", finish: () => submit(true) };
}
