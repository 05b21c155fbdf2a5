// Writing or changing one card, with its face and its meaning kept up to date.

import { cardForm } from "./card-form.js";
import { askAboutRemoving, askAboutRenaming, askHowToKeep, mistakeNote } from "./card-questions.js";
import { change, tellOfChange } from "./changing.js";
import { conflictNote, successorOf } from "./conflict.js";
import { cardWithKey, changes, deck, refresh } from "./deck.js";
import { button, fill, form, h, heading } from "./dom.js";
import { keep, kept } from "./kept.js";
import { refusalNote, toast } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { startGame } from "./play.js";
import { Refusal } from "./server.js";
import { strengthPanel } from "./strength.js";
import {
  BLANK,
  beginSaving,
  carryOn,
  differences,
  editAt,
  fieldsOf,
  forget,
  isChanged,
  isNew,
  lastOpened,
  newEdit,
  remember,
  settle,
  unsaved,
} from "./unsaved.js";
import { titleOf } from "./words.js";

export function editorView(id, signal) {
  // People tend to write several cards in a sitting, so a new card starts with the last creator.
  const start = { type: Object.keys(deck.types)[0] ?? BLANK.type, creator: kept("creator") ?? "" };
  const edit =
    id === "new" ? newEdit(start) : (editAt(id) ?? (id.startsWith("new-") && newEdit(start, id)));
  if (edit) return editor(edit, signal);
  return h(
    "section.stack.narrow",
    heading("That card has changed or gone"),
    h("a", { href: "#cards" }, "Back to the cards"),
  );
}

