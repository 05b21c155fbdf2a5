// The buttons that make moves: under the cards that they concern, or else in the prompt.

import { button, form, h, select } from "./dom.js";
import { nameOf, plain, worthOf } from "./standing.js";
import { cardAt } from "./table-cards.js";
import { capitalised } from "./words.js";

const MOST_BUTTONS = 12;

/** A special rule as a button: "Once per turn, you may pay 1 gold to…" is "Pay 1 gold to…". */
const offer = ({ text }) => capitalised(plain(text).replace(/^(once per turn, )?you may /i, ""));

const isAttack = (option) => option.verb === "attacks";

/** `table.move(number)` makes a move, and `table.redraw()` shows a pick or an aim. */
export function movesAt(table) {
  /** The spots picked for a PINKs play, and the card that is about to attack. */
  let [picked, attacker, askedId] = [new Map(), null, null];

  function options() {
    const { asked } = table.view;
    if (asked?.id !== askedId) [picked, attacker, askedId] = [new Map(), null, asked?.id];
    return (asked?.options ?? []).map((option, at) => ({ ...option, number: at + 1 }));
  }

  const picksCards = () => options().some((option) => option.picks);
  const attacksBy = (spot) => options().filter((o) => isAttack(o) && o.spots.includes(spot));
  const aimed = () => (options(), attacker ? attacksBy(attacker.spot) : []);

  function mover(option, words = plain(option.label), look = "") {
    const id = table.view.asked.id;
    const attributes = {
      type: "button",
      "aria-label": plain(option.label),
      "data-move": option.number,
      // The second click of a double click may land on a button that was not there for the first.
      onclick: ({ detail }) => detail < 2 && table.move(option.number, id),
    };
    return h(`button.button${look}`, attributes, words);
  }

  function stepper(words, label, change, attributes = {}) {
    const onclick = ({ detail }) => detail < 2 && (change(), table.redraw());
    return h(
      "button.button",
      { type: "button", "aria-label": label, onclick, ...attributes },
      words,
    );
  }

  function buttonsFor(card) {
    const { spot } = card;
    if (card.option) return [mover(card.option, card.option.button)];
    if (picksCards()) return spot?.startsWith(`hand/${table.view.you}#`) ? [picker(card)] : [];
    if (aimed().length > 0) {
      const strikes = aimed().filter((option) => option.onSpots?.includes(spot));
      return strikes.slice(0, 1).map((option) => mover(option, "Attack this"));
    }
    const own = options().filter((option) => option.spots?.includes(spot) && !isAttack(option));
    const [attack, ...others] = attacksBy(spot);
    const aim = () => (attacker = card);
    return [
      ...own.map((option) => mover(option, option.button)),
      attack && others.length === 0 && mover(attack, "Attack"),
      others.length > 0 && stepper("Attack…", `Attack with ${nameOf(card)}…`, aim),
    ].filter(Boolean);
  }

  function picker(card) {
    const isPicked = picked.has(card.spot);
    const toggle = () => picked.delete(card.spot) || picked.set(card.spot, worthOf(card));
    return stepper(isPicked ? "Picked" : "Pick", `Pick ${worthOf(card)}`, toggle, {
      "aria-pressed": `${isPicked}`,
      "data-focus": `pick ${card.spot}`,
    });
  }

  function defender({ onSeat, onSpots }) {
    const { view } = table;
    if (onSeat !== undefined) return view.players[onSeat].name;
    const [key, at] = onSpots[0].split("#");
    const [{ owner }, name] = [view.piles[key], nameOf(cardAt(view, key, Number(at)))];
    return owner === null ? name : `${view.players[owner].name}’s ${name}`;
  }

  function inPrompt() {
    const { asked, you } = table.view;
    if (picksCards()) {
      const numbers = `${[...picked.values()].sort((one, other) => one - other)}`;
      const option = options().find(({ picks }) => `${picks}` === numbers);
      return option && mover(option, undefined, ".primary");
    }
    if (aimed().length > 0) {
      const cancel = button("Cancel", () => ((attacker = null), table.redraw()), ".plain");
      return [aimed().map((option) => mover(option, defender(option))), cancel];
    }
    // A choice among cards on the table is listed too, since they may be off the screen.
    const isListed = ({ spots, card }) =>
      spots ? asked.kind !== "turn" && !spots[0].startsWith(`hand/${you}#`) : !card?.picture;
    const listed = options().filter(isListed);
    if (listed.length > MOST_BUTTONS) return longList(listed, asked);
    const look = ({ verb }) => (options().length === 1 || verb === "accepts" ? ".primary" : "");
    const words = ({ card }) => (card?.rule && asked.kind === "turn" ? offer(card) : undefined);
    return listed.map((option) =>
      mover(option, words(option), option.card ? ".rule-use" : look(option)),
    );
  }

  function longList(listed, asked) {
    const labels = listed.map(({ number, label }) => [number, plain(label)]);
    return form(
      ".row.many",
      ({ number }) => table.move(Number(number), asked.id),
      select({ name: "number", "aria-label": asked.prompt }, labels),
      h("button.button.primary", "Choose"),
    );
  }

  return {
    buttonsFor,
    inPrompt,
    buttonsForSeat: (seat) =>
      aimed()
        .filter((option) => option.onSeat === seat)
        .map((option) => mover(option, "Attack", ".gold")),
    isPicked: ({ spot }) => (options(), picked.has(spot) || (spot && attacker?.spot === spot)),
    aimingWith: () => aimed().length > 0 && nameOf(attacker),
    /** Cards to choose from that lie in no pile on show, as when the draw pile is searched. */
    loose: () =>
      options()
        .filter((option) => option.card?.picture)
        .map((option) => ({ design: option.card, option })),
  };
}
