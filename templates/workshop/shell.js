// The masthead: the deck's name, the tabs, and Undo and Redo.

import { travel } from "./changing.js";
import { changes, deck, needsReview, news } from "./deck.js";
import { fill } from "./dom.js";

const element = (id) => document.getElementById(id);
const WAYS = { undo: "Undo", redo: "Redo" };

/** `view` is the name of the one on show. */
export function showMasthead(view) {
  document.body.dataset.view = view;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
  draw();
}

function draw() {
  const isOpen = news.chosen;
  document.title = isOpen ? `${deck.name} · Card workshop` : "Card workshop";
  fill(element("deck-name"), isOpen ? deck.name : "Card workshop");
  element("deck-name").title = isOpen ? deck.path : "";
  element("other-decks").hidden = document.querySelector("nav").hidden = !isOpen;
  for (const [way, word] of Object.entries(WAYS)) {
    const label = news[way] ? `${word} ${news[way].label}` : `Nothing to ${way}`;
    Object.assign(element(way), { disabled: !news[way], title: label, ariaLabel: label });
  }
  const waiting = deck.cards.filter(needsReview).length;
  fill(element("waiting"), waiting > 0 && waiting);
  element("simulating").hidden = !news.tasks.simulation?.running;
}

/** A text box has an undo of its own, and so has a game. */
function undoByKey(event) {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (!["z", "y"].includes(key) || event.target.closest("input, textarea, dialog, .editor")) return;
  if (!element("undo").checkVisibility()) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
}

for (const way of Object.keys(WAYS)) element(way).addEventListener("click", () => travel(way));
for (const name of ["deck", "news", "troubles"]) changes.addEventListener(name, draw);
addEventListener("keydown", undoByKey);
