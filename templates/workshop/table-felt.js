// The seats and the piles between them.

import { makeStop, withArrows } from "./arrows.js";
import { h } from "./dom.js";
import { cardAt, cardsIn, heldCard, picture, tile } from "./table-cards.js";
import { capitalised, counted } from "./words.js";

const NAMES = {
  "middle of the table": "Controlled by nobody",
  "set aside": "Making the Magic Number",
  chosen: "Picked",
  hand: "Seen in their hand",
};
/** These keep their place while they are empty. */
const ALWAYS = ["draw pile", "discard pile", "stock"];
/** These are left out while nothing in them can be seen. */
const PASSING = ["being played", "set aside", "under a card", "middle of the table"];

const labelOf = (pile) => NAMES[pile.name] ?? capitalised(pile.name);
const pilesOf = (view, owner) => Object.entries(view.piles).filter(([, p]) => p.owner === owner);

function cardList(selector, label, items) {
  const list = withArrows(h(`ul.cards${selector}`, { "aria-label": label }, items), ".card");
  makeStop(list, list.querySelector(".offered .card") ?? list.querySelector(".card"));
  return items.length > 0 && list;
}

export const tiles = (table, label, cards) =>
  cardList(
    "",
    label,
    cards.map((card) => tile(table, card)),
  );

export function hand(table) {
  const { view } = table;
  const cards = view.you === null ? [] : cardsIn(view, `hand/${view.you}`);
  return cardList(
    ".hand",
    "Your hand",
    cards.map((card) => heldCard(table, card)),
  );
}

function stack(table, key, pile) {
  const top = pile.cards.length > 0 ? cardAt(table.view, key, 0).design : null;
  const face = pile.size > 0 ? picture(table, top) : h("span.face.vacant");
  const words = h("span", h("b", pile.size), h("small", labelOf(pile)));
  const opens = {
    type: "button",
    "aria-label": `Look through the ${pile.name}, of ${counted(pile.size, "card")}`,
    "data-focus": key,
    onclick: () => table.lookThrough(key),
  };
  return pile.known > 0 ? h("button.pile", opens, face, words) : h("div.pile", face, words);
}

function row(table, key, pile) {
  const hidden = pile.size - pile.known;
  return h(
    "div.side-by-side",
    h("small", labelOf(pile), hidden > 0 && pile.name !== "hand" && `: ${hidden} face down`),
    tiles(table, labelOf(pile), cardsIn(table.view, key)),
  );
}

export const figureName = (name, number) =>
  ({ score: number === 1 ? "point" : "points", wins: number === 1 ? "win" : "wins" })[name] ?? name;

const figure = ([name, number]) =>
  h("span.figure", h("b", number.toLocaleString("en")), ` ${figureName(name, number)}`);

function seat(table, at) {
  const { view } = table;
  const [player, piles] = [view.players[at], pilesOf(view, at)];
  const isYou = at === view.you;
  const held = view.piles[`hand/${at}`];
  const isBeside = ([, pile]) =>
    pile.spread &&
    pile.name !== "table" &&
    (pile.name === "hand" ? !isYou && pile.known : pile.size);
  const isStack = ([, { spread, name, size }]) =>
    !spread && !(name in player.figures) && (size > 0 || ALWAYS.includes(name));
  const looks = [
    at === view.active && !view.outcome && ".active",
    isYou && ".own",
    player.out && ".out",
    view.winners.includes(at) && ".winner",
  ];
  return h(
    `section.seat${looks.filter(Boolean).join("")}`,
    { "aria-label": player.name },
    h(
      "header",
      h("h2", player.name),
      h("small", player.out ? "out" : isYou ? "you" : player.bot ? "bot" : table.noteOn?.(at)),
      h(
        "span.figures",
        Object.entries(player.figures).map(figure),
        h("span.figure.in-hand", h("b", held.size), " in hand"),
      ),
      table.moves.buttonsForSeat(at),
    ),
    h(
      "div.laid",
      tiles(table, `${player.name}’s table`, cardsIn(view, `table/${at}`)),
      piles.filter(isBeside).map(([key, pile]) => row(table, key, pile)),
      piles.filter(isStack).map(([key, pile]) => stack(table, key, pile)),
    ),
  );
}

export function felt(table) {
  const { view } = table;
  const count = view.players.length;
  // From the player's left, so that the seats read in the order of their turns.
  const order = view.players.map((_, step) => ((view.you ?? -1) + 1 + step) % count);
  const shared = pilesOf(view, null);
  const isShown = ([, { spread, name, size, known }]) =>
    spread ? known > 0 || !PASSING.includes(name) : size > 0 || ALWAYS.includes(name);
  const [stacks, rows] = [false, true].map((spread) =>
    shared.filter(([, pile]) => pile.spread === spread).filter(isShown),
  );
  return [
    h(
      "div.rivals",
      order.filter((at) => at !== view.you).map((at) => seat(table, at)),
    ),
    h(
      "div.middle",
      h(
        "div.piles",
        stacks.map(([key, pile]) => stack(table, key, pile)),
      ),
      rows.map(([key, pile]) => row(table, key, pile)),
    ),
    view.you !== null && seat(table, view.you),
  ];
}
