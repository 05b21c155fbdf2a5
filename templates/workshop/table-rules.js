// The goal and the numbers that matter, always in sight, and the rules one click away.

import { h } from "./dom.js";
import { look } from "./messages.js";
import { plain } from "./standing.js";
import { figureName } from "./table-felt.js";
import { capitalised, counted } from "./words.js";

const list = (tag, lines) =>
  h(
    tag,
    lines.map((line) => h("li", plain(line))),
  );

export function showRules({ deck, goal, rules, specialRules, description }) {
  const isSpecial = specialRules.length > 0;
  const paragraphs = description
    .split(/\n+/)
    .filter(Boolean)
    .map((words) => h("p", plain(words)));
  look(
    "How to play",
    h(
      "div.how-to-play.stack",
      h("p.note", h("b", "The goal. "), plain(goal)),
      isSpecial && [h("h3", "This deck’s special rules"), list("ol", specialRules)],
      isSpecial && h("h3", "Unless they say otherwise"),
      list("ul", rules),
      paragraphs.length > 0 &&
        h("details", h("summary", `About ${deck}`), h("div.stack", paragraphs)),
    ),
  );
}

const big = (name, number) => h("span.big", h("small", name), h("b", number.toLocaleString("en")));

function race({ figures }) {
  const { tally, "magic number": target } = figures;
  if (target === undefined) return false;
  return h(
    "span.race",
    big("Tally", tally),
    h("progress", { value: Math.min(tally, target), max: target || 1, "aria-hidden": "true" }),
    big("Magic Number", target),
  );
}

/** All of the viewer's own numbers, and those of the others that decide the game. */
function standings({ players, you, about }) {
  const decides = ([name]) =>
    ["score", "wins", "total"].includes(name) || about.goal.toLowerCase().includes(name);
  const line = ({ figures }, name) => {
    const isWhole = name === null && about.game !== "pinks";
    const shown = Object.entries(figures).filter((figure) => isWhole || decides(figure));
    const words = shown.map(([name, number]) => `${number} ${figureName(name, number)}`);
    return shown.length > 0 && h("span", h("b", name ?? "You"), ` ${words.join(", ")}`);
  };
  return h(
    "p.standings",
    you !== null && line(players[you], null),
    players.map((player, at) => at !== you && !player.out && line(player, player.name)),
  );
}

export function scoreboard(view) {
  const stage = ["round", "turn"].find((name) => name in view.figures);
  return [
    h("span.numbers", big(capitalised(stage), view.figures[stage]), race(view)),
    h("p.goal", plain(view.about.goal)),
    h(
      "button.button.how",
      { type: "button", "data-focus": "rules", onclick: () => showRules(view.about) },
      "How to play",
    ),
    standings(view),
  ];
}

export const pileHeading = ({ name, size, known }) =>
  `${capitalised(name)}: ${counted(size, "card")}${known < size ? `, ${known} known to you` : ""}`;
