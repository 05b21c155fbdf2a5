// The review queue: each draft or failing card in turn, to accept, mend or reject.

import { changes, deck, isChecked, needsReview, troubles } from "./deck.js";
import { button, fill, h, heading } from "./dom.js";
import { editor } from "./editor.js";
import { editAt } from "./unsaved.js";
import { counted } from "./words.js";

export function reviewView(key, signal) {
  const view = h("div");
  /** The keys of the cards that have had their turn, and are still waiting. */
  const passed = new Set();
  let [turn, withManual] = [null, false];

  const isWaiting = (card) => needsReview(card) || (withManual && card.manual);
  const toCome = () => deck.cards.filter((card) => isWaiting(card) && !passed.has(card.key));

  function next(doneKey) {
    passed.add(doneKey);
    show(toCome()[0]?.key);
    scrollTo(0, 0);
    view.querySelector("h1").focus();
  }

  function show(wanted) {
    turn?.abort();
    const edit = wanted && editAt(wanted);
    turn = edit ? new AbortController() : null;
    history.replaceState(null, "", edit ? `#review/${edit.id}` : "#review");
    if (!edit) return fill(view, ending());
    const [why, leaving] = [h("p.quiet"), turn.signal];
    const tell = () =>
      fill(why, reasons(edit.original, toCome().filter((card) => card.key !== edit.id).length));
    for (const name of ["deck", "troubles"])
      changes.addEventListener(name, tell, { signal: leaving });
    tell();
    fill(view, editor(edit, leaving, { top: [heading("Review"), why], next }));
  }

  function ending() {
    const skipped = deck.cards.filter(isWaiting).length;
    const manual = withManual
      ? 0
      : deck.cards.filter((card) => card.manual && !needsReview(card)).length;
    const restart = () => {
      passed.clear();
      next();
    };
    const takeManual = () => {
      withManual = true;
      next();
    };
    const words = skipped
      ? `That was the last. ${counted(skipped, "card")} can wait for another look.`
      : "Nothing is waiting.";
    return h(
      "section.stack.narrow",
      h(
        "div",
        heading("Review"),
        h("p.quiet", "Drafts, and cards that would stop a game, come here one at a time."),
      ),
      h(
        "div.panel.stack.empty",
        h("h2", { role: "status" }, isChecked() ? words : "Checking the cards…"),
        h(
          "div.row",
          skipped > 0 && button("Go through them again", restart),
          manual > 0 &&
            button(`Go through the ${counted(manual, "card")} that people apply`, takeManual),
          h("a.button.plain", { href: "#import" }, "Import cards"),
        ),
      ),
    );
  }

  for (const name of ["deck", "troubles"]) {
    changes.addEventListener(name, () => turn || show(toCome()[0]?.key), { signal });
  }
  signal.addEventListener("abort", () => turn?.abort());
  show(key && editAt(key) ? key : toCome()[0]?.key);
  return view;
}

function reasons(card, more) {
  const by = card.creator ? ` by ${card.creator}` : "";
  return [
    card.draft ? `A draft${by}` : `In the deck${by}`,
    troubles[card.key]?.label,
    more ? `${more} more after this` : "The last one",
  ]
    .filter(Boolean)
    .join(" · ");
}
