// The start page: the decks in this folder, and the ways to begin another.

import { deck, news, turnTo } from "./deck.js";
import { button, field, fill, form, h, heading, tick } from "./dom.js";
import { refusalNote } from "./messages.js";
import { askForCopy } from "./own-copy.js";
import { get, post } from "./server.js";
import { counted } from "./words.js";

export const GAMES = {
  dvorak: [
    "Your own game",
    "Dvorak: draw a card, play a Thing and an Action. Add any rules you like.",
  ],
  "magic-numbers": ["Magic Numbers", "Cards are worth the numbers in their titles."],
};

export function startView() {
  const [own, bundled, trouble] = [h("div.stack"), h("ul.shelf.finished"), h("div")];
  const attempt = (work) => work().catch((refusal) => fill(trouble, refusalNote(refusal)));
  const open = ({ file }) => attempt(() => turnTo("#cards", () => post("folder/open", { file })));

  attempt(async () => {
    const folder = await get("folder");
    if (folder.own.length > 0) {
      fill(
        own,
        h("div", h("h2", "Your decks"), h("small.path", folder.path)),
        h(
          "ul.shelf",
          folder.own.map((each) => ownDeck(each, open)),
        ),
      );
    }
    fill(
      bundled,
      folder.bundled.map((each) => finishedGame(each, open)),
    );
  });

  return h(
    "section.stack.middling.start",
    h(
      "div",
      heading("Make a card game"),
      h(
        "p.quiet",
        "Write the cards in English. Then play them here, test them with bots, and print them.",
      ),
    ),
    trouble,
    own,
    h("div.beginnings", newDeck(), importOffer()),
    h("div.stack", h("h2", "Or begin with a finished game"), bundled),
  );
}

const backOf = ({ file, look }) =>
  h("img.face", { alt: "", src: `folder/back?${new URLSearchParams({ file, look })}` });

const sizeOf = ({ size, rules }) =>
  counted(size, "card") + (rules ? `, ${counted(rules, "special rule")}` : "");

function ownDeck(each, open) {
  if (each.unreadable) {
    return h("li.panel", h("div", h("h3", each.name), h("small", each.unreadable)));
  }
  const isOpen = news.chosen && !deck.bundled && deck.file === each.file;
  const day = new Date(each.changed * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  return h(
    "li",
    h(
      "button.panel",
      { type: "button", onclick: () => open(each) },
      backOf(each),
      h(
        "span",
        h("b", each.name),
        h("small", sizeOf(each)),
        h("small", `${each.file} · ${isOpen ? "open now" : day}`),
      ),
    ),
  );
}

function finishedGame(each, open) {
  const copy = button("Make a copy", () => askForCopy(each, "#cards"));
  const look = button("Look inside", () => open(each), ".plain");
  copy.ariaLabel = `Make a copy of ${each.name}`;
  look.ariaLabel = `Look inside ${each.name}`;
  return h(
    "li.panel",
    backOf(each),
    h("div", h("h3", each.name), h("small", sizeOf(each)), h("p", each.about)),
    h("div.row", copy, look),
  );
}

function newDeck() {
  const trouble = h("div");
  const choice = ([value, [label, hint]]) =>
    tick(label, { type: "radio", name: "game", value, checked: value === "dvorak" }, hint);
  async function start({ name, game, examples }) {
    // A second press would start a second deck.
    starter.disabled = true;
    await turnTo("#cards", () =>
      post("folder/new", { name, game, examples: Boolean(examples) }),
    ).catch((refusal) => fill(trouble, refusalNote(refusal)));
    starter.disabled = false;
  }
  const starter = h("button.button.primary", "Start the deck");
  return form(
    ".panel.stack",
    start,
    h("h2", "A new deck"),
    field(
      "Its name",
      h("input", { name: "name", required: true, placeholder: "Such as Tea Party" }),
    ),
    h(
      "div.stack.close",
      { role: "radiogroup", "aria-label": "Game" },
      Object.entries(GAMES).map(choice),
    ),
    trouble,
    h("div.row.apart", starter, tick("With a few example cards", { name: "examples" })),
  );
}

function importOffer() {
  return h(
    "div.panel.stack",
    h("h2", "Cards you already have"),
    h(
      "p.quiet",
      "Bring them in from a spreadsheet, a Dvorak wiki page, LackeyCCG or a plain list.",
    ),
    h("div.row", h("a.button", { href: "#start/import" }, "Import a deck")),
  );
}
