// A control for one of the deck's settings. It is saved as soon as it is left or chosen.

import { change } from "./changing.js";
import { changes } from "./deck.js";
import { field, fill, h } from "./dom.js";
import { keep, kept } from "./kept.js";
import { refusalNote } from "./messages.js";

/** `path` is where the deck's file has it, and `read()` gives it as the deck has it now. */
export function settingField({ label, path, read, control = h("input"), hint, signal }) {
  const [keptAs, trouble] = [`setting ${path.join(" ")}`, h("div")];
  const element = field(label, control, hint);

  async function save() {
    const { value } = control;
    fill(trouble);
    try {
      if (value !== read()) await change("deck/set", { path, value, label });
    } catch (refusal) {
      const problems = refusal.problems?.map((each) => ({
        ...each,
        message: each.message.replace(path.at(-1), "this"),
      }));
      return fill(
        trouble,
        refusalNote(problems?.length ? { message: "That was not saved.", problems } : refusal),
      );
    }
    if (kept(keptAs) === value) keep(keptAs, null);
    show();
  }

  function show() {
    const value = kept(keptAs) ?? read();
    if (control.value !== value) control.value = value;
  }

  control.addEventListener("input", () => keep(keptAs, control.value));
  control.addEventListener("change", save);
  changes.addEventListener("deck", show, { signal });
  // A control that is taken off the page while it is being typed in is not told that it was left.
  signal.addEventListener("abort", () => control.blur());
  show();
  if (kept(keptAs) !== null) save();
  element.append(trouble);
  return element;
}

/** Fills an element, and again whenever `shape()` differs. `make` is given a signal of that. */
export function redrawn(element, shape, make, signal) {
  let [drawn, drawing] = [null, null];
  function draw() {
    if (JSON.stringify(shape()) === drawn) return;
    drawing?.abort();
    [drawn, drawing] = [JSON.stringify(shape()), new AbortController()];
    fill(element, make(AbortSignal.any([signal, drawing.signal])));
  }
  changes.addEventListener("deck", draw, { signal });
  draw();
  return element;
}
