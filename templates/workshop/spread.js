// Bar charts of a deck's values and types. Each bar is also a filter.

import { h } from "./dom.js";
import { counted } from "./words.js";

const KINDS = ["Thing", "Action", "Other"];
/** Values from here up share the last bar, so that one card worth 1,000 does not flatten the rest. */
const LAST_BAR = 21;

const size = (cards) => cards.reduce((total, card) => total + card.copies, 0);
const share = (part, whole) => `${(100 * part) / whole}%`;

export function spread(allCards, filters, filter) {
  const cards = allCards.filter((card) => card.copies && !card.draft);
  if (cards.length === 0) return null;
  return h("div.panel.spread", types(cards, filters, filter), values(cards, filters, filter));
}

function types(cards, filters, filter) {
  const bar = (kind) => {
    const number = size(cards.filter((card) => card.kind === kind));
    const chosen = filters.kind === kind;
    const attributes = {
      "aria-pressed": `${chosen}`,
      "data-bar": kind,
      onclick: () => filter({ kind: chosen ? null : kind }),
    };
    const filled = h(`span.${kind.toLowerCase()}`, {
      style: { width: share(number, size(cards)) },
    });
    return (
      number > 0 &&
      h("button", attributes, h("span", `${kind}s`), h("span.track", filled), h("b", number))
    );
  };
  return h(
    "div.types",
    { role: "group", "aria-label": "Filter by type" },
    h("h2", "Types"),
    KINDS.map(bar),
  );
}

function values(allCards, filters, filter) {
  const cards = allCards.filter((card) => card.worth !== null);
  if (!cards.some((card) => card.worth)) return null;
  const bands = bandsOf(cards);
  const tallest = Math.max(...bands.map((band) => size(band.cards)));
  const stop = bands.find((band) => band.low === filters.band?.low) ?? bands[0];

  const bar = (band) => {
    const chosen = filters.band?.low === band.low;
    const part = (kind) => {
      const number = size(band.cards.filter((card) => card.kind === kind));
      return h(`span.${kind.toLowerCase()}`, { style: { height: share(number, tallest) } });
    };
    const words = `Worth ${band.label}: ${counted(size(band.cards), "card")}`;
    const attributes = {
      "aria-pressed": `${chosen}`,
      "aria-label": words,
      title: words,
      "data-bar": band.low,
      tabindex: band === stop ? 0 : -1,
      onclick: () => filter({ band: chosen ? null : { low: band.low, high: band.high } }),
      onkeydown: stepSideways,
    };
    return h("button", attributes, h("span.column", KINDS.map(part)), h("span", band.label));
  };
  return h(
    "div.values",
    h("h2", "Values"),
    h("div", { role: "toolbar", "aria-label": "Filter by value" }, bands.map(bar)),
  );
}

function bandsOf(cards) {
  const barOf = (card) => Math.max(0, Math.min(card.worth, LAST_BAR));
  const bands = [];
  const [first, last] = [Math.min(...cards.map(barOf)), Math.max(...cards.map(barOf))];
  for (let low = first; low <= last; low++) {
    const [high, label] = low === LAST_BAR ? [Infinity, `${low}+`] : [low, `${low}`];
    bands.push({
      low,
      high,
      label,
      cards: cards.filter((card) => card.worth >= low && card.worth <= high),
    });
  }
  return bands;
}

function stepSideways({ key, currentTarget: bar }) {
  ({ ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling })[key]?.focus();
}
