// A dialog that keeps up with the table while it is open.

import { h } from "./dom.js";
import { look } from "./messages.js";

/** `draw()` gives its contents, or nothing once it has no more to show. */
export function following(party, title, draw) {
  const body = h("div.stack");
  look(title, body);
  const dialog = body.closest("dialog");
  const redraw = () => {
    const contents = draw();
    if (contents) party.refill(body, contents);
    else dialog.close();
  };
  party.redraws.add(redraw);
  dialog.addEventListener("close", () => party.redraws.delete(redraw));
  redraw();
  return dialog;
}
