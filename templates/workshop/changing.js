// Changing the deck's file, and taking changes back.

import { deck, news, refresh } from "./deck.js";
import { toast } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { post } from "./server.js";

/** Null if the latest change left the file as it was. */
let stepMade = null;

/** Resolves to the server's answer once the page has caught up, or to null if no copy was made. */
export async function change(path, body) {
  if (!(await ensureOwnCopy())) return null;
  const before = news.undo?.id;
  const answer = await post(path, { ...body, deck: deck.id });
  await refresh();
  stepMade = news.undo?.id === before ? null : news.undo;
  return answer;
}

/** Says what has just been done, with a button that undoes it and then calls `undone`. */
export function tellOfChange(words, undone) {
  const step = stepMade;
  toast(words, step && { label: "Undo", act: () => travel("undo", step).then(undone) });
}

/** `way` is "undo" or "redo". */
export async function travel(way, step = news[way]) {
  if (!step) return;
  try {
    await change(`deck/${way}`, { step: step.id });
    toast(`${way === "undo" ? "Undid" : "Redid"} ${step.label}.`);
  } catch (refusal) {
    toast(refusal.message);
  }
}

/** Adds the special rule or the counter that a fix asks for. */
export async function define({ rule, counter }) {
  const done = await (rule
    ? change("rules/save", { text: rule })
    : change("counters/add", { word: counter }));
  if (done)
    tellOfChange(
      rule ? `Added the special rule “${rule}”` : `Each player can now have ${counter}.`,
    );
}

/** A file as the server takes it. The bytes go as they are, since it is better at reading them. */
export async function uploadOf(file) {
  if (file.size > 10 * 1024 * 1024) throw new Error("That is larger than the limit of 10 MB.");
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
  return { name: file.name, data: address.slice(address.lastIndexOf(",") + 1) };
}
