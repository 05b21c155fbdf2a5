// A box for each number that the special rules give a card of this type.

import { field, fill, h } from "./dom.js";
import { capitalised } from "./words.js";

/** They edit `fields.stats`, or `fields.corner` for a card that has its numbers there. */
export function statFields(fields, changed) {
  const element = h("div.row.fields.stats");
  let wanted = { names: [], corner: [] };

  const pairs = () =>
    fields.stats
      .split(/[,;]/)
      .filter((pair) => pair.trim())
      .map((pair) => pair.split(":").map((part) => part.trim()));
  const isNamed =
    (name) =>
    ([typed]) =>
      typed.toLowerCase() === name;
  const placeInCorner = (name) =>
    fields.corner && !pairs().some(isNamed(name)) ? wanted.corner.indexOf(name) : -1;

  function read(name) {
    const at = placeInCorner(name);
    return (at < 0 ? pairs().find(isNamed(name))?.[1] : fields.corner.split("/")[at]?.trim()) ?? "";
  }

  function write(name, number) {
    const at = placeInCorner(name);
    if (at >= 0) {
      fields.corner = wanted.corner.map((each) => (each === name ? number : read(each))).join("/");
    } else {
      const all = pairs().some(isNamed(name)) ? pairs() : [...pairs(), [name]];
      fields.stats = all
        .map((pair) => (isNamed(name)(pair) ? number && `${pair[0]}: ${number}` : pair.join(": ")))
        .filter(Boolean)
        .join(", ");
    }
    changed();
  }

  /** `latest` is what a preview says that the card's type has. */
  function show(latest = wanted) {
    if (JSON.stringify(latest) !== JSON.stringify(wanted)) {
      wanted = latest;
      const box = (name) =>
        h("input", {
          name,
          type: "number",
          placeholder: wanted.corner.includes(name) ? "" : "0",
          oninput: ({ target }) => write(name, target.value),
        });
      fill(
        element,
        wanted.names.map((name) => field(capitalised(name), box(name))),
      );
    }
    for (const input of element.querySelectorAll("input:not(:focus)"))
      input.value = read(input.name);
  }

  return { element, show };
}
