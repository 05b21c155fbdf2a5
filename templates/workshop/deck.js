// The deck as its file stands now. Views read `deck`, and listen to `changes`.

import { keepFor } from "./kept.js";
import { get, oneAtATime, poll, post } from "./server.js";

const WATCH_MILLISECONDS = 1000;

export let deck = null;
/** What changes apart from the file: whether a deck is `chosen`, `undo`, `redo` and `tasks`. */
export let news = null;
/** The cards that need attention, by key. They come later than the deck, since checking takes a while. */
export let troubles = {};
/** What that check found in the special `rules` and the `look`. */
export let findings = { rules: [], look: [] };
/** Why the server cannot be reached, while it cannot. */
export let outage = null;
/** Sends "deck", "news", "troubles", "unsaved" and "outage". */
export const changes = new EventTarget();

const announce = (name) => changes.dispatchEvent(new Event(name));

export const cardWithKey = (key) => deck.cards.find((card) => card.key === key);
export const isChecked = () => findings.revision === deck.revision;
export const needsReview = (card) => card.draft || Boolean(troubles[card.key]?.serious);
export const fileInFolder = () => (deck.bundled ? deck.file.replace(/\.yaml$/, "") : deck.file);

let arrivingAt = "#cards";

/** `open` has the server open another deck. The page goes on at `address` in that one. */
export async function turnTo(address, open) {
  arrivingAt = address;
  await open();
  await refresh();
  location.hash = address;
}

export const refresh = oneAtATime(async () => {
  let latest = await get(`deck?unless=${deck?.version ?? ""}`);
  if (news?.chosen && !latest.chosen) {
    // The workshop has been started again, and does not know which deck this page was on.
    await post("folder/open", { file: fileInFolder() }).catch(() => {});
    latest = await get("deck");
  }
  if (deck && latest.id && ![latest.id, latest.copiedFrom].includes(deck.id)) {
    history.replaceState(null, "", arrivingAt);
    location.reload();
    return new Promise(() => {});
  }
  const { chosen, undo, redo, tasks, receipts } = latest;
  const [wasChosen, told] = [news?.chosen, JSON.stringify(news)];
  news = { chosen, undo, redo, tasks, receipts };
  if (latest.id) {
    if (latest.id !== deck?.id) keepFor(latest.id, deck?.id);
    deck = latest;
    announce("deck");
  }
  if (latest.id || told !== JSON.stringify(news)) announce("news");
  // If this fails, the server has stopped, which `watch` reports.
  if (chosen && (latest.id || !wasChosen || outage)) fetchTroubles().catch(() => {});
});

const fetchTroubles = oneAtATime(async () => {
  findings = await poll("deck/troubles", (answer) => answer.cards);
  troubles = findings.cards;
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
