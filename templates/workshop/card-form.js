// The fields of one card, with its text guided. Knows nothing of saving.

import { define } from "./changing.js";
import { deck } from "./deck.js";
import { field, fill, h, tick } from "./dom.js";
import { guidedText } from "./guide.js";
import { pictureField } from "./picture-field.js";
import { worthLine } from "./reading.js";
import { post } from "./server.js";
import { statFields } from "./stat-fields.js";
import { BLANK } from "./unsaved.js";

export const LABELS = {
  title: "Title",
  type: "Type",
  text: "Rules text",
  plays_as: "Plays as",
  flavor: "Flavour",
  copies: "Copies",
  value: "Value",
  stats: "Stats",
  corner: "Corner",
  creator: "Creator",
  color: "Colour",
  image: "Picture",
  focus: "Crop",
  manual: "Applied by people",
  draft: "Draft",
};

const KINDS = { Thing: "Stays in play", Action: "Happens once", Other: "Never dealt" };
const MORE = ["value", "corner", "color", "manual", "draft"];

/**
 * Edits `fields` in place, and calls `changed` after each change. `request()` gives the card for
 * the server, and `previewed` is told what that says of it.
 */
export function cardForm(fields, { changed, request, previewed, takesFocus }) {
  const controls = {};
  const edited = () => {
    changed();
    show();
  };
  const bound = (name, attributes = {}, tag = "input") => {
    const oninput = ({ target }) => {
      fields[name] = target.type === "checkbox" ? target.checked : target.value;
      edited();
    };
    return (controls[name] = h(tag, { name, oninput, ...attributes }));
  };
  const boundTick = (name, hint) => {
    const label = tick(LABELS[name], {}, hint);
    label.querySelector("input").replaceWith(bound(name, { type: "checkbox" }));
    return label;
  };
  const labelled = (name, hint, attributes) => field(LABELS[name], bound(name, attributes), hint);

  const [type, stats] = [typeChooser(fields, edited), statFields(fields, edited)];
  const picture = pictureField(fields, edited);
  const worth = h("span", "\u00a0");

  // The guided box holds whichever text is played. If that is not the printed one, this does.
  const printed = field(
    LABELS.text,
    bound("text", { rows: 2 }, "textarea"),
    "Printed as it stands.",
  );
  const otherWords = tick("Print these words, but play others", { oninput: toggleOtherWords });
  const played = () => (otherWords.firstChild.checked ? "plays_as" : "text");
  let playsAsPutAside = "";

  const guide = guidedText({
    label: LABELS.text,
    placeholder: "In plain English, such as: Each opponent discards a card.",
    preview: () => post("preview", { ...request(), coarse: devicePixelRatio <= 1 }),
    fixes: () => post("fixes", request()),
    nextWords:
      deck.hasEffects &&
      ((text) => post("next-words", { text, type: fields.type || "Other", title: fields.title })),
    changed: (text) => {
      fields[played()] = text;
      changed();
    },
    previewed: (preview) => {
      fill(worth, worthLine(preview, { focus }));
      stats.show(preview.stats);
      previewed(preview);
    },
    fixed: ({ changes: { type, flavor } }) => {
      Object.assign(fields, type && { type }, flavor && { flavor });
      edited();
    },
    define,
    keepPrinted: () => {
      fields.plays_as ||= fields.text;
      edited();
    },
  });

  function toggleOtherWords() {
    [fields.plays_as, playsAsPutAside] =
      played() === "text" ? ["", fields.plays_as] : [playsAsPutAside, ""];
    edited();
    guide.box.focus();
  }

  const more = h(
    "details",
    { open: MORE.some((name) => fields[name] !== BLANK[name] && name !== "draft") },
    h("summary", "More about this card"),
    h(
      "div.stack",
      h(
        "div.row.fields",
        labelled("value", null, { inputmode: "numeric", placeholder: "Automatic" }),
        labelled("corner"),
        labelled("color", null, { placeholder: "#336633", spellcheck: "false" }),
      ),
      labelled("stats", "Numbers with names, such as cost: 3, strength: 2"),
      boundTick("manual", "People follow the text themselves. Bots play the card as a blank."),
      boundTick("draft", "Left out of printing, exports and games for now."),
    ),
  );

  /** Brings every control, and then the preview, into step with `fields`. */
  function show() {
    for (const [name, control] of Object.entries(controls)) {
      if (control.type === "checkbox") control.checked = fields[name];
      else if (control.value !== `${fields[name] ?? ""}`) control.value = fields[name] ?? "";
    }
    if (fields.plays_as) otherWords.firstChild.checked = true;
    printed.hidden = played() === "text";
    fill(printed.querySelector("label"), !printed.hidden && LABELS.text);
    fill(guide.element.querySelector("label"), LABELS[played()]);
    guide.show(fields[played()]);
    for (const part of [type, stats, picture]) part.show();
    guide.update();
  }

  function focus(name) {
    if (MORE.includes(name)) more.open = true;
    controls[name]?.focus();
  }

  const element = h(
    "div.stack",
    labelled("title", worth, { "data-start": takesFocus, class: "title" }),
    type.element,
    stats.element,
    printed,
    guide.element,
    guide.readout,
    deck.hasEffects && otherWords,
    h(
      "div.row.fields.flavour",
      field(
        LABELS.flavor,
        bound("flavor", { rows: 1, placeholder: "A joke or a motto" }, "textarea"),
      ),
      labelled("creator", null, { placeholder: "Your name" }),
      labelled("copies", null, { inputmode: "numeric", placeholder: "1" }),
    ),
    picture.element,
    more,
  );
  // Enter in a one-line field would save the card, which is rarely finished by then.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    if (event.target === controls.title) (printed.hidden ? guide.box : controls.text).focus();
  });
  const { face, update } = guide;
  return { element, face, show, update, focus, acceptDropsOn: picture.acceptDropsOn };
}

