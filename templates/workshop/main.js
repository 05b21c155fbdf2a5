// Starts the page, and shows the view that the address names.

import { changes, deck, news, watch } from "./deck.js";
import { fill } from "./dom.js";
import { editorView } from "./editor.js";
import { galleryView } from "./gallery.js";
import { importView, newDeckImportView } from "./importing.js";
import { toast } from "./messages.js";
import { showNotices } from "./notices.js";
import { playView } from "./play.js";
import { printView } from "./printing.js";
import { reviewView } from "./review.js";
import { deckView } from "./settings.js";
import { showMasthead } from "./shell.js";
import { simulateView } from "./simulating.js";
import { startView } from "./start.js";

// A view is given the rest of the address, and a signal that it has been left. It returns its
// element, whose [data-start] takes the focus.
const VIEWS = {
  start: (rest) => (rest === "import" ? newDeckImportView() : startView()),
  cards: (rest, signal) => (rest ? editorView : galleryView)(rest, signal),
  deck: deckView,
  review: reviewView,
  play: playView,
  simulate: simulateView,
  print: printView,
  import: importView,
};

const main = document.querySelector("main");
let [visit, wasChosen] = [null, false];

function show() {
  const [asked, rest] = location.hash.slice(1).split("/");
  const name = !news.chosen ? "start" : Object.hasOwn(VIEWS, asked) ? asked : "cards";
  wasChosen = news.chosen;
  visit?.abort();
  visit = new AbortController();
  showMasthead(name);
  showNotices();
  fill(main, VIEWS[name](rest, visit.signal));
  scrollTo(0, 0);
  (main.querySelector("[data-start]") ?? main.querySelector("h1"))?.focus();
}

changes.addEventListener("deck", () => {
  showNotices();
  if (!visit) show();
});
changes.addEventListener("news", () => news.chosen !== wasChosen && show());
changes.addEventListener("outage", showNotices);
changes.addEventListener("troubles", showNotices);
addEventListener("hashchange", () => deck && show());
document.querySelector("#skip").addEventListener("click", () => main.focus());
// A remark about what was just done would only be in the way of the next thing.
addEventListener("click", ({ target }) => target.closest('a[href^="#"]') && toast(""));
// A file dropped beside its place would open in the place of the page.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => {
    const isFile = event.dataTransfer.types.includes("Files");
    if (isFile && event.target.type !== "file") event.preventDefault();
  });
}
watch();
