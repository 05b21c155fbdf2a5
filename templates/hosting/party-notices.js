// What needs someone's attention, besides the game's own prompt.

import { button, h } from "./dom.js";
import { showBallot } from "./votes.js";
import { counted } from "./words.js";

/** `key` tells one notice from another that reads the same. */
const notice = (words, buttons, { tone = "", key } = {}) =>
  h(`div.note.row${tone}`, { "data-key": key }, h("span", words), buttons);

export const namesOf = (party, guests) =>
  new Intl.ListFormat("en-GB").format(guests.map(party.nameOf));

function ballots(party) {
  const { ballots, me } = party.state;
  const all = Object.entries(ballots);
  const [mine, ...more] = all.filter(([, { awaited }]) => awaited.includes(me));
  const [key, ballot] = mine ?? all[0] ?? [];
  const read = (label, look) => button(label, () => showBallot(party, key), look);
  const others = more.length > 0 ? ` and ${counted(more.length, "more card")} wait` : " waits";
  return [
    mine &&
      notice(`${ballot.title}${others} for your vote.`, read("Read and vote", ".primary"), { key }),
    !mine &&
      ballot &&
      notice(
        `${ballot.title} waits for ${namesOf(party, ballot.awaited)} to vote.`,
        read("Read it", ".plain"),
        { key },
      ),
  ];
}

function returned(party) {
  const [card] = party.state.returned;
  const forget = () => party.request("forget-returned", { title: card.title });
  const rewrite = button("Rewrite it", () => party.writer.rewrite(party.state.returned[0]));
  const buttons = [rewrite, button("Forget it", forget, ".plain")];
  return card && notice(`${card.title} has come back to you.`, buttons);
}

function undo(party) {
  const { undo, me, seats } = party.state;
  if (!undo) return false;
  const vote = (agree) => () => party.request("vote-on-undo", { undo: undo.id, agree });
  const what = undo.words ? `“${undo.words.replace(/\.$/, "")}”` : "their last move";
  const asks = `${seats[undo.seat].name} asks to take back ${what}, and all since.`;
  return undo.awaited.includes(me)
    ? notice(asks, [button("Agree", vote(true), ".primary"), button("No", vote(false))], {
        key: undo.id,
      })
    : notice(`${asks} Waiting for ${namesOf(party, undo.awaited)}.`);
}

function absences(party) {
  const { seats, people, table, isHost, limits } = party.state;
  const own = party.mySeat();
  if (!table || table.outcome || !(own || isHost)) return false;
  if (own?.standIn) {
    const takeBack = button("Take my seat back", () => party.request("take-back"), ".primary");
    return notice("A bot is playing for you.", takeBack);
  }
  const away = seats
    .map((seat, at) => ({ ...seat, at }))
    .filter(({ guest, standIn }) => guest && !standIn && !people[guest].here);
  const pass = ({ name, at }) =>
    button(away.length > 1 ? `Let a bot play for ${name}` : "Let a bot play", () =>
      party.request("pass-to-bot", { seat: at }),
    );
  const isSlow = performance.now() - party.movedAt > 1000 * (limits.patience + 2);
  const guests = away.map(({ guest }) => guest);
  if (away.length > 0)
    return notice(
      `${namesOf(party, guests)} ${away.length > 1 ? "are" : "is"} away.`,
      away.map(pass),
    );
  const hurry = button("Go on without them", () => party.request("hurry"));
  return own && isSlow && !table.asked && notice("Someone is taking their time.", hurry);
}

export function notices(party) {
  if (party.outage) return notice(party.outage, null, { tone: ".warn" });
  return [ballots(party), returned(party), undo(party), absences(party)];
}
