// The deck as its file stands now. Views read `deck`, and listen to `changes`.

import { get, oneAtATime, poll } from "./server.js";

const WATCH_MILLISECONDS = 1000;

export let deck = null;
/** The cards that need attention, by key. They come later than the deck, since checking takes a while. */
export let troubles = {};
/** The problems of the special rules, which come with those. */
export let ruleProblems = [];
/** Why the server cannot be reached, while it cannot. */
export let outage = null;
/** Sends "deck", "troubles" and "outage". */
export const changes = new EventTarget();

const announce = (name) => changes.dispatchEvent(new Event(name));

export const cardWithKey = (key) => deck.cards.find((card) => card.key === key);

export const refresh = oneAtATime(async () => {
  const latest = await get(`deck?unless=${deck?.version ?? ""}`);
  if (latest.version === deck?.version) return;
  deck = latest;
  announce("deck");
  // If this fails, the server has stopped, which `watch` reports.
  fetchTroubles().catch(() => {});
});

const fetchTroubles = oneAtATime(async () => {
  const found = await poll("deck/troubles", (answer) => answer.cards);
  [troubles, ruleProblems] = [found.cards, found.rules];
  announce("troubles");
});

export async function watch() {
  if (!deck || !document.hidden) {
    const before = outage?.message;
    outage = await refresh().catch((refusal) => refusal);
    if (outage?.message !== before) announce("outage");
  }
  setTimeout(watch, WATCH_MILLISECONDS);
}
