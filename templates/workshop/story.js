// The game so far, in words.

import { fill, h } from "./dom.js";

/** `told` lines were there before the player's last move. */
export function story(lines, told) {
  const line = ({ text }, at) => h(at < told ? "li.quiet" : "li", text);
  const news = h("p.unseen", { role: "status" });
  // A screen reader announces a region's changes, but not what it first holds.
  setTimeout(
    () =>
      fill(
        news,
        lines.slice(told).map(({ text }) => `${text} `),
      ),
    100,
  );
  return h(
    "div.panel.story",
    h("h2", "So far"),
    h(
      "div",
      { tabindex: 0, role: "group", "aria-label": "The game so far" },
      h("ol", lines.map(line)),
    ),
    news,
  );
}
