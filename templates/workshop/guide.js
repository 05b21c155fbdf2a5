// A box for a card's text or a special rule, which guides whoever types in it. It knows nothing
// of the deck or the server: it is handed functions, which workshop/guiding.py can answer.
// Its styles are in guide.css.

import { field, fill, h } from "./dom.js";
import { refusalNote } from "./messages.js";
import { wordPicker } from "./next-words.js";
import { definesAWord, ideasShown, reading } from "./reading.js";
import { oneAtATime } from "./server.js";

/** Finding fixes is slow, and half a sentence needs none, so they wait for typing to pause. */
const PAUSE_MILLISECONDS = 500;

/**
 * These three are given a text, and resolve to what guiding.py says of it:
 *   `preview`, `fixes` and `nextWords`. The last two may be left out.
 * These may be given too:
 *   `changed(text)` is told of each change to the text, before it is previewed.
 *   `previewed(answer)` is told of each preview that is shown.
 *   `fixed(fix)` sets whatever else a chosen fix changes: the `flavor` or `type` in its `changes`.
 *   `define(fix)` adds a fix's `rule` or `counter` to the deck. Without it, none is offered.
 *   `keepPrinted()` sets the text aside to be printed, before a reading with [marks] replaces it.
 *
 * The caller places the `element`, the `readout` and the `face`, and calls `update()` at the start
 * and whenever something but the text has changed.
 */
export function guidedText({ label, placeholder, hint, preview, fixes, nextWords, ...hooks }) {
  const box = h("textarea", { rows: 1, placeholder, oninput: typed });
  const underlay = h("div.underlay", { "aria-hidden": "true" });
  const face = h("img.face", { alt: "" });
  const [readout, ideas] = [h("div", { "aria-live": "polite" }), h("div.ideas.stack.close")];
  const picker = nextWords ? wordPicker(box, nextWords) : null;
  /** `edition` counts changes, so that an answer about an earlier one can be told apart. */
  let [edition, shown, pause] = [0, null, null];

  function typed() {
    hooks.changed?.(box.value);
    update();
  }

  /** Resolves to the preview of the text as it then stands, or to null if that was refused. */
  async function update() {
    edition += 1;
    clearTimeout(pause);
    fill(ideas);
    underline();
    const asked = edition;
    picker?.markOutdated();
    await showPreview();
    // Asked for together, they would slow each other, and a quick typist has no use for these.
    if (asked === edition) picker?.update();
    return shown;
  }

  const showPreview = oneAtATime(async () => {
    const [asked, text] = [edition, box.value];
    try {
      shown = await preview(text);
    } catch (refusal) {
      shown = null;
      return fill(readout, refusalNote(refusal));
    }
    if (shown.face) Object.assign(face, { src: shown.face, alt: "The card as it will be printed" });
    // The word under the fingers is not yet a mistake.
    showReading(({ before, words }) => box.matches(":focus") && before + words === text);
    hooks.previewed?.(shown);
    if (asked === edition && shown.problems.length > 0)
      pause = setTimeout(paused, PAUSE_MILLISECONDS);
  });

  function showReading(isBeingTyped) {
    const marked = shown.problems.find((problem) => problem.words);
    const isEarly =
      shown.status === "failed" && marked && (marked.unfinished || isBeingTyped(marked));
    fill(readout, reading(isEarly ? { ...shown, status: "unfinished" } : shown, ideas));
    underline(isEarly ? {} : marked);
  }

  function paused() {
    showReading(() => picker?.isCompleting());
    if (fixes && !shown.problems.some((problem) => problem.unfinished)) showFixes();
  }

  const showFixes = oneAtATime(async () => {
    const asked = edition;
    const found = await fixes(box.value).catch(() => null);
    if (!found || asked !== edition) return;
    const offered = found.fixes
      .filter((fix) => hooks.define || !definesAWord(fix))
      .map((fix) => ({ ...fix, keepsPrinted: fix.isNotation && Boolean(hooks.keepPrinted) }));
    const failed = shown?.status === "failed" && underlay.querySelector("mark") !== null;
    fill(ideas, ideasShown({ ...found, fixes: offered }, { apply, failed }));
  });

  async function apply(fix) {
    try {
      await (definesAWord(fix) ? hooks.define(fix) : hooks.fixed?.(fix));
    } catch (refusal) {
      return fill(ideas, refusalNote(refusal));
    }
    box.focus();
    if (definesAWord(fix) || fix.kind === "type") return update();
    if (fix.keepsPrinted) hooks.keepPrinted();
    retype(fix.text);
  }

  /** As if typed, so that Ctrl+Z takes it back. Only this old command can do that. */
  function retype(text) {
    box.focus();
    box.select();
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** Copies the text to the underlay, which bears the mark and also makes the box grow. */
  function underline({ before = "", words = "" } = {}) {
    const fits = words && box.value.startsWith(before + words);
    const after = box.value.slice(before.length + words.length);
    fill(underlay, fits ? [before, h("mark", words), after] : box.value || placeholder, "\u200b");
  }

  /** Sets the text without telling `changed`. */
  function show(text) {
    if (box.value !== text) box.value = text;
    underline();
  }

  const element = field(label, h("div.marked", underlay, box), hint);
  if (picker) element.append(picker.element);
  return { element, readout, face, box, show, retype, update };
}
