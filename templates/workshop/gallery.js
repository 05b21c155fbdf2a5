// Every card in the deck, with search and filters.

import { makeStop, withArrows } from "./arrows.js";
import { changes, deck, isChecked, troubles } from "./deck.js";
import { button, fill, h, heading, select } from "./dom.js";
import { copyOffer } from "./own-copy.js";
import { spread } from "./spread.js";
import { lastOpened, unsaved } from "./unsaved.js";
import { counted, folded, titleOf } from "./words.js";

const SHOWN = {
  all: ["All cards", () => true],
  trouble: ["Needing attention", (card) => troubles[card.key]],
  compiled: ["With rules text", (card) => card.text || card.plays_as],
  plain: ["Without rules text", (card) => !card.text && !card.plays_as],
  manual: ["Applied by people", (card) => card.manual],
  draft: ["Drafts", (card) => card.draft],
};
const ORDERS = {
  deck: ["In deck order", () => 0],
  title: ["By title", (a, b) => a.title.localeCompare(b.title, undefined, { numeric: true })],
  value: ["By value", (a, b) => (a.worth ?? -1) - (b.worth ?? -1)],
};
const NO_FILTERS = { words: "", shown: "all", kind: null, band: null };

// These outlive the view, so that coming back from a card finds the gallery as it was left.
const filters = { ...NO_FILTERS, order: "deck" };

export function galleryView(_, signal) {
  const tiles = new Map();
  const grid = withArrows(
    h("ul.gallery", { "aria-label": "Cards. The arrow keys move between them." }),
    "a",
  );
  const [size, charts, found] = [h("p.quiet"), h("div"), h("div.row.found", { role: "status" })];
  const [offer, waiting, firstSteps] = [copyOffer(), h("div.stack.close.waiting"), beginning()];
  const labels = (table) => Object.entries(table).map(([value, [label]]) => [value, label]);
  const sets = (name) => (event) => filter({ [name]: event.target.value });
  const search = h("input", {
    type: "search",
    "aria-label": "Search the cards",
    "aria-keyshortcuts": "/",
    placeholder: "Search titles, text and creators",
    value: filters.words,
    oninput: sets("words"),
  });
  const shown = select(
    { "aria-label": "Show", onchange: sets("shown") },
    labels(SHOWN),
    filters.shown,
  );
  const order = select(
    { "aria-label": "Order", onchange: sets("order") },
    labels(ORDERS),
    filters.order,
  );

  const finder = h("div.filters", { role: "search" }, search, shown, order);

  function filter(change) {
    Object.assign(filters, change);
    draw();
  }

  function showAll() {
    [search.value, shown.value] = [NO_FILTERS.words, NO_FILTERS.shown];
    filter(NO_FILTERS);
    search.focus();
  }

  function tileOf(card) {
    if (!tiles.has(card.key)) tiles.set(card.key, tile(card));
    const item = tiles.get(card.key);
    if (item.querySelector("img").getAttribute("src") !== card.face)
      item.querySelector("img").src = card.face;
    fill(item.querySelector(".marks"), marks(card));
    return item;
  }

  function draw() {
    const focused = document.activeElement;
    const wanted = folded(filters.words).split(/\s+/);
    const cards = deck.cards.filter((card) => matches(card, wanted)).sort(ORDERS[filters.order][1]);
    const items = cards.map(tileOf);
    if (
      items.length !== grid.children.length ||
      items.some((item, at) => item !== grid.children[at])
    ) {
      fill(grid, items);
    }
    makeStop(grid, grid.querySelector('[tabindex="0"]') ?? grid.querySelector("a"));
    offer.hidden = !deck.bundled;
    firstSteps.hidden = !(finder.hidden = deck.cards.length === 0);
    fill(waiting, [...unsaved.values()].map(unsavedNote));
    fill(size, summary());
    fill(charts, spread(deck.cards, filters, filter));
    fill(
      found,
      cards.length < deck.cards.length && [
        h("p", howMany(cards.length)),
        button("Show all", showAll, ".plain"),
      ],
    );
    const bar = focused.dataset.bar && charts.querySelector(`[data-bar="${focused.dataset.bar}"]`);
    (bar || (grid.contains(focused) ? focused : null))?.focus({ preventScroll: true });
  }

  function jumpToSearch(event) {
    if (event.key !== "/" || event.target.closest("input, select, dialog")) return;
    event.preventDefault();
    search.select();
  }

  changes.addEventListener("deck", draw, { signal });
  changes.addEventListener("troubles", draw, { signal });
  changes.addEventListener("unsaved", draw, { signal });
  addEventListener("keydown", jumpToSearch, { signal });
  draw();
  tiles.get(lastOpened.key)?.querySelector("a").setAttribute("data-start", "");
  lastOpened.key = null;

  return h(
    "section.stack",
    offer,
    h(
      "div.row.apart",
      h("div", heading("Cards"), size),
      h("a.button.primary", { href: "#cards/new" }, "Write a card"),
    ),
    waiting,
    charts,
    finder,
    firstSteps,
    found,
    grid,
  );
}