/** A type as the choice that it stands for, and the rest of it. */
function partsOf(type) {
  const [, first, rest] = type.match(/^(.*?)(?:\s*[,/:]\s*|\s+[-–—]\s+|$)(.*)/s);
  const own = Object.keys(deck.types).find((name) => name.toLowerCase() === first.toLowerCase());
  if (own) return [own, rest];
  const leading = type.match(/^(thing|action)s?\b[\s\-–—:]*(.*)/is);
  if (leading) return leading.slice(1);
  const [, before, kind] = first.match(/^(.+) (thing|action)s?$/i) ?? [];
  return kind ? [kind, [before, rest].filter(Boolean).join(" - ")] : ["other", type];
}

/** The type is one line in the file, such as "Thing - Ship". Here it is a choice and the rest. */
function typeChooser(fields, changed) {
  const rest = h("input", { oninput: compose });
  const restField = field("Subtype", rest);
  // The types that the deck's special rules define come first, each with what it is.
  const own = Object.entries(deck.types).map(([name, kind]) => [name, KINDS[kind]]);
  const kinds = new Map([...own, ...Object.entries(KINDS)]);
  const radios = [...kinds.keys()].map((value) =>
    h("input", { type: "radio", name: "kind", value, oninput: compose }),
  );
  const chosen = () => radios.find((radio) => radio.checked).value;

  let composed = null;

  function compose() {
    const parts = [chosen() !== "Other" && chosen(), rest.value.trim()];
    fields.type = composed = parts.filter(Boolean).join(" - ");
    relabel();
    changed();
  }

  function relabel() {
    fill(restField.querySelector("label"), chosen() === "Other" ? "Its type" : "Subtype");
    rest.placeholder = chosen() === "Other" ? "Such as Rules" : "Such as Ship";
  }

  function show() {
    if (fields.type === composed) return;
    composed = fields.type;
    const [kind, after] = partsOf(fields.type);
    radios.find((radio) => radio.value.toLowerCase() === kind.toLowerCase()).checked = true;
    rest.value = after;
    relabel();
  }

  const choice = (radio) =>
    h("label", radio, h("b", radio.value), h("small", kinds.get(radio.value)));
  const element = h(
    "div.type",
    h("fieldset", h("legend", LABELS.type), h("div.kinds", radios.map(choice))),
    restField,
  );
  return { element, show };
}
