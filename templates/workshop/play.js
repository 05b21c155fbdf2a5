// Starting a game against bots, and passing the player's moves to the server.

import { deck } from "./deck.js";
import { button, field, fill, form, h, heading, select } from "./dom.js";
import { doubtsNote, look, refusalNote, toast } from "./messages.js";
import { post } from "./server.js";
import { BOTS } from "./simulating.js";
import { table } from "./table.js";

const PLAYERS = [2, 3, 4, 5, 6, 7, 8].map((count) => [
  `${count}`,
  `You and ${count - 1} ${count > 2 ? "bots" : "bot"}`,
]);

const seating = { name: "", players: "2", bot: "greedy" };
/** The game goes on while the user looks at other views. */
let game = null;

/** `trial` is a card to be dealt into the player's hand, and the address of its editor. */
export async function startGame(trial = null) {
  const request = { ...seating, players: Number(seating.players), ...trial?.request };
  game = { ...(await post("games", request)), trial, told: 0 };
}

export function playView() {
  const [view, trouble] = [h("section.stack"), h("div.trouble")];

  /** One request at a time, since a second click would be about a table that has since changed. */
  async function attempt(work) {
    if (view.ariaBusy) return;
    view.ariaBusy = "true";
    fill(trouble);
    try {
      await work();
    } catch (refusal) {
      fill(trouble, refusalNote(refusal)).scrollIntoView({ block: "nearest" });
    }
    view.ariaBusy = null;
  }

  const send = (action, body) => post(`games/${game.id}/${action}`, body);

  const change = (action, body) =>
    attempt(async () => {
      const told = game.scene.story.length;
      Object.assign(game, await send(action, body), { told });
      redraw();
    });

  const deal = (trial) =>
    attempt(async () => {
      await startGame(trial);
      redraw();
    });

  function redraw() {
    draw();
    (view.querySelector("[data-start]") ?? view.querySelector("h1")).focus();
  }

  async function savePlaytest() {
    const address = URL.createObjectURL(new Blob([(await send("playtest")).text]));
    h("a", { href: address, download: "playtest.yaml" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    toast("Downloaded playtest.yaml. It holds the cards and every move so far.");
  }

  function showRules() {
    const rules = game.scene.special_rules.map((rule) => h("li", rule));
    look("Special rules", h("div.special-rules", h("ol", rules)));
  }

  function leaveTable() {
    game = null;
    redraw();
  }

  function draw() {
    if (!game)
      return fill(
        view,
        seatingForm(() => deal(null), trouble),
      );
    const { scene, trial } = game;
    const doubts = doubtsNote(game.doubts);
    const board = table(game, trouble, {
      move: (number) => change("move", { number, moment: scene.moment }),
      byHand: (line) => change("by-hand", { line }),
      again: () => deal(trial),
    });
    fill(
      view,
      h(
        "div.row.apart",
        heading(trial ? `Trying ${trial.request.card.title}` : deck.gameName),
        h(
          "div.row.tools",
          trial && h("a.button", { href: trial.editor }, "Back to the card"),
          scene.special_rules.length > 0 && button("Special rules", showRules, ".plain"),
          scene.options.length > 1 &&
            button(
              "Hint",
              () => attempt(async () => board.suggest((await send("hint")).number)),
              ".plain",
            ),
          scene.can_undo && button("Undo", () => change("undo"), ".plain"),
          button("Save as a playtest", () => attempt(savePlaytest), ".plain"),
          button("New game", leaveTable, ".plain"),
        ),
      ),
      // Once they have been seen, the doubts make room for the table.
      game.told ? [board.element, doubts] : [doubts, board.element],
    );
  }

  draw();
  return view;
}

function seatingForm(deal, trouble) {
  const submit = (values) => {
    Object.assign(seating, values);
    deal();
  };
  return h(
    "div.stack.seating",
    h(
      "div",
      heading("Play"),
      h(
        "p.quiet",
        `A game of ${deck.gameName} against bots. To be dealt one card for certain, open it and choose “Try it”.`,
      ),
    ),
    form(
      ".panel.stack",
      submit,
      h(
        "div.row.fields",
        field(
          "Your name",
          h("input", { name: "name", value: seating.name, placeholder: "Player", maxlength: 20 }),
        ),
        field("Players", select({ name: "players" }, PLAYERS, seating.players)),
        field("Bots", select({ name: "bot" }, BOTS, seating.bot)),
      ),
      h("div.row", h("button.button.primary", "Deal")),
    ),
    trouble,
  );
}
