// Between games: the invitation, the seats, and the cards to play with.

import { invitation } from "./company.js";
import { button, field, form, h, heading, select } from "./dom.js";
import { writtenCards } from "./votes.js";
import { counted } from "./words.js";

const BOTS = [
  ["greedy", "Sensible"],
  ["search", "Thoughtful"],
  ["random", "Careless"],
];
const TARGETS = [
  ...[5, 10, 20, 50].map((points) => [`${points}`, `The first to ${points} points`]),
  ["", "Only what the cards say"],
];

function seats(party) {
  const { seats, people, me, mayLead, limits } = party.state;
  const row = ({ name, guest, bot }) => {
    const kind = bot && `${Object.fromEntries(BOTS)[bot].toLowerCase()} bot`;
    const note = kind || (guest === me ? "you" : people[guest].here ? "" : "away");
    const free = button(
      guest === me ? "Just watch" : "Free this seat",
      () => party.request("free-seat", { name }),
      ".plain",
    );
    return h(
      "li.row",
      h("span", h("b", name), " ", h("small", note)),
      (mayLead || guest === me) && free,
    );
  };
  const hasRoom = seats.length < limits.seats;
  return [
    h("ol.people", seats.map(row)),
    hasRoom &&
      !party.mySeat() &&
      h(
        "div.row",
        button("Take a seat", () => party.request("sit")),
      ),
  ];
}

function deckChoice(party) {
  const { deck, mayLead } = party.state;
  const choose = (changes) => {
    const { isBlank, target } = party.state.deck;
    party.request("choose-deck", { blank: isBlank, target, ...changes });
  };
  const decks = [
    ["", `${deck.name}, with ${counted(deck.size, "card")}`],
    ["blank", "A blank deck: we write them all"],
  ];
  const which = {
    disabled: !mayLead,
    onchange: ({ target }) => choose({ blank: target.value !== "" }),
  };
  const goal = {
    disabled: !mayLead,
    onchange: ({ target }) => choose({ target: Number(target.value) || null }),
  };
  const labelled = (words, control) => h("label.field", h("b", words), control);
  return h(
    "div.row.fields",
    labelled("Play with", select(which, decks, deck.isBlank ? "blank" : "")),
    deck.isBlank && labelled("Who wins", select(goal, TARGETS, `${deck.target ?? ""}`)),
  );
}

function writing(party, kept) {
  const { deck, written } = party.state;
  const count = Object.keys(written).length;
  const words = deck.isBlank
    ? "Everyone writes some cards, and votes on the others’. Five each makes a good start."
    : "Anyone can write a card, now or in the game. If every player agrees, it is shuffled in.";
  const copies = `The deck is still small, so it will have ${deck.copies} of each of these.`;
  return (
    deck.canWrite && [
      h("p.quiet", words),
      h(
        "div.row",
        button("Write a card", party.writer.open),
        count > 0 && h("span", `${counted(count, "card")} voted in`),
      ),
      writtenCards(party, kept),
      count > 0 && deck.copies > 1 && h("small", copies),
    ]
  );
}

function start(party) {
  const { mayLead, seats } = party.state;
  const deal = async ({ currentTarget: control }) => {
    control.disabled = true;
    await party.request("deal");
    control.disabled = false;
  };
  if (!mayLead) return h("p.quiet", "The host will deal when everyone is here.");
  if (seats.length < 2) return h("p.quiet", "A game needs two. Invite a friend, or add a bot.");
  return button("Deal", deal, ".primary.deal");
}

export function lobby(party) {
  const [seated, choice, cards, starting] = [1, 2, 3, 4].map(() => h("div.stack.close"));
  const kept = h("div", { role: "status" });
  const addBot = form(
    ".row.add-bot",
    (values) => party.request("add-bot", values),
    field("A bot", select({ name: "bot" }, BOTS)),
    h("button.button", "Add it"),
  );
  const element = h(
    "div.lobby",
    h("div.row.apart", heading("Who is playing?"), starting),
    h("section.panel.stack.close", h("h2", "Seats"), seated, addBot),
    h("section.panel.stack.close", h("h2", "Invite friends"), invitation(party.state.invitation)),
    h("section.panel.stack.close", h("h2", "Cards"), choice, cards, kept),
  );

  function draw() {
    const { mayLead, limits } = party.state;
    party.refill(seated, seats(party));
    party.refill(choice, deckChoice(party));
    party.refill(cards, writing(party, kept));
    party.refill(starting, start(party));
    addBot.hidden = !mayLead || party.state.seats.length >= limits.seats;
  }

  return { element, draw };
}
