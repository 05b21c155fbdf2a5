// Who is here, the invitation for those who are not, and what the host can do about either.

import { button, h, tick } from "./dom.js";
import { following } from "./following.js";
import { ask, look, toast } from "./messages.js";

export function invitation({ link, reach }) {
  const box = h("input", { readonly: true, value: link, "aria-label": "The link" });
  const copy = () => {
    // The newer way to copy is not offered to a page on a home network, which has no HTTPS.
    box.select();
    if (document.execCommand("copy")) toast("The link is copied.");
  };
  return h(
    "div.invitation",
    h("img", { src: "page/qr.svg", alt: "The link as a QR code", width: 200, height: 200 }),
    h(
      "div.stack.close",
      h("p", "Friends point a phone’s camera at this, or open the link."),
      h("div.row", box, button("Copy", copy)),
      h("small", reach),
    ),
  );
}

export const showInvitation = (party) => look("Invite friends", invitation(party.state.invitation));

/** Asks first, since it cannot be taken back. */
const confirmed = (party, action, body, question) => () =>
  ask({ ...question, body: h("p", question.body), act: () => party.line.act(action, body) });

function person(party, [guest, { name, here }]) {
  const { seats, isHost, me, game, people } = party.state;
  const at = seats.findIndex((seat) => seat.guest === guest);
  const notes = [guest === "host" && "host", at < 0 && "watching", !here && "away"];
  const remove = confirmed(
    party,
    "remove",
    { guest },
    {
      title: `Remove ${name}?`,
      body: "A bot finishes their game. Nobody new can then join until you let them.",
      yes: "Remove",
    },
  );
  const give = (seat, number) =>
    !seat.bot &&
    !people[seat.guest]?.here &&
    button(
      `Give ${seat.name}’s seat`,
      () => party.request("give-seat", { seat: number, guest }),
      ".plain",
    );
  const canPass = game > 0 && at >= 0 && !seats[at].standIn && (isHost || guest === me);
  return h(
    "li.row",
    { "data-key": `${guest} ${at}` },
    h("span", h("b", name), " ", h("small", notes.filter(Boolean).join(", "))),
    canPass && button("Let a bot play", () => party.request("pass-to-bot", { seat: at }), ".plain"),
    isHost && game > 0 && at < 0 && guest !== me && seats.map(give),
    isHost && guest !== me && button("Remove", remove, ".plain.danger"),
  );
}

function hostsControls(party) {
  const { isLocked, game, written } = party.state;
  const onchange = ({ target }) => party.request("lock", { locked: !target.checked });
  const end = confirmed(
    party,
    "leave-game",
    { game },
    {
      title: "End this game?",
      body: "Everyone goes back to the lobby, with the cards that they have written.",
      yes: "End it",
    },
  );
  const unkept = Object.keys(written).length > 0 ? " So do any cards that you have not kept." : "";
  const close = confirmed(
    party,
    "close",
    {},
    {
      title: "Close the table for good?",
      body: `The link stops working, and the seats and the game go.${unkept}`,
      yes: "Close it",
    },
  );
  return [
    tick("Let new people in", { checked: !isLocked, onchange }),
    h(
      "div.row",
      { "data-key": `${game} ${unkept}` },
      game > 0 && button("End this game", end),
      button("Close the table", close, ".danger"),
    ),
  ];
}

export const showCompany = (party) =>
  following(party, "People", () => [
    h(
      "ul.people",
      Object.entries(party.state.people).map((entry) => person(party, entry)),
    ),
    party.state.isHost && hostsControls(party),
  ]);
