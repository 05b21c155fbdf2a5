// How the page tells and asks: problems, passing remarks and dialogs.

import { button, fill, form, h } from "./dom.js";
import { sentence } from "./words.js";

export function problemList(problems) {
  const item = ({ line, message, fix, excerpt }) =>
    h(
      "li",
      line && h("span.quiet", `Line ${line}: `),
      sentence(message),
      fix && ` ${fix}`,
      excerpt && h("q.excerpt", excerpt),
    );
  return problems.length > 0 && h("ul.problems", { tabindex: 0 }, problems.map(item));
}

export function refusalNote(refusal) {
  return h(
    "div.note.bad.stack.close",
    { role: "alert" },
    h("p", refusal.message),
    problemList(refusal.problems ?? []),
  );
}

/** Sentences about the cards that may not play as they read. */
export function doubtsNote(doubts) {
  const lines = doubts.map((doubt) => h("li", doubt));
  return lines.length > 0 && h("div.note.warn.doubts", h("ul.problems", { tabindex: 0 }, lines));
}

let fading;

/** An `action` has the `label` of a button, and its `act`. */
export function toast(words, action) {
  const place = document.querySelector("#toast");
  const act = () => {
    fill(place);
    action.act();
  };
  fill(place, words && h("p", h("span", words), action && button(action.label, act, ".plain")));
  clearTimeout(fading);
  fading = setTimeout(() => fill(place), action ? 10_000 : 4500);
}

/**
 * Asks a question, and resolves to whether it was agreed to. `act` gets the form's values;
 * if it throws, the dialog shows why and stays open.
 */
export function ask({ title, body, yes, no = "Cancel", act = () => {} }) {
  const trouble = h("div");
  const submit = async (values) => {
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = "true";
    try {
      await act(values);
      dialog.close("yes");
    } catch (refusal) {
      fill(trouble, refusalNote(refusal));
    }
    dialog.ariaBusy = null;
  };
  const buttons = h(
    "div.row",
    h("button.button.primary", yes),
    button(no, () => dialog.close()),
  );
  const dialog = h(
    "dialog.panel",
    { "aria-label": title },
    form(".stack", submit, h("h2", title), body, trouble, buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Shows something large until it is closed. */
export function look(title, ...body) {
  const top = h(
    "div.row.apart",
    h("h2", title),
    button("Close", () => dialog.close(), ".plain"),
  );
  const dialog = h(
    "dialog.panel",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div.stack", top, body),
  );
  document.body.append(dialog);
  dialog.showModal();
}
