// Keeps the face, the value and the reading of a card in step with what is typed.

import { fill, h } from "./dom.js";
import { refusalNote } from "./messages.js";
import { reading, rewriteButtons, worthLine } from "./reading.js";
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
  let [inputs, status, pause, ideasFor] = [];

  const showCard = oneAtATime(async () => {
    let preview;
    try {
      preview = await post("preview", request());
    } catch (refusal) {
      status = null;
      return fill(readout, refusalNote(refusal));
    }
    status = preview.status;
    Object.assign(face, { src: preview.face, alt: "The card as it will be printed" });
    fill(worth, worthLine(preview, inputs));
    fill(readout, reading(preview, ideas));
    inputs.underline(preview.problems.find((problem) => problem.words));
    clearTimeout(pause);
    if (status === "failed") pause = setTimeout(showIdeas, PAUSE_MILLISECONDS);
  });

  const wording = ({ card }) => JSON.stringify([card.type, card.text]);

  const showIdeas = oneAtATime(async () => {
    const asked = request();
    if (status !== "failed" || wording(asked) === ideasFor) return;
    const answer = await post("rewrites", asked).catch(() => null);
    if (!answer || wording(asked) !== wording(request())) return;
    ideasFor = wording(asked);
    fill(ideas, rewriteButtons(asked.card.text, answer.rewrites, inputs.rewrite));
  });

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
