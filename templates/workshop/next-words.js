// The words that can come next in a text box, as buttons that type them.

import { makeStop, withArrows } from "./arrows.js";
import { fill, h } from "./dom.js";
import { oneAtATime } from "./server.js";

const NAMES = { ".": "full stop", ",": "comma", ":": "colon", ";": "semicolon" };

/**
 * `nextWords(text)` is given all that is before the caret. It resolves to `{offers, midWord}`.
 * Each offer has its `words`, and the `whole` text with them added.
 */
export function wordPicker(box, nextWords) {
  const list = h("ul.next-words", { "aria-label": "Words that can come next" });
  const beforeCaret = () => box.value.slice(0, box.selectionStart);
  let next = { text: null, offers: [] };

  function markOutdated() {
    for (const each of list.querySelectorAll("button")) {
      each.ariaDisabled = beforeCaret() !== next.text;
    }
  }

  const update = oneAtATime(async () => {
    const text = beforeCaret();
    next = { offers: [], ...(await nextWords(text).catch(() => {})), text };
    draw();
  });

  function draw() {
    // A press must not take the focus, or a phone would put its keyboard away.
    const onmousedown = (event) => event.preventDefault();
    const item = (offer) => {
      const attributes = {
        type: "button",
        tabindex: -1,
        "aria-disabled": `${next.text !== beforeCaret()}`,
        onmousedown,
        onclick: () => type(offer),
      };
      return h("li", h("button", attributes, NAMES[offer.words] ?? offer.words));
    };
    fill(list, next.offers.map(item));
    makeStop(list, list.querySelector("button"));
  }

  function type({ whole }) {
    // The buttons may be a keystroke behind.
    if (next.text !== beforeCaret()) return;
    box.focus();
    box.setSelectionRange(0, box.selectionEnd);
    document.execCommand("insertText", false, whole);
  }

  // Typing is the caller's to tell of. This is for a caret that is only moved.
  const moved = () => beforeCaret() !== next.text && update();
  box.addEventListener("click", moved);
  box.addEventListener("keyup", ({ key }) => /^(Arrow|Home|End)/.test(key) && moved());
  return {
    element: withArrows(list, "button"),
    update,
    markOutdated,
    /** Whether the text ends in the start of a word that is on offer. */
    isCompleting: () => next.text === box.value && next.midWord,
  };
}
