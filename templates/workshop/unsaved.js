// Cards in the middle of being edited. They wait here while the user looks at something else,
// and every tab of the browser has the same ones.

import { cardWithKey, changes, deck, news } from "./deck.js";
import { keep, keptUnder, whenKeptElsewhere } from "./kept.js";

export const BLANK = {
  title: "",
  type: "Thing",
  text: "",
  plays_as: "",
  flavor: "",
  copies: 1,
  value: null,
  stats: "",
  corner: "",
  creator: "",
  color: "",
  image: "",
  focus: "",
  manual: false,
  draft: false,
};

/**
 * By id, which is the card's key or starts with "new-". An edit holds the `original` card, the
 * `fields` as typed, the keys of the cards it was opened `among`, the lines of the file to `mend`,
 * and while it is being saved, `saving`.
 */
export const unsaved = new Map();

/** The card that the gallery should come back to. */
export const lastOpened = { key: null };

const unique = () => Math.random().toString(36).slice(2, 10);

export const fieldsOf = (card) =>
  Object.fromEntries(Object.keys(BLANK).map((name) => [name, card[name]]));

export const differences = (one, other) =>
  Object.keys(BLANK).filter((name) => `${one[name] ?? ""}` !== `${other[name] ?? ""}`);

export const isNew = (edit) => !edit.original.key;

export const isChanged = (edit) =>
  differences(edit.original, edit.fields).length > 0 || edit.mend.length > 0;

/** A new card starts as `start`, which counts as untouched. */
export function newEdit(start, id = `new-${unique()}`) {
  const original = { ...BLANK, ...start };
  return { id, original, fields: fieldsOf(original), among: [], mend: [] };
}

/** The edit that an address names, or null if its card has gone. */
export function editAt(id) {
  const saves = Object.entries(news.receipts).filter(([token]) => token.startsWith(`${id} `));
  for (const key of [id, ...saves.map(([, key]) => key).reverse()]) {
    const card = cardWithKey(key);
    if (unsaved.has(key) || card) return unsaved.get(key) ?? carryOn({ fields: {} }, card);
  }
  return null;
}

/** Makes `card` the one that is being edited, with `mine` laid over it. With no key, it is new. */
export function carryOn(edit, card, mine = {}) {
  if (edit.id) forget(edit);
  Object.assign(edit, {
    id: card.key ?? `new-${unique()}`,
    original: { ...fieldsOf(card), key: card.key },
    among: deck.cards.map(({ key }) => key),
    mend: [],
    saving: null,
  });
  Object.assign(edit.fields, fieldsOf(card), mine);
  remember(edit);
  return edit;
}

export function remember(edit) {
  if (!isChanged(edit)) return forget(edit);
  unsaved.set(edit.id, edit);
  keep(`card ${edit.id}`, edit);
}

export function forget(edit) {
  if (unsaved.delete(edit.id)) keep(`card ${edit.id}`, null);
}

/** Gives the token by which the server knows this save, however often it is sent. */
export function beginSaving(edit) {
  edit.saving ??= { token: `${edit.id} ${unique()}`, sent: { ...edit.fields } };
  remember(edit);
  return edit.saving.token;
}

/** Once a save is known to have been made, only what was typed since is left unsaved. */
export function settle(edit) {
  const card = edit.saving && cardWithKey(news.receipts[edit.saving.token]);
  if (!card) return;
  const since = differences(edit.saving.sent, edit.fields);
  carryOn(edit, card, Object.fromEntries(since.map((name) => [name, edit.fields[name]])));
}

changes.addEventListener("deck", () => {
  for (const [id, edit] of keptUnder("card ")) if (!unsaved.has(id)) unsaved.set(id, edit);
  [...unsaved.values()].forEach(settle);
});

whenKeptElsewhere("card ", (id, edit) => {
  if (edit) unsaved.set(id, edit);
  else unsaved.delete(id);
  changes.dispatchEvent(new CustomEvent("unsaved", { detail: id }));
});
