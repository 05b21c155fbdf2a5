// Starts a friend's page: asks their name, and then shows the lobby or the table.

import { showCompany, showInvitation } from "./company.js";
import { button, field, fill, form, h, heading } from "./dom.js";
import { newLine } from "./line.js";
import { lobby } from "./lobby.js";
import { refusalNote, toast } from "./messages.js";
import { notices } from "./party-notices.js";
import { newTable } from "./table.js";
import { showWritten } from "./votes.js";
import { cardWriter } from "./writing.js";

/** A move and what came of it arrive a moment apart, and are drawn together. */
const DRAW_MILLISECONDS = 25;
const QUERIES = ["pile", "earlier"];

const [main, tools] = [document.querySelector("main"), document.querySelector("#tools")];
const noticeBoard = h("div.party-notices", { "aria-live": "polite" });
let [table, tableGame, pages, drawing, newsId, lastName] = [null, 0, [], null, undefined, ""];

/** What the parts of the page share. `redraws` are the open dialogs that follow the state. */
const party = {
  state: null,
  outage: "",
  redraws: new Set(),
  /** When the game was last seen to move. */
  movedAt: performance.now(),
  pictureUrl: (name) => `pictures/${name}`,
  /** For a button: its refusal, or its remark, is shown in passing. */
  request: (action, body) =>
    party.line.act(action, body).then(
      ({ remark }) => remark && toast(remark),
      ({ message }) => toast(message),
    ),
  nameOf: (guest) => party.state.people[guest]?.name ?? "the host",
  mySeat: () => party.state.seats.find(({ guest }) => guest === party.state.me),
};
party.line = newLine({ shown, ended, status });
party.writer = cardWriter(party);

function shown(state, page) {
  if (page || state.table?.waitingFor !== party.state?.table?.waitingFor) {
    party.movedAt = performance.now();
  }
  if (state.game !== party.state?.game) pages = [];
  party.state = state;
  if (page) pages.push(page);
  drawing ??= setTimeout(draw, DRAW_MILLISECONDS);
}

function status(words) {
  party.outage = words;
  if (party.state) drawNotices();
  else if (words) fill(main, h("p.note.warn.narrow", { role: "status" }, words));
}

/** Leaves an element alone unless it has changed, so that no click or keystroke is lost. */
function refill(element, ...children) {
  const fresh = fill(element.cloneNode(), children);
  if (!fresh.isEqualNode(element)) fill(element, [...fresh.childNodes]);
}
party.refill = refill;

const drawNotices = () => refill(noticeBoard, notices(party));

function draw() {
  drawing = null;
  const { state } = party;
  if (!state) return;
  const name = state.deck.isBlank ? "Our own deck" : state.deck.name;
  const isAsked = state.table?.asked && !state.table.asked.feint;
  document.title = isAsked ? `Your move · ${name}` : name;
  fill(document.querySelector("#deck-name"), name);
  if (newsId !== undefined && state.news && state.news.id !== newsId) toast(state.news.words);
  newsId = state.news?.id ?? null;
  if (state.game) drawTable(state);
  else drawLobby();
  drawNotices();
  refill(tools, toolButtons(state));
  for (const redraw of party.redraws) redraw();
}

function toolButtons({ game, deck, table: view, written, people }) {
  const count = Object.keys(written).length;
  return [
    game > 0 && [
      deck.canWrite && button("Write a card", party.writer.open, ".plain"),
      count > 0 && button(`Our cards (${count})`, () => showWritten(party), ".plain"),
      view?.canUndo && button("Undo", () => party.request("undo"), ".plain"),
      button("Invite", () => showInvitation(party), ".plain"),
    ],
    button(`People (${Object.keys(people).length})`, () => showCompany(party), ".plain"),
  ];
}

let lobbyShown = null;

function drawLobby() {
  table = null;
  if (!lobbyShown?.element.isConnected) {
    lobbyShown = lobby(party);
    fill(main, noticeBoard, lobbyShown.element);
  }
  lobbyShown.draw();
}

function drawTable({ game, table: view, seats }) {
  if (!view) return fill(main, noticeBoard, h("p.note.narrow", "Dealing…"));
  if (!table?.element.isConnected || tableGame !== game) {
    tableGame = game;
    table = newTable({
      send: (action, body) => party.line[QUERIES.includes(action) ? "ask" : "act"](action, body),
      pictureUrl: party.pictureUrl,
      notices: noticeBoard,
      besidePrompt,
      noteOn,
    });
    fill(main, h("h1.unseen", view.about.deck), table.element);
  }
  // The table is drawn again when its view changes, and these notes are a part of how it looks.
  const noted = { ...view, notes: seats.map((_, at) => noteOn(at)) };
  for (const page of pages.splice(0)) table.show(noted, page);
  table.show(noted);
}

function noteOn(at) {
  const { guest, standIn } = party.state.seats[at];
  return standIn ? "a bot is playing" : party.state.people[guest]?.here ? "" : "away";
}

function besidePrompt({ asked, outcome, you }) {
  const leave = (again) => () => party.request("leave-game", { game: tableGame, again });
  const hold = ({ target }) => {
    party.request("hold", { asked: asked.id });
    target.remove();
  };
  return [
    asked?.feint && button("Wait", hold),
    outcome &&
      (you !== null || party.state.isHost) && [
        button("Play again", leave(true), ".primary"),
        button("Back to the lobby", leave(false)),
      ],
  ];
}

function ended(why, words) {
  const wasIn = Boolean(party.state);
  party.state = null;
  fill(tools);
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  if (why === "stranger") fill(document.querySelector("#deck-name"), words);
  if (why === "stranger" || (why === "refused" && !wasIn)) {
    fill(main, joinForm(why === "refused" && words))
      .querySelector("input")
      .focus();
    return;
  }
  const isFinal = why === "removed" || why === "over";
  const back =
    !isFinal &&
    h(
      "div.row",
      button("Play here", () => party.line.open(), ".primary"),
    );
  fill(main, h("div.panel.stack.joining", h("p", { role: "alert" }, words), back));
}

function joinForm(refusal) {
  const join = ({ name, watch }) => {
    lastName = name;
    party.line.open({ name, watch: Boolean(watch) });
  };
  const name = h("input", { name: "name", required: true, maxlength: 20, value: lastName });
  return form(
    ".panel.stack.joining",
    join,
    heading("Come and play"),
    field("Your name", name, "It is all that you need. The others will see it."),
    refusal && refusalNote({ message: refusal }),
    h(
      "div.row",
      h("button.button.primary", "Take a seat"),
      h("button.button", { name: "watch", value: "yes" }, "Just watch"),
    ),
  );
}

// Patience runs out without any message to say so.
setInterval(() => party.state && drawNotices(), 2000);
party.line.open();
