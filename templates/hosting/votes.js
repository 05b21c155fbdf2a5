// Cards that are put to the vote, and those that have been voted in.

import { button, fill, h } from "./dom.js";
import { following } from "./following.js";
import { refusalNote } from "./messages.js";
import { steps } from "./reading.js";

const face = (party, { picture, title }) =>
  h("img.face", { src: party.pictureUrl(picture), alt: title, loading: "lazy" });

function cardWithReading(party, card) {
  return h(
    "div.ballot",
    face(party, card),
    h(
      "div.stack.close",
      h("p.quiet", `Written by ${card.creator}.`),
      h("p.unseen", card.text),
      h(
        `div.reading.stack.close.${card.manual ? "stuck" : "good"}`,
        h("h2", card.manual ? "The game will not enforce this" : "What the game will do"),
        steps(card.explanation),
      ),
    ),
  );
}

export function showBallot(party, key) {
  const vote = (agree) => (event) => {
    if (event.detail > 1) return;
    party.request("vote", { card: key, agree });
    dialog.close();
  };
  const dialog = following(party, party.state.ballots[key].title, () => {
    const { ballots, me, isHost } = party.state;
    const ballot = ballots[key];
    if (!ballot) return null;
    const isAwaited = ballot.awaited.includes(me);
    const no = ballot.writer === me ? "Take it back" : (isAwaited || isHost) && "No";
    return [
      cardWithReading(party, ballot),
      h(
        "div.row",
        isAwaited && button("Yes, shuffle it in", vote(true), ".primary"),
        no && button(no, vote(false)),
        h("small", "It goes in only if every player agrees."),
      ),
    ];
  });
}

/** The faces of the cards voted in, and for the host a button that keeps them. */
export function writtenCards(party, kept) {
  const { written, isHost } = party.state;
  const cards = Object.entries(written);
  const show = (key) => {
    const strike = () => party.request("strike", { card: key });
    following(party, written[key].title, () => {
      const card = party.state.written[key];
      const strikeOut = isHost && button("Leave it out of the next game", strike, ".plain");
      return card && [cardWithReading(party, card), strikeOut];
    });
  };
  const item = ([key, card]) =>
    h("li", h("button.card", { type: "button", onclick: () => show(key) }, face(party, card)));
  const keep = () =>
    party.line.act("keep").then(
      ({ remark }) => fill(kept, h("p.note.good", remark)),
      (refusal) => fill(kept, refusalNote(refusal)),
    );
  return (
    cards.length > 0 && [
      h("ul.written", { "aria-label": "Cards voted in" }, cards.map(item)),
      isHost &&
        h(
          "div.row",
          button("Keep these cards", keep),
          h("small", "Each is credited to its writer."),
        ),
    ]
  );
}

export function showWritten(party) {
  const kept = h("div", { role: "status" });
  following(party, "Our cards", () => writtenCards(party, kept)).firstChild.append(kept);
}
