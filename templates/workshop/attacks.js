// Makes an attack in two steps, an attacker and then a defender, however many there are to make.

import { button, fill, h } from "./dom.js";

export const isAttack = (option) => option.verb === "attacks";

/** `move(number)` makes a move. Its `element` goes among the prompt's buttons. */
export function aiming(scene, move) {
  const attacks = scene.options.filter(isAttack);
  const element = h("div.row.attacks", { onkeydown: ({ key }) => key === "Escape" && rest() });
  const faces = new Map(
    scene.piles.flatMap((pile) =>
      pile.cards.filter(Boolean).map((face) => [face.id, { face, owner: pile.owner }]),
    ),
  );
  /** Each card on the table: its control, and the ids that a click on it may stand for. */
  const cards = [];
  let aimed = [];

  const by = (id) => attacks.filter((option) => option.cards[0] === id);
  const on = (ids) => ids.map((id) => aimed.find((option) => option.on_card === id)).find(Boolean);

  function defender({ on_seat, on_card }) {
    if (on_seat !== null) return scene.players[on_seat].name;
    const { face, owner } = faces.get(on_card);
    return owner === null ? face.name : `${scene.players[owner].name}’s ${face.name}`;
  }

  function mark(attacker) {
    for (const { control, ids } of cards) {
      control.classList.toggle("target", Boolean(on(ids)));
      control.classList.toggle("attacker", ids[0] === attacker);
    }
  }

  function opener(id) {
    const [first, ...others] = by(id);
    return others.length
      ? button(`Attack with ${faces.get(id).face.name}…`, () => aim(id))
      : button(first.label, () => move(first.number));
  }

  function rest() {
    const wasAiming = aimed.length > 0;
    aimed = [];
    mark(null);
    fill(element, [...new Set(attacks.map((option) => option.cards[0]))].map(opener));
    if (wasAiming) element.querySelector("button").focus();
  }

  /** `clicked` is the card to mark, where it is one of several that are alike. */
  function aim(id, clicked = id) {
    aimed = by(id);
    mark(clicked);
    fill(
      element,
      h("b", `${faces.get(clicked).face.name} attacks:`),
      aimed.map((option) => button(defender(option), () => move(option.number))),
      button("Cancel", rest, ".plain"),
    );
    element.querySelector("button").focus();
  }

  /** Whether a click on a card has finished an attack. */
  function strikes(ids) {
    const option = on(ids);
    if (option) move(option.number);
    return Boolean(option);
  }

  rest();
  return { element: attacks.length > 0 && element, aim, strikes, cards };
}
