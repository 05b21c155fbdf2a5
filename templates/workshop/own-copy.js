// A bundled deck is never changed: the user gets a copy first.

import { deck, fileInFolder, turnTo } from "./deck.js";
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
  return !deck.bundled || askForCopy({ file: fileInFolder(), name: deck.name }, location.hash);
}

/** The page goes on at `address` in the copy. */
export function askForCopy({ file, name }, address) {
  return ask({
    title: "Make your own copy",
    body: [
      h("p", `The workshop will carry on in your copy, and ${name} stays as it came.`),
      field("Name of the copy", h("input", { name: "name", value: name, required: true })),
    ],
    yes: "Make the copy",
    act: async (values) => {
      await turnTo(address, () => post("folder/copy", { file, ...values }));
      toast(`You are now working in ${deck.file}.`);
    },
  });
}
