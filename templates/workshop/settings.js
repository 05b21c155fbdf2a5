// The Deck tab: its name, game, special rules, options and look.

import { changes, deck } from "./deck.js";
import { h, heading, select } from "./dom.js";
import { lookPanel } from "./look.js";
import { copyOffer } from "./own-copy.js";
import { rulesPanel } from "./rules.js";
import { redrawn, settingField } from "./setting-field.js";
import { GAMES } from "./start.js";

const OPTIONS = {
  hand_size: "Cards dealt",
  draw_per_turn: "Drawn each turn",
  hand_limit: "Hand limit",
  target_score: "Points to win",
  max_turns: "Most turns",
  max_rounds: "Most rounds",
  reveal: "Cards turned up",
  reach: "The tally must",
  declare_laps: "Most laps of declaring",
  wins: "Rounds to win",
  when_short: "When cards run short",
};
const CHOICES = {
  "at-least": "Reach it or pass it",
  exact: "Meet it exactly",
  "new-pack": "Open a new pack",
  reshuffle: "Shuffle the old ones",
};

export function deckView(_, signal) {
  const offer = copyOffer();
  const follow = () => (offer.hidden = !deck.bundled);
  changes.addEventListener("deck", follow, { signal });
  follow();
  return h(
    "section.stack",
    offer,
    h(
      "div",
      heading("Deck"),
      h("p.quiet", "Each change is saved as you make it, and can be undone."),
    ),
    h(
      "div.settings",
      h(
        "div.stack",
        aboutPanel(signal),
        deck.hasEffects && rulesPanel(signal),
        optionsPanel(signal),
      ),
      lookPanel(signal),
    ),
  );
}

function aboutPanel(signal) {
  const about = (name, label, more) =>
    settingField({ label, path: [name], read: () => deck[name], signal, ...more });
  const games = Object.entries(GAMES).map(([value, [label]]) => [value, label]);
  return h(
    "div.panel.stack",
    h(
      "div.row.fields",
      about("name", "Name"),
      deck.hasEffects && about("game", "Game", { control: select({}, games) }),
      about("credits", "Credits"),
    ),
    about("description", "Description", {
      control: h("textarea.growing", { rows: 2 }),
      hint: "Printed on the rules cards. The computer does not enforce it.",
    }),
  );
}

function optionsPanel(signal) {
  const option = ({ name, usual, choices, optional }, signal) =>
    settingField({
      label: OPTIONS[name],
      path: ["rules", name],
      read: () => deck.options.find((each) => each.name === name)?.value ?? "",
      control: choices
        ? select(
            {},
            choices.map((each) => [each, CHOICES[each]]),
          )
        : h("input", { placeholder: usual }),
      hint: optional && "A number, or “none”",
      signal,
    });
  return h(
    "div.panel.stack",
    h("div", h("h2", "Options"), deck.hasEffects && h("small", "A special rule overrules these.")),
    redrawn(
      h("div.options"),
      () => deck.game,
      (signal) => deck.options.map((each) => option(each, signal)),
      signal,
    ),
  );
}
