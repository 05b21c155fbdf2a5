// A card on the table, in the hand, and held up to read. A click on a card only ever reads it:
// its moves are the buttons beneath.

import { h } from "./dom.js";
import { costOf, nameOf, plain, standingBadges, standingWords, worthOf } from "./standing.js";
import { capitalised, sentence } from "./words.js";

/** The card at a place in a pile. `spot` is how the moves name it. */
export function cardAt(view, key, at) {
  const entry = view.piles[key].cards[at];
  return { entry, design: view.designs[entry.design], spot: `${key}#${at}` };
}

export const cardsIn = (view, key) => view.piles[key].cards.map((_, at) => cardAt(view, key, at));

export function picture(table, design) {
  const src = table.pictureUrl(design?.picture ?? "back");
  return h("img.face", { src, alt: design?.title ?? "", draggable: "false" });
}

function reader(table, card, selector, ...inside) {
  const { design, entry } = card;
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-label": `Read ${nameOf(card)}`,
    "aria-description": [standingWords(entry), plain(design.text)].filter(Boolean).join(" "),
    "data-focus": `read ${card.spot}`,
    onclick: () => table.read(card),
    onpointerenter: () => table.glance(card),
    onfocus: () => table.glance(card),
  };
  return h(`button.card${selector}`, attributes, inside);
}

function withMoves(table, card, control) {
  const buttons = table.moves.buttonsFor(card);
  const look = [buttons.length > 0 && ".offered", table.moves.isPicked(card) && ".picked"];
  return h(`li${look.filter(Boolean).join("")}`, control, h("div.card-moves", buttons));
}

/** Small, with its numbers as they stand now. */
export function tile(table, card) {
  const { design, entry = {} } = card;
  const { game } = table.view.about;
  const worth = worthOf(card);
  const showsWorth = game === "magic-numbers" || worth !== 0;
  // Only their values count, so their text would mislead.
  const isCounted = card.spot?.startsWith("set aside#");
  const control =
    isCounted || game === "pinks"
      ? reader(table, card, isCounted ? ".tile.number.counted" : ".tile.number", worth)
      : reader(
          table,
          card,
          entry.on ? ".tile.attached" : ".tile",
          h(
            "span.band",
            h("span.title", nameOf(card)),
            showsWorth && h(`b.worth${entry.value === undefined ? "" : ".changed"}`, worth),
          ),
          h("span.words", plain(design.playsAs ?? design.text)),
          h("span.standing", standingBadges(entry)),
        );
  control.style.setProperty("--colour", design.colour);
  return withMoves(table, card, control);
}

/** As it is printed. */
export function heldCard(table, card) {
  const { design, entry } = card;
  const marks = h(
    "span.card-marks",
    design.playsAs && h("span.badge", "Plays as…"),
    entry.repriced && h("span.badge.warn", `Now ${costOf(entry) || "free"}`),
  );
  const isIdle = table.view.asked?.whyNot?.[card.spot];
  const control = reader(table, card, isIdle ? ".idle" : "", picture(table, design), marks);
  return withMoves(table, card, control);
}

/** All that there is to know of a card, at a size to read. */
export function reading(table, { design, entry, spot }) {
  if (design.rule) return h("p.note", h("b", `${capitalised(design.title)}: `), plain(design.text));
  const whyNot = table.view.asked?.whyNot?.[spot];
  return h(
    "div.held-up",
    picture(table, design),
    design.text && h("p.unseen", plain(design.text)),
    design.playsAs && h("p.note.plays-as", h("b", "Plays as: "), plain(design.playsAs)),
    standingWords(entry) && h("p.note", standingWords(entry)),
    design.manual && h("p.note", "People apply this card by hand."),
    whyNot && h("p.note.warn.why-not", h("b", "Not now. "), plain(sentence(whyNot))),
  );
}