function howMany(count) {
  if (filters.shown === "trouble" && !isChecked()) return "Still checking the cards…";
  return count ? `Showing ${count} of ${deck.cards.length}.` : "No card matches.";
}

function unsavedNote({ id, fields }) {
  return h(
    "p.note.warn",
    `“${fields.title || "A card with no title"}” has changes that are not saved. `,
    h("a", { href: `#cards/${id}` }, "Go back to it"),
  );
}

function beginning() {
  const step = (href, title, words) => h("li", h("a", { href }, title), h("p.quiet", words));
  return h(
    "div.panel.stack.empty",
    h("h2", "Three steps to a game"),
    h(
      "ol.first-steps",
      step(
        "#deck",
        "Give it rules",
        "Say how to win, and add your own types, costs or fights. Or leave it to the cards.",
      ),
      step(
        "#cards/new",
        "Write the first card",
        "In English. You will see it as it will be printed, and what it will do.",
      ),
      step("#play", "Play it", "Against bots, as soon as there are enough cards to deal."),
    ),
  );
}

function matches(card, wanted) {
  card.words ??= folded(
    [card.title, card.type, card.text, card.plays_as, card.flavor, card.creator].join("\n"),
  );
  const { kind, band, shown } = filters;
  return (
    wanted.every((word) => card.words.includes(word)) &&
    SHOWN[shown][1](card) &&
    (!kind || card.kind === kind) &&
    (!band || (card.worth !== null && card.worth >= band.low && card.worth <= band.high))
  );
}

function summary() {
  const size = deck.cards.reduce((total, card) => total + (card.draft ? 0 : card.copies), 0);
  const drafts = deck.cards.filter((card) => card.draft).length;
  const troubled = deck.cards.filter(SHOWN.trouble[1]).length;
  return [
    `${counted(size, "card")} for ${deck.gameName}`,
    drafts && counted(drafts, "draft"),
    !isChecked() && deck.cards.length > 0 && "checking…",
    isChecked() && troubled && `${troubled} ${troubled === 1 ? "needs" : "need"} attention`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function tile(card) {
  const alt = `${titleOf(card)}. ${card.type}. ${card.text}`;
  // The browser asks for a lazy picture, and so the server draws it, only when it is near the screen.
  const face = h("img.face", { loading: "lazy", alt });
  return h("li", h("a", { href: `#cards/${card.key}`, tabindex: -1 }, face, h("span.marks")));
}

function marks(card) {
  const trouble = troubles[card.key];
  return [
    trouble && h(`span.badge.${trouble.serious ? "bad" : "warn"}`, trouble.label),
    card.draft && h("span.badge", "Draft"),
    card.manual && h("span.badge", "Applied by people"),
    card.kind === "Other" && !trouble && h("span.badge", "Never dealt"),
    card.plays_as && h("span.badge", "Plays as other words"),
    card.copies !== 1 && h("span.badge", `${card.copies} copies`),
  ];
}
