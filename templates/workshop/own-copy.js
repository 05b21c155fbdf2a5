// A bundled deck is never changed: the user gets a copy first.

import { deck, refresh } from "./deck.js";
import { button, field, h } from "./dom.js";
import { ask, toast } from "./messages.js";
import { post } from "./server.js";

export function copyOffer() {
  return h(
    "div.note.row.apart.offer",
    h("p", "This deck comes with magicnumbers. To change it, make a copy of your own."),
    button("Make my own copy", ensureOwnCopy),
  );
}

/** Resolves to whether the open deck is now one that can be changed. */
export async function ensureOwnCopy() {
  if (!deck.bundled) return true;
  const name = h("input", {
    name: "name",
    value: deck.copy.name,
    required: true,
    spellcheck: "false",
  });
  return ask({
    title: "Make your own copy",
    body: [
      h("p", `The workshop will carry on in your copy, and ${deck.name} stays as it came.`),
      field("File name", name, `It goes in ${deck.copy.folder}`),
    ],
    yes: "Make the copy",
    act: async (values) => {
      await post("deck/copy", values);
      await refresh();
      toast(`You are now working in ${deck.file}.`);
    },
  });
}
