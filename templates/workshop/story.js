// The game so far, in words.

import { button, fill, h } from "./dom.js";
import { plain } from "./standing.js";

/** Lines that a summary can do without. */
const MILESTONES = ["turn", "end turn", "arrive", "pass"];

/** `page` is `{from, lines}`: the story from that line on, which replaces what was there. */
export function withPage(story, page) {
  const kept = page.from - story.from;
  if (kept < 0 || kept > story.lines.length) return page;
  return { from: story.from, lines: [...story.lines.slice(0, kept), ...page.lines] };
}

/** `read(design)` holds a card up. `earlier(before)` resolves to the page before a line. */
export function storyPanel({ read, earlier }) {
  const list = h("ol");
  const more = button("Show earlier", showEarlier, ".plain");
  const scroller = h(
    "div",
    { tabindex: 0, role: "group", "aria-label": "The game so far" },
    more,
    list,
  );
  const news = h("p.unseen", { role: "status" });
  const latest = h("span");
  const items = new WeakMap();
  /** `seen` lines were there before the player's last move. */
  let [story, seen] = [{ from: 0, lines: [] }, 0];

  const length = () => story.from + story.lines.length;
  const toEnd = () => (scroller.scrollTop = scroller.scrollHeight);

  function item(line) {
    const [text, title] = [plain(line.text), line.card?.title];
    const at = title ? text.lastIndexOf(title) : -1;
    const name = h("button.card-name", { type: "button", onclick: () => read(line.card) }, title);
    return h(
      "li",
      { "data-kind": line.kind },
      at < 0 ? text : [text.slice(0, at), name, text.slice(at + title.length)],
      line.why && [" ", h("small", plain(line.why))],
    );
  }

  function draw() {
    more.hidden = story.from === 0;
    fill(
      list,
      story.lines.map((line, at) => {
        if (!items.has(line)) items.set(line, item(line));
        items.get(line).classList.toggle("quiet", story.from + at < seen);
        return items.get(line);
      }),
    );
  }

  async function showEarlier() {
    const page = await earlier(story.from);
    if (page?.from + page?.lines.length !== story.from) return;
    story = { from: page.from, lines: [...page.lines, ...story.lines] };
    draw();
  }

  function add(page) {
    const before = length();
    const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
    story = withPage(story, page);
    draw();
    if (wasAtEnd) requestAnimationFrame(toEnd);
    const fresh = story.lines.slice(Math.max(0, before - story.from));
    if (before > 0)
      fill(
        news,
        fresh.map(({ text }) => `${plain(text)} `),
      );
    const events = story.lines.filter(({ kind }) => !MILESTONES.includes(kind));
    fill(
      latest,
      events.slice(-2).map(({ text }) => h("span", `${plain(text)} `)),
    );
  }

  return {
    element: h("div.story", scroller),
    news,
    latest,
    add,
    length,
    toEnd,
    markSeen: () => (seen = length()),
  };
}
