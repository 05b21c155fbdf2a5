// Which of a scene's legal moves a click on a card stands for.

import { standingKey } from "./standing.js";

/** Of several like cards in one pile, the legal moves name only one. A click on any will do. */
function alike(one, other) {
  return (
    ["title", "text", "plays_as", "value"].every((name) => one[name] === other[name]) &&
    standingKey(one) === standingKey(other)
  );
}

/** The id of `face`, and then those of the cards in `pile` that a move may name in its place. */
export function idsFor(pile, face) {
  return [face, ...pile.cards.filter((other) => other && alike(face, other))].map(({ id }) => id);
}

/** The options that concern `face`, which lies in `pile`. */
export function optionsFor(scene, pile, face) {
  const exact = scene.options.filter((option) => option.cards.includes(face.id));
  if (face.why_not || (exact.length > 0 && !picksSeveral(scene))) return exact;
  const twins = pile.cards.filter((other) => other && alike(face, other));
  const mayStandIn =
    pile.name === "hand" || twins.every((twin) => Object.keys(twin.counters).length === 0);
  return mayStandIn
    ? scene.options.filter((option) => twins.some((twin) => option.cards.includes(twin.id)))
    : [];
}

/** Whether each move is a set of cards, as in PINKs. */
export const picksSeveral = (scene) => scene.options.some((option) => option.cards.length > 1);

/** The option that plays just the `picked` faces from `hand`. */
export function optionPlaying(scene, hand, picked) {
  const titles = (faces) => `${faces.map((face) => face.title).sort()}`;
  const facesOf = (option) => hand.cards.filter((face) => option.cards.includes(face?.id));
  return scene.options.find((option) => titles(facesOf(option)) === titles(picked));
}

/** Says what a click in the hand will do, since that is not always to play the card. */
export function invitation(scene, hand) {
  if (picksSeveral(scene)) return "Click each one.";
  const { verb } = scene.options.find((option) =>
    hand.cards.some((face) => face && face.id === option.cards[0]),
  );
  return (
    { plays: "Click a card to play it.", contributes: "Click a card to give it up, or pass." }[
      verb
    ] ?? "Click a card."
  );
}
