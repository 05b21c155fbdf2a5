// Having bots play many games, and what they found.

import { field, form, h, heading, select, tick } from "./dom.js";
import { doubtsNote } from "./messages.js";
import { taskPanel } from "./tasks.js";

export const BOTS = [
  ["random", "Careless"],
  ["greedy", "Sensible"],
  ["search", "Thoughtful, but slow"],
];

let view = null;

/** Made once, so that a simulation carries on while the user does something else. */
export function simulateView() {
  return (view ??= makeView());
}

function makeView() {
  const task = taskPanel({
    slot: "simulation",
    working: "The bots are playing.",
    show: report,
    stoppable: true,
  });
  const run = ({ games, players, bot, drafts }) =>
    task.start("simulation", {
      games: Number(games),
      players: Number(players),
      bot,
      drafts: Boolean(drafts),
    });
  const number = (name, value, min, max) =>
    h("input", { name, type: "number", value, min, max, required: true });
  return h(
    "section.stack.middling",
    h(
      "div",
      heading("Simulate"),
      h(
        "p.quiet",
        "Bots play many games, and a report says whether the deck is fair and which cards stand out.",
      ),
    ),
    form(
      ".panel.stack",
      run,
      h(
        "div.row.fields",
        field("Games", number("games", 500, 1, 100000)),
        field("Players", number("players", 3, 2, 20)),
        field("Bots", select({ name: "bot" }, BOTS, "greedy")),
      ),
      h(
        "div.row.apart",
        h("button.button.primary", "Run the simulation"),
        tick("Include drafts", { name: "drafts" }),
      ),
    ),
    task.element,
  );
}

function report({ name, summary, doubts }, { address }) {
  return h(
    "div.stack",
    h(
      "div.row.apart",
      h("p", summary),
      h(
        "span.row",
        h("a.button", { href: `${address}/report`, target: "_blank" }, "Open in a new tab"),
        h("a.button", { href: `${address}/file`, download: name }, "Download the report"),
      ),
    ),
    doubtsNote(doubts),
    h("iframe.report", {
      src: `${address}/report`,
      title: "The simulation’s report",
      sandbox: "allow-scripts",
    }),
  );
}
