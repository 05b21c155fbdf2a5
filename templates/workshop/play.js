// The Play tab: dealing a game against bots, going back to one, and passing moves to the server.

import { deck } from "./deck.js";
import { button, field, fill, form, h, heading, select } from "./dom.js";
import { invitePanel } from "./invite.js";
import { ask, doubtsNote, refusalNote, toast } from "./messages.js";
import { get, post } from "./server.js";
import { BOTS } from "./simulating.js";
import { newTable } from "./table.js";
import { counted } from "./words.js";

const PLAYERS = [2, 3, 4, 5, 6, 7, 8].map((count) => [
  `${count}`,
  `You and ${count - 1} ${count > 2 ? "bots" : "bot"}`,
]);
/** Time to take in one bot's turn before the next. */
const BOT_MILLISECONDS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 700;
const RETRY_MILLISECONDS = 1500;

const seating = { name: "", players: "2", bot: "greedy" };

/** `trial` is a card to be dealt into the player's hand, and the address of its editor. */
export function startGame(trial = null) {
  const request = { ...seating, players: Number(seating.players), ...trial?.request };
  return post("games", { ...request, editor: trial?.editor });
}

/** `#play/new` deals, `#play/<id>` is that game, and `#play` is the latest one unfinished. */
export function playView(rest, left) {
  const view = h("section.stack.play");

  async function open() {
    const { games } = await get("games");
    const id = rest === "new" ? null : rest || games[0]?.id;
    const state = id && (await post(`games/${id}/look`));
    if (left.aborted) return;
    if (id) history.replaceState(null, "", `#play/${id}`);
    fill(view, id ? gameView(state, left) : lobby(games));
    (view.querySelector("[data-start]") ?? view.querySelector("h1")).focus({ preventScroll: true });
  }

  open().catch((refusal) =>
    fill(view, heading("Play"), refusalNote(refusal), h("a", { href: "#play/new" }, "New game")),
  );
  return view;
}

function gameView(state, left) {
  const { id, trial, doubts } = state;
  const tools = h("div.row.tools");
  const table = newTable({
    send,
    pictureUrl: (name) => `games/${id}/pictures/${name}`,
    besidePrompt: ({ outcome }) => outcome && button("Play again", again, ".primary"),
  });
  let [turn, botsDue] = [Promise.resolve(), null];

  /** One at a time, so that a slow answer cannot undo a later one on the screen. */
  function send(action, body) {
    const answered = turn.then(() => post(`games/${id}/${action}`, body));
    turn = answered.then((answer) => answer.view && show(answer)).catch(() => {});
    return turn.then(() => answered);
  }

  function show({ view, story }) {
    table.show(view, story);
    const undo = () => table.act("undo", { told: table.told() });
    const hint = () => table.attempt(async () => table.suggest(await send("hint")));
    hintButton.onclick = hint;
    undoButton.onclick = ({ detail }) => detail < 2 && undo();
    hintButton.disabled = !(view.asked?.options.length > 1);
    undoButton.disabled = !view.canUndo;
    clearTimeout(botsDue);
    if (!view.asked && !view.outcome) botsDue = setTimeout(botsPlay, BOT_MILLISECONDS);
  }

  async function botsPlay() {
    if (left.aborted || (await table.attempt(() => send("bots")))) return;
    botsDue = setTimeout(botsPlay, RETRY_MILLISECONDS);
  }

  function again() {
    table.attempt(async () => {
      location.hash = `play/${(await post("games", { ...state.seating, editor: trial?.editor })).id}`;
    });
  }

  async function savePlaytest() {
    const { text, stopsShort } = await send("playtest");
    const address = URL.createObjectURL(new Blob([text]));
    h("a", { href: address, download: "playtest.yaml" }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
    toast(
      stopsShort
        ? "Downloaded playtest.yaml. It stops before the first line done by hand, which a playtest cannot hold."
        : "Downloaded playtest.yaml. It holds the cards and every move so far.",
    );
  }

  const [hintButton, undoButton] = ["Hint", "Undo"].map((label) => button(label, null, ".plain"));
  fill(
    tools,
    trial?.editor?.startsWith("#") && h("a.button", { href: trial.editor }, "Back to the card"),
    hintButton,
    undoButton,
    button("Save as a playtest", () => table.attempt(savePlaytest), ".plain"),
    h("a.button.plain", { href: "#play/new" }, "New game"),
    h("a.button.plain", { href: "#play/new" }, "Invite friends"),
  );
  // Another tab may have played on meanwhile.
  addEventListener("focus", () => send("look").catch(() => {}), { signal: left });
  show(state);
  const tried = Object.values(state.view.designs).find(({ title }) => title === trial?.title);
  if (tried) table.glance({ design: tried });
  return [
    h("div.row.apart", heading(trial ? `Trying ${trial.title}` : state.view.about.deck), tools),
    // Once they have been seen, the doubts make room for the table.
    state.view.canUndo ? [table.element, doubtsNote(doubts)] : [doubtsNote(doubts), table.element],
  ];
}

function lobby(games) {
  const trouble = h("div");
  let isDealing = false;

  async function deal(values) {
    if (isDealing) return;
    Object.assign(seating, values);
    isDealing = true;
    try {
      location.hash = `play/${(await startGame()).id}`;
    } catch (refusal) {
      fill(trouble, refusalNote(refusal));
    }
    isDealing = false;
  }

  return h(
    "div.stack.seating",
    heading("Play"),
    games.length > 0 &&
      h(
        "section.panel.stack.close",
        h("h2", "Games in progress"),
        h("ul.kept", games.map(keptGame)),
      ),
    form(
      ".panel.stack",
      deal,
      h(
        "div",
        h("h2", "Against bots"),
        h(
          "p.quiet",
          `A game of ${deck.gameName}. To be dealt one card for certain, open it and choose “Try it”.`,
        ),
      ),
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
      trouble,
    ),
    invitePanel(),
  );
}

function keptGame({ id, players, trial, moves, when }) {
  const name = trial ? `Trying ${trial.title}` : players.join(", ");
  const date = new Date(when * 1000).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const forget = () =>
    ask({
      title: "Give this game up?",
      body: h("p", `“${name}” will be gone for good.`),
      yes: "Give it up",
      act: () => post(`games/${id}/forget`).then(() => item.remove()),
    });
  const item = h(
    "li.row",
    h("span", h("b", name), h("small", `${counted(moves, "move")} · ${date}`)),
    h("a.button", { href: `#play/${id}` }, "Carry on"),
    button("Give up", forget, ".plain"),
  );
  return item;
}
