// Writing or changing one card, with its face and its meaning kept up to date.

import { BLANK, cardForm } from "./card-form.js";
import { conflictNote, differences, successorOf } from "./conflict.js";
import { cardWithKey, changes, deck, refresh } from "./deck.js";
import { button, fill, form, h, heading } from "./dom.js";
import { ask, refusalNote, toast } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { startGame } from "./play.js";
import { livePreview } from "./preview.js";
import { post } from "./server.js";
import { verdictNote } from "./simulating.js";
import { taskPanel } from "./tasks.js";
import { lastOpened, unsaved } from "./unsaved.js";
import { titleOf } from "./words.js";

const NEW = "new";
const fieldsOf = (card) => Object.fromEntries(Object.keys(BLANK).map((name) => [name, card[name]]));

/** People tend to write several cards in a sitting, so a new card starts with the last creator. */
let creator = "";

export function editorView(key, signal) {
  const [type = BLANK.type] = Object.keys(deck.types);
  const card = key === NEW ? { ...BLANK, type, creator, key } : cardWithKey(key);
  const edit =
    unsaved.get(key) ?? (card && { original: card, fields: fieldsOf(card), among: deck.cards });
  if (edit) return editor(edit, signal);
  return h(
    "section.stack.narrow",
    heading("That card has changed or gone"),
    h("a", { href: "#cards" }, "Back to the cards"),
  );
}

/** `edit` holds the `original` card, the `fields` as typed, and the cards it was opened `among`. */
function editor(edit, signal) {
  const { fields } = edit;
  const [title, clash, trouble] = [heading("Edit a card"), h("div"), h("div")];
  const request = () => ({ card: { ...fields }, key: isNew() ? null : edit.original.key });
  const live = livePreview(request, edit.original.face);
  const impact = taskPanel({
    working: "Bots are playing the same games with and without this card.",
    show: verdictNote,
  });
  const inputs = cardForm(fields, { changed, reading: live.readout, worth: live.worth });
  const remover = button("Remove", guarded(remove), ".plain.danger");
  const isNew = () => edit.original.key === NEW;
  const isChanged = () => differences(edit.original, fields).length > 0;
  const preview = () => live.update(inputs);
  let busy = false;
  let measured = null;

  function changed() {
    if (isChanged()) unsaved.set(edit.original.key, edit);
    else unsaved.delete(edit.original.key);
    if (measured && differences(measured, fields).length > 0) impact.drop();
    fill(trouble);
    preview();
  }

  function become(values) {
    Object.assign(fields, values);
    inputs.show();
    changed();
  }

  /** Carries on from `card`, with `mine` laid over it. */
  function restartFrom(card, mine = {}) {
    unsaved.delete(edit.original.key);
    Object.assign(edit, { original: card, among: deck.cards });
    history.replaceState(null, "", `#cards/${card.key}`);
    lastOpened.key = card.key;
    remover.hidden = isNew();
    fill(title, isNew() ? "Write a card" : "Edit a card");
    fill(clash);
    become({ ...fieldsOf(card), ...mine });
  }

  function followFile() {
    if (signal.aborted) return;
    if (isNew() || cardWithKey(edit.original.key)) return restartFrom(edit.original, fields);
    const theirs = successorOf(edit.original, edit.among);
    if (theirs && !isChanged()) return restartFrom(theirs);
    const settle = (card, mine) => {
      restartFrom(card, mine);
      inputs.focus("title");
    };
    const mine = () =>
      Object.fromEntries(differences(edit.original, fields).map((name) => [name, fields[name]]));
    const keepMine = () =>
      theirs ? settle(theirs, mine()) : settle({ ...BLANK, key: NEW }, fields);
    fill(
      clash,
      conflictNote(edit.original, theirs, { keepMine, takeTheirs: () => settle(theirs) }),
    );
  }

  /** Runs one action at a time, and shows why if it is refused. */
  function guarded(action) {
    return async () => {
      if (busy) return;
      busy = true;
      fill(trouble);
      try {
        await action();
      } catch (refusal) {
        await refresh().catch(() => {});
        followFile();
        if (clash.firstChild) clash.firstChild.focus();
        else fill(trouble, refusalNote(refusal)).scrollIntoView({ block: "nearest" });
      } finally {
        busy = false;
      }
    };
  }

  async function leave(words, key) {
    unsaved.delete(edit.original.key);
    await refresh();
    lastOpened.key = key;
    location.hash = "#cards";
    if (words) toast(words);
  }

  async function save() {
    if (!isNew() && !isChanged()) return leave("", edit.original.key);
    if ((await preview()) === "failed" && !fields.draft && !(await setAside())) return;
    if (!(await ensureOwnCopy())) return;
    const saved = await post("cards/save", request());
    if (isNew()) creator = fields.creator;
    await leave(`Saved “${titleOf(fields)}” in ${deck.file}.`, saved.key);
  }

  function setAside() {
    const way = (value, label, hint) =>
      h(
        "label.tick",
        h("input", { type: "radio", name: "way", value, checked: value === "draft" }),
        h("span", label),
        h("small", hint),
      );
    return ask({
      title: "The game does not understand this card yet",
      body: [
        way(
          "draft",
          "Save it as a draft",
          "It stays out of printing and games until you come back to it.",
        ),
        way(
          "manual",
          "Let people apply the text",
          "It is printed and dealt. Bots play it as a blank.",
        ),
      ],
      yes: "Save",
      no: "Keep writing",
      act: (values) => become({ [values.way]: true }),
    });
  }

  async function remove() {
    const body = h(
      "p",
      "It will be taken out of the deck’s file. To put it aside instead, make it a draft.",
    );
    if (
      !(await ensureOwnCopy()) ||
      !(await ask({ title: `Remove “${titleOf(edit.original)}”?`, body, yes: "Remove it" }))
    )
      return;
    await post("cards/remove", { key: edit.original.key });
    await leave(`Removed “${titleOf(edit.original)}”.`, null);
  }

  const saveOnce = guarded(save);
  const tryIt = async () => {
    toast("Shuffling and dealing…");
    await startGame({ request: request(), editor: location.hash }).finally(() => toast(""));
    if (!signal.aborted) location.hash = "#play";
  };
  const measure = () => {
    measured = { ...fields };
    impact.start("impact", request());
  };
  const discard = () => leave("", edit.original.key);

  function shortcuts(event) {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) element.requestSubmit();
  }

  const element = form(
    ".editor",
    saveOnce,
    h("div.top.stack.close", h("a", { href: "#cards" }, "← All cards"), title, clash),
    h("div.panel.writing", inputs.element),
    h("figure.proof", live.face, h("figcaption.quiet", "As it will be printed")),
    h("div.outcome.stack", trouble, impact.element),
    h(
      "div.row.actions",
      h("button.button.primary", { "aria-keyshortcuts": "Control+S" }, "Save"),
      button("Try it", guarded(tryIt)),
      deck.hasEffects && button("How strong is it?", measure),
      h("span.row.lesser", button("Cancel", guarded(discard), ".plain"), remover),
    ),
  );
  changes.addEventListener("deck", () => busy || followFile(), { signal });
  addEventListener("keydown", shortcuts, { signal });
  signal.addEventListener("abort", impact.drop);
  followFile();
  if (clash.firstChild) preview();
  return element;
}
