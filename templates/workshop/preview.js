// Keeps the face, the value and the reading of a card in step with what is typed.

import { deck, refresh } from "./deck.js";
import { fill, h } from "./dom.js";
import { refusalNote, toast } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { ideasShown, reading, worthLine } from "./reading.js";
import { oneAtATime, post } from "./server.js";

/** Finding rewrites is slow, and half a sentence needs none, so they wait for typing to pause. */
const PAUSE_MILLISECONDS = 350;

/** `request()` gives the card as it now stands. */
export function livePreview(request, firstFace) {
  const face = h("img.face", {
    alt: firstFace ? "The card as it will be printed" : "",
    src: firstFace,
  });
  const [worth, ideas] = [h("span", "\u00a0"), h("div.ideas.stack.close")];
  const readout = h("div", { "aria-live": "polite" });
  let [inputs, status, troubled, pause, ideasFor] = [];

  const showCard = oneAtATime(async () => {
    let preview;
    try {
      preview = await post("preview", request());
    } catch (refusal) {
      [status, troubled] = [null, false];
      return fill(readout, refusalNote(refusal));
    }
    status = preview.status;
    troubled = preview.problems.length > 0;
    Object.assign(face, { src: preview.face, alt: "The card as it will be printed" });
    fill(worth, worthLine(preview, inputs));
    fill(readout, reading(preview, ideas));
    inputs.underline(preview.problems.find((problem) => problem.words));
    clearTimeout(pause);
    if (troubled) pause = setTimeout(showIdeas, PAUSE_MILLISECONDS);
  });

  const wording = ({ card }) =>
    JSON.stringify([card.type, card.text, card.plays_as, card.flavor, card.stats]);

  const showIdeas = oneAtATime(async () => {
    const asked = request();
    if (!troubled || wording(asked) === ideasFor) return;
    const answer = await post("rewrites", asked).catch(() => null);
    if (!answer || wording(asked) !== wording(request())) return;
    ideasFor = wording(asked);
    const text = asked.card.plays_as.trim() || asked.card.text;
    fill(ideas, ideasShown(text, answer, { apply, failed: status === "failed" }));
  });

  async function apply({ kind, changes, counter, rule }) {
    if (kind !== "counter" && kind !== "rule") return inputs.rewrite(changes);
    if (!(await ensureOwnCopy())) return;
    try {
      await (rule ? post("deck/rules", { rule }) : post("deck/counters", { word: counter }));
      await refresh();
    } catch (refusal) {
      return fill(ideas, refusalNote(refusal));
    }
    const list = rule ? "special rules" : "counters";
    toast(`Added “${rule || counter}” to the ${list} in ${deck.file}.`);
    ideasFor = null;
    await update(inputs);
  }

  /** Resolves to the card's status, once what is shown has caught up with `cardForm`. */
  async function update(cardForm) {
    inputs = cardForm;
    clearTimeout(pause);
    if (wording(request()) !== ideasFor) {
      ideasFor = null;
      fill(ideas);
    }
    await showCard();
    return status;
  }

  return { face, worth, readout, update };
}
