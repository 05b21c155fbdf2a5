// Starts the page, and shows the view that the address names.

import { changes, deck, watch } from "./deck.js";
import { fill } from "./dom.js";
import { editorView } from "./editor.js";
import { galleryView } from "./gallery.js";
import { importView } from "./importing.js";
import { showNotices } from "./notices.js";
import { playView } from "./play.js";
import { printView } from "./printing.js";
import { simulateView } from "./simulating.js";

// A view is given the rest of the address, and a signal that it has been left. It returns its
// element, whose [data-start] takes the focus.
const VIEWS = {
  cards: galleryView,
  play: playView,
  simulate: simulateView,
  print: printView,
  import: importView,
};

const main = document.querySelector("main");
let visit = null;

function show() {
  const [asked, rest] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(VIEWS, asked) ? asked : "cards";
  const view = name === "cards" && rest ? editorView : VIEWS[name];
  visit?.abort();
  visit = new AbortController();
  fill(main, view(rest, visit.signal));
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  scrollTo(0, 0);
  (main.querySelector("[data-start]") ?? main.querySelector("h1"))?.focus();
}

changes.addEventListener("deck", () => {
  document.title = `${deck.name} · Card workshop`;
  fill(document.querySelector("#deck-name"), deck.name);
  fill(
    document.querySelector("#deck-file"),
    deck.bundled ? "Comes with magicnumbers" : deck.file,
  ).title = deck.path;
  showNotices();
  if (!visit) show();
});
changes.addEventListener("outage", showNotices);
changes.addEventListener("troubles", showNotices);
addEventListener("hashchange", () => deck && show());
document.querySelector("#skip").addEventListener("click", () => main.focus());
watch();
