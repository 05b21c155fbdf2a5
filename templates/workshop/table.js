// Draws one moment of a game: the seats, the piles, the hand, and what the player may do.

import { makeStop, withArrows } from "./arrows.js";
import { button, field, fill, form, h, select } from "./dom.js";
import { look } from "./messages.js";
import { invitation, optionPlaying, optionsFor, picksSeveral } from "./moves.js";
import { story } from "./story.js";
import { capitalised, counted, sentence } from "./words.js";

const MOST_BUTTONS = 14;
const MOST_BACKS = 8;
const HELD = { hand: "in hand", discards: "discarded" };
/** Shared piles that are shown only by their top card. */
const STACKED = ["draw pile", "discard pile", "removed", "stock", "discards", "used"];

export function table(game, trouble, act) {
  const { scene } = game;
  const hand = scene.piles.find((pile) => pile.name === "hand" && pile.owner === scene.viewer);
  const zoom = h("img.face", { alt: "" });
  const zoomCaption = h("div");
  const [remark, confirm] = [h("p.remark", { role: "status" }), h("span")];
  const controls = new Map();
  const picked = new Set();

  function pictureOf(face) {
    if (!face) return `games/${game.id}/back`;
    const exact = game.printed.findIndex(
      ([title, text]) => title === face.title && text === face.text,
    );
    return `games/${game.id}/faces/${exact < 0 ? game.printed.findIndex(([title]) => title === face.title) : exact}`;
  }

  const picture = (face) => h("img.face", { src: pictureOf(face), alt: face ? face.title : "" });
  const zoomsTo = (face) => ({
    onpointerenter: () => enlarge(face),
    onfocus: () => enlarge(face),
  });

  function enlarge(face) {
    zoom.src = pictureOf(face);
    fill(zoomCaption, playsAs(face));
  }

  function card(pile, face) {
    const options = optionsFor(scene, pile, face);
    const picking = options.length > 0 && picksSeveral(scene);
    const onclick = () => {
      if (picking) pick(face, control);
      else if (options.length === 1) act.move(options[0].number);
      else if (options.length > 1) controls.get(options[0].number)?.focus();
      else if (pile === hand && face.why_not) fill(remark, sentence(face.why_not));
      else
        look(
          face.title,
          h("div.inspected", picture(face)),
          playsAs(face),
          face.why_not && h("p", sentence(face.why_not)),
        );
    };
    const counters = Object.entries(face.counters).map(([name, number]) =>
      h("span.badge", `${number} ${name}`),
    );
    const control = h(
      `button.card${options.length ? ".offered" : pile === hand && scene.options.length ? ".idle" : ""}`,
      {
        type: "button",
        tabindex: -1,
        "aria-label": options.length === 1 && !picking ? options[0].label : face.title,
        "aria-description": `Worth ${face.value}. ${face.text} ${face.plays_as && `Plays as: ${face.plays_as} `}${face.why_not}`,
        "aria-pressed": picking && "false",
        onclick,
        ...zoomsTo(face),
      },
      picture(face),
      h(
        "span.marks",
        face.value !== printedValue(face) && h("span.badge.warn", `Worth ${face.value}`),
        face.plays_as && h("span.badge", "Plays as…"),
        counters,
      ),
    );
    if (pile === hand)
      for (const { number } of options) controls.set(number, controls.get(number) ?? control);
    return h("li", control);
  }

  const printedValue = (face) =>
    game.printed.find(([title]) => title === face.title)?.[2] ?? face.value;

  function pick(face, control) {
    control.ariaPressed = `${!picked.delete(face) && Boolean(picked.add(face))}`;
    const option = optionPlaying(scene, hand, [...picked]);
    fill(confirm, option && button(option.label, () => act.move(option.number), ".primary"));
  }

  function spreadOut(pile, label) {
    const seen = pile.cards.filter(Boolean).map((face) => card(pile, face));
    const cards = withArrows(
      h(`ul.cards${pile === hand ? ".hand" : ""}`, { "aria-label": label }, seen),
      "button",
    );
    makeStop(cards, cards.querySelector(".offered") ?? cards.querySelector("button"));
    return seen.length > 0 && cards;
  }

  function faceDown(pile) {
    const hidden = pile.cards.filter((face) => !face).length;
    const backs = Array.from({ length: Math.min(hidden, MOST_BACKS) }, () => picture(null));
    return (
      hidden > 0 &&
      h("div.held", h("span.backs", backs), h("small", `${hidden} ${HELD[pile.name] ?? pile.name}`))
    );
  }

  function seat(player, at) {
    const piles = scene.piles.filter((pile) => pile.owner === at);
    const figures = Object.entries(player.figures).filter(
      ([name]) => !piles.some((pile) => pile.name === name),
    );
    const shown = (pile) => {
      const cards = pile !== hand && spreadOut(pile, `${player.name}’s ${pile.name}`);
      return cards && h("div", cards, pile.name !== "table" && h("small", capitalised(pile.name)));
    };
    return h(
      `section.seat${at === scene.active && !scene.outcome ? ".active" : ""}`,
      h(
        "header",
        h(
          "h2",
          player.name,
          at === scene.viewer && h("small", " (you)"),
          player.out && h("small", " is out"),
        ),
        h(
          "dl",
          figures.map(([name, number]) => h("div", h("dt", name), h("dd", number))),
        ),
        piles.map(faceDown),
      ),
      h("div.laid", piles.map(shown)),
    );
  }

  function sharedPile(pile) {
    const name = capitalised(pile.name);
    if (!STACKED.includes(pile.name))
      return (
        pile.size > 0 && h("div.pile", spreadOut(pile, name) || faceDown(pile), h("small", name))
      );
    const seen = pile.cards.filter(Boolean);
    const whole = (face) => h("div", picture(face), playsAs(face));
    const open = () =>
      look(`${name}: ${counted(pile.size, "card")}`, h("div.inspected.several", seen.map(whole)));
    const top = pile.size ? picture(pile.cards[0]) : h("span.face.vacant");
    const label = { type: "button", "aria-label": `Look through the ${pile.name}`, onclick: open };
    const stack = seen.length
      ? h("button.card", { ...label, ...zoomsTo(pile.cards[0]) }, top)
      : h("span.card", top);
    return (
      (pile.size > 0 || pile.name.endsWith("pile")) &&
      h("div.pile", stack, h("small", `${name} · ${pile.size}`))
    );
  }

  function choices() {
    const inHand = (option) =>
      option.cards.length > 0 && hand.cards.some((face) => face?.id === option.cards[0]);
    const alone = (option) =>
      scene.options.filter((other) => other.cards[0] === option.cards[0]).length === 1;
    const rest = scene.options.filter(
      (option) => !(inHand(option) && (picksSeveral(scene) || alone(option))),
    );
    if (rest.length > MOST_BUTTONS) {
      const list = select(
        { name: "number", "aria-label": scene.prompt },
        rest.map(({ number, label }) => [number, label]),
      );
      return form(
        ".row.many",
        ({ number }) => act.move(Number(number)),
        list,
        h("button.button.primary", "Choose"),
      );
    }
    const faces = scene.piles.flatMap((pile) => pile.cards);
    return rest.map(({ number, label, cards }) => {
      const face = faces.find((face) => face && face.id === cards[0]);
      const attributes = {
        type: "button",
        onclick: () => act.move(number),
        ...(face && zoomsTo(face)),
      };
      controls.set(
        number,
        h(`button.button${scene.options.length === 1 ? ".primary" : ""}`, attributes, label),
      );
      return controls.get(number);
    });
  }

  function suggest(number) {
    fill(remark, `A bot would choose: ${sentence(scene.options[number - 1].label)}`);
    controls.get(number)?.focus();
  }

  const cardsInHand = hand && spreadOut(hand, "Your hand");
  const clickable = cardsInHand && cardsInHand.querySelector(".offered");
  const prompt = h(
    "div.prompt",
    h(
      "div.row",
      h("h2", { tabindex: -1, "data-start": true }, scene.outcome || scene.prompt),
      clickable && h("span.quiet", invitation(scene, hand)),
      choices(),
      confirm,
      scene.outcome && button("Play again", act.again, ".primary"),
    ),
    remark,
    trouble,
    scene.by_hand && byHandForm(game.forms, scene.asking?.manual, act.byHand),
  );
  const tried = hand?.cards.find(
    (face) => face && face.title === game.trial?.request.card.title.trim(),
  );
  enlarge(
    scene.asking ?? (game.told ? null : tried) ?? scene.story.findLast((line) => line.card)?.card,
  );
  const seats = scene.players.map(seat);

  const element = h(
    "div.game",
    h(
      "div.felt",
      h(
        "div.rivals",
        seats.filter((_, at) => at !== scene.viewer),
      ),
      h(
        "div.middle",
        gameFigures(scene.figures),
        scene.piles.filter((pile) => pile.owner === null).map(sharedPile),
      ),
      seats[scene.viewer],
      prompt,
      cardsInHand,
    ),
    h("aside.stack", h("div.zoom.stack.close", zoom, zoomCaption), story(scene.story, game.told)),
  );
  return { element, suggest };
}

/** The picture shows the printed text, which is not what the game enforces on such a card. */
function playsAs(face) {
  return face?.plays_as && h("p.note.plays-as", h("b", "Plays as: "), face.plays_as);
}

function gameFigures(figures) {
  const figure = ([name, number]) =>
    !STACKED.includes(name) && h("div", h("dt", name), h("dd", number));
  return h("dl.figures", Object.entries(figures).map(figure));
}

function byHandForm(forms, open, send) {
  const examples = h(
    "datalist",
    { id: "by-hand-forms" },
    forms.map((value) => h("option", { value })),
  );
  const line = h("input", { name: "line", list: examples.id, required: true });
  return h(
    "details",
    { open },
    h("summary", "Move cards or points by hand"),
    form(
      ".row.by-hand",
      (values) => send(values.line),
      field("What happens?", line, `Such as “${forms[0]}” or “${forms[1]}”.`),
      examples,
      h("button.button", "Do it"),
    ),
  );
}