/** In the review queue, `review` has the `top` of the page, and what to do `next`. */
export function editor(edit, signal, review = null) {
  const { fields } = edit;
  const [title, clash, mistakes, trouble] = [
    heading(""),
    h("div"),
    h("div.stack.close"),
    h("div.stack.close"),
  ];
  const request = () => {
    const { focus, ...card } = fields;
    return { card, focus, key: edit.original.key };
  };
  const inputs = cardForm(fields, { changed, request, previewed, takesFocus: !review });
  const strength = strengthPanel(request, become, signal);
  let [busy, isUnderstood, isMeasured] = [false, false, false];

  function changed() {
    remember(edit);
    strength.follow();
    fill(trouble);
    drawButtons();
  }

  function previewed({ status, problems, lacking }) {
    const hasErrors = problems.some(({ severity }) => severity === "error");
    isUnderstood = status !== "failed" && !hasErrors && lacking.length === 0;
    drawButtons();
    if (!review || isMeasured || !isUnderstood || !deck.hasEffects || signal.aborted) return;
    isMeasured = true;
    if (status !== "manual" && fields.title && !strength.isShown()) strength.measure();
  }

  function become(values) {
    Object.assign(fields, values);
    changed();
    inputs.show();
  }

  function mend({ key, changes }) {
    edit.mend.push(key);
    become(changes);
    drawTop();
  }

  function drawTop() {
    if (!review) history.replaceState(null, "", `#cards/${edit.id}`);
    lastOpened.key = edit.original.key;
    fill(title, isNew(edit) ? "Write a card" : "Edit a card");
    const left = cardWithKey(edit.original.key)?.mistakes.filter(
      ({ key }) => !edit.mend.includes(key),
    );
    fill(
      mistakes,
      left?.map((mistake) => mistakeNote(mistake, mend)),
    );
  }

  /** A draft that has been mended is most likely meant to be played now. */
  const isReadyDraft = () => edit.original.draft && fields.draft && isUnderstood;

  function drawButtons() {
    const label = review ? "Accept" : isReadyDraft() ? "Save and put it in the game" : "Save";
    if (saver.textContent !== label) fill(saver, label);
    drafter.hidden = review ? !isChanged(edit) : !isReadyDraft();
    remover.hidden = copier.hidden = isNew(edit);
  }

  function followFile() {
    if (signal.aborted) return;
    settle(edit);
    fill(clash);
    if (!isNew(edit)) {
      const theirs = cardWithKey(edit.original.key) ?? successorOf(edit.original, edit.among);
      if (theirs && !isChanged(edit)) carryOn(edit, theirs);
      else if (theirs?.key !== edit.original.key) fill(clash, clashWith(theirs));
    }
    drawTop();
    drawButtons();
    inputs.show();
  }

  function clashWith(theirs) {
    const choose = (card, mine) => {
      carryOn(edit, card, mine);
      followFile();
      inputs.focus("title");
    };
    const mine = () =>
      Object.fromEntries(differences(edit.original, fields).map((name) => [name, fields[name]]));
    return conflictNote(edit.original, theirs, {
      keepMine: () => choose(theirs, mine()),
      keepAsNew: () => choose(BLANK, { ...fields }),
      takeTheirs: () => {
        offerBack();
        choose(theirs);
      },
    });
  }

  function followOtherTab({ detail: id }) {
    if (id !== edit.id) return;
    const theirs = unsaved.get(id);
    // If it has been saved there, this tab is about to hear of that.
    if (!theirs && edit.saving) return refresh().then(followFile, () => {});
    Object.assign(fields, theirs?.fields ?? fieldsOf(edit.original));
    Object.assign(edit, theirs ?? { mend: [] }, { fields });
    if (theirs) unsaved.set(id, edit);
    followFile();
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
        if (signal.aborted) return toast(`“${titleOf(fields)}” was not saved. ${refusal.message}`);
        await refresh().catch(() => {});
        followFile();
        if (clash.firstChild) clash.firstChild.focus();
        else fill(trouble, refusalNote(refusal)).scrollIntoView({ block: "nearest" });
      } finally {
        busy = false;
      }
    };
  }

  function leave() {
    if (signal.aborted) return;
    lastOpened.key = edit.original.key;
    if (review) review.next(edit.original.key);
    else location.hash = "#cards";
  }

  async function save(settings) {
    if (isNew(edit) && !fields.title.trim()) {
      inputs.focus("title");
      throw new Refusal({ message: "Give the card a title first." });
    }
    become(settings);
    if (!isNew(edit) && !isChanged(edit) && (!review || isUnderstood)) return leave();
    if (!fields.draft && (await inputs.update())?.status === "failed") {
      const way = await askHowToKeep();
      if (!way) return;
      become({ [way]: true });
    }
    if (!(await ensureOwnCopy())) return;
    const wasNew = isNew(edit);
    const { mentions } = await send();
    if (mentions) {
      const rename = await askAboutRenaming(titleOf(edit.original), mentions);
      if (rename === null) return;
      await send(rename);
    }
    settle(edit);
    if (wasNew) keep("creator", fields.creator);
    tellOfChange(`Saved “${titleOf(edit.original)}”${edit.original.draft ? " as a draft" : ""}.`);
    // Whatever was typed meanwhile is still to be saved.
    if (isChanged(edit)) followFile();
    else leave();
  }

  async function send(rename) {
    const body = { ...request(), mend: edit.mend, token: beginSaving(edit), rename };
    const notSaved = () => remember(Object.assign(edit, { saving: null }));
    try {
      const answer = await change("cards/save", body);
      if (answer.mentions) notSaved();
      return answer;
    } catch (refusal) {
      if (refusal.isAnswer) notSaved();
      throw refusal;
    }
  }

  async function remove() {
    const [{ key }, name] = [edit.original, titleOf(edit.original)];
    const answer = await change("cards/remove", { key });
    if (!answer) return;
    if (answer.mentions) {
      if (!(await askAboutRemoving(name, answer.mentions))) return;
      await change("cards/remove", { key, anyway: true });
    }
    const typed = isChanged(edit) && structuredClone(edit);
    forget(edit);
    tellOfChange(`${review ? "Rejected" : "Removed"} “${name}”.`, () => {
      if (typed) remember(typed);
      changes.dispatchEvent(new CustomEvent("unsaved"));
    });
    leave();
  }

  /** For changes that are about to be dropped. */
  function offerBack() {
    const typed = structuredClone(edit);
    const act = () => {
      remember(typed);
      location.hash = `#cards/${typed.id}`;
    };
    if (isChanged(edit))
      toast(`Dropped your changes to “${titleOf(fields)}”.`, { label: "Undo", act });
  }

  function discard() {
    offerBack();
    forget(edit);
    leave();
  }

  function duplicate() {
    const copy = carryOn({ fields: {} }, BLANK, { ...fields, title: `${fields.title} again` });
    location.hash = `#cards/${copy.id}`;
  }

  const tryIt = async () => {
    toast("Shuffling and dealing…");
    await startGame({ request: request(), editor: location.hash }).finally(() => toast(""));
    if (!signal.aborted) location.hash = "#play";
  };

  function shortcuts(event) {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) element.requestSubmit();
  }

  const saver = h("button.button.primary", { "aria-keyshortcuts": "Control+S" });
  const drafter = button(
    "Keep as a draft",
    guarded(() => save({ draft: true })),
  );
  const remover = button(
    review ? "Reject" : "Remove",
    guarded(remove),
    review ? ".danger" : ".plain.danger",
  );
  const copier = button("Duplicate", duplicate, ".plain");
  const trials = [
    button("Try it", guarded(tryIt)),
    deck.hasEffects && button("How strong is it?", strength.measure),
  ];
  const element = form(
    ".editor",
    guarded(() => save(review || isReadyDraft() ? { draft: false } : {})),
    h(
      "div.top.stack.close",
      review?.top ?? [h("a", { href: "#cards" }, "← All cards"), title],
      clash,
      mistakes,
    ),
    h("div.panel.writing", inputs.element),
    h(
      "div.proof.stack",
      h("figure", inputs.face, h("figcaption.quiet", "As it will be printed")),
      h("div.row.trials", trials),
      strength.element,
    ),
    h(
      "div.actions.stack.close",
      trouble,
      h(
        "div.row",
        saver,
        drafter,
        review
          ? [remover, h("span.row.lesser", button("Skip", leave, ".plain"))]
          : h("span.row.lesser", copier, remover, button("Cancel", discard, ".plain")),
      ),
    ),
  );
  changes.addEventListener("deck", () => busy || followFile(), { signal });
  changes.addEventListener("unsaved", followOtherTab, { signal });
  addEventListener("keydown", shortcuts, { signal });
  inputs.acceptDropsOn(element);
  if (cardWithKey(edit.original.key)) inputs.face.src = cardWithKey(edit.original.key).face;
  if (review) signal.addEventListener("abort", strength.stop);
  followFile();
  return element;
}
