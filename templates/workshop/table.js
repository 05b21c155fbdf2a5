// Draws one moment of a game: the seats, the piles, the hand, and what the player may do.

import { makeStop, withArrows } from "./arrows.js";
import { aiming, isAttack } from "./attacks.js";
import { button, field, fill, form, h, select } from "./dom.js";
import { look } from "./messages.js";
import { idsFor, invitation, optionPlaying, optionsFor, picksSeveral } from "./moves.js";
import { costBadge, standingBadges, standingWords } from "./standing.js";
import { story } from "./story.js";
import { capitalised, counted, sentence } from "./words.js";

const MOST_BUTTONS = 14;
const MOST_BACKS = 8;
const HELD = { hand: "in hand", discards: "discarded" };
/** Shared piles that are shown only by their top card. */
const STACKED = ["draw pile", "discard pile", "removed", "stock", "discards", "used"];
const [MIDDLE, UNDER] = ["middle of the table", "under a card"];

export function table(game, trouble, act) {
  const { scene } = game;
  const hand = scene.piles.find((pile) => pile.name === "hand" && pile.owner === scene.viewer);
  const zoom = h("img.face", { alt: "" });
  const zoomCaption = h("div");
  const [remark, confirm] = [h("p.remark", { role: "status" }), h("span")];
  const controls = new Map();
  const picked = new Set();
  const attack = aiming(scene, act.move);
  const isRuled = scene.special_rules.length > 0;
  const inSight = scene.piles.flatMap((pile) => pile.cards).filter(Boolean);
  const hostOf = (face) => inSight.find(({ id }) => id === face.host);
  const standing = (face) => face && standingWords(face, hostOf(face));
  const standingNote = (face) =>
    face?.is_rule
      ? h("p.note", h("b", `${capitalised(face.title)}: `), face.text)
      : standing(face) && h("p.note", standing(face));

  function pictureOf(face) {
    if (!face || face.is_rule) return `games/${game.id}/back`;
    if (face.is_token) return `games/${game.id}/token?title=${encodeURIComponent(face.title)}`;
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
    fill(zoomCaption, playsAs(face), standingNote(face));
  }

  function card(pile, face) {
    const options = optionsFor(scene, pile, face);
    const picking = options.length > 0 && picksSeveral(scene);
    const inPlay = pile.name === "table" || pile.name === MIDDLE;
    const ids = idsFor(pile, face);
    const onclick = () => {
      if (inPlay && attack.strikes(ids)) return;
      if (picking) pick(face, control);
      else if (options.length === 1) act.move(options[0].number);
      else if (options.some(isAttack)) attack.aim(options.find(isAttack).cards[0], face.id);
      else if (options.length > 1) controls.get(options[0].number)?.focus();
      else if (pile === hand && face.why_not) fill(remark, sentence(face.why_not));
      else
        look(
          face.title,
          h("div.inspected", picture(face)),
          playsAs(face),
          standingNote(face),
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
        "aria-label": options.length === 1 && !picking ? options[0].label : face.name,
        "aria-description": `${standing(face) || `Worth ${face.value}.`} ${face.text} ${face.plays_as && `Plays as: ${face.plays_as} `}${face.why_not}`,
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
        pile === hand && costBadge(face),
      ),
    );
    if (pile === hand)
      for (const { number } of options) controls.set(number, controls.get(number) ?? control);
    if (inPlay) attack.cards.push({ control, ids });
    const badges = isRuled && [
      inPlay ? standingBadges(face) : pile.shape === "row" && costBadge(face),
      hostOf(face) && h("span.badge", `${inPlay ? "on" : "under"} ${hostOf(face).name}`),
    ];
    return h("li", control, isRuled && pile !== hand && h("span.standing", badges));
  }

  const printedValue = (face) =>
    game.printed.find(([title]) => title === face.title)?.[2] ?? face.value;

  function pick(face, control) {
    control.ariaPressed = `${!picked.delete(face) && Boolean(picked.add(face))}`;
    const option = optionPlaying(scene, hand, [...picked]);
    fill(confirm, option && button(option.label, () => act.move(option.number), ".primary"));
  }

  function spreadOut(pile, label) {
    const seen = besideTheirHosts(pile.cards.filter(Boolean)).map((face) => card(pile, face));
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
    const theirs = scene.piles.filter((pile) => pile.owner === at);
    const ownDeck = theirs.filter((pile) => pile.name.endsWith(" pile"));
    const piles = theirs.filter((pile) => !ownDeck.includes(pile));
    const figures = Object.entries(player.figures).filter(
      ([name]) =>
        !piles.some((pile) => pile.name === name) && (name !== "score" || scene.counts_points),
    );
    const shown = (pile) => {
      const cards = pile !== hand && spreadOut(pile, `${player.name}’s ${pile.name}`);
      const label = pile.name !== "table" && h("small", capitalised(pile.name));
      return cards && h(label ? "div.off-table" : "div", cards, label);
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
      ownDeck.map(sharedPile),
    );
  }

  function sharedPile(pile) {
    const name = pile.name === MIDDLE ? "Controlled by nobody" : capitalised(pile.name);
    // A badge on its host counts the cards under it.
    if (pile.name === UNDER && !pile.cards.some(Boolean)) return false;
    if (pile.shape ? pile.shape === "row" : !STACKED.includes(pile.name))
      return (
        (pile.size > 0 || pile.shape) && h("div.pile", spreadOut(pile, name) || faceDown(pile), h("small", name))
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
      (pile.size > 0 || pile.shape || pile.name.endsWith("pile")) &&
      h("div.pile", stack, h("small", `${name} · ${pile.size}`))
    );
  }

  function choices() {
    const inHand = (option) =>
      option.cards.length > 0 && hand.cards.some((face) => face?.id === option.cards[0]);
    const alone = (option) =>
      scene.options.filter((other) => other.cards[0] === option.cards[0]).length === 1;
    const rest = scene.options.filter(
      (option) =>
        !isAttack(option) && !(inHand(option) && (picksSeveral(scene) || alone(option))),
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
    if (isAttack(scene.options[number - 1])) attack.aim(scene.options[number - 1].cards[0]);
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
      attack.element,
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
    `div.game${isRuled ? ".ruled" : ""}`,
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

/** Each attachment follows its host, if they lie in the same pile. */
function besideTheirHosts(faces) {
  const place = (face) => faces.findIndex(({ id }) => id === face.host) + 0.5;
  const rank = (face) => (place(face) < 0 ? faces.indexOf(face) : place(face));
  return [...faces].sort((one, other) => rank(one) - rank(other));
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
