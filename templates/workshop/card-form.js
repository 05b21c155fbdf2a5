// The fields of one card. Knows nothing of saving or previews.

import { deck } from "./deck.js";
import { field, fill, h, tick } from "./dom.js";

export const BLANK = {
  title: "",
  type: "Thing",
  text: "",
  plays_as: "",
  flavor: "",
  copies: 1,
  value: null,
  stats: "",
  corner: "",
  creator: "",
  color: "",
  image: "",
  manual: false,
  draft: false,
};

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
  manual: "Applied by people",
  draft: "Draft",
};

const KINDS = { Thing: "Stays in play", Action: "Happens once", Other: "Never dealt" };
const MORE = ["copies", "value", "stats", "corner", "color", "image", "manual", "draft"];

/** Edits `fields` in place, and calls `changed` after each change. `reading` goes under the text. */
export function cardForm(fields, { changed, reading, worth }) {
  const controls = {};
  const bound = (name, attributes = {}, tag = "input") => {
    const oninput = ({ target }) => {
      fields[name] = valueOf(target, name);
      changed();
    };
    return (controls[name] = h(tag, { name, oninput, ...attributes }));
  };
  const boundTick = (name, hint) => {
    const label = tick(LABELS[name], {}, hint);
    label.querySelector("input").replaceWith(bound(name, { type: "checkbox" }));
    return label;
  };
  const labelled = (name, hint, attributes) => field(LABELS[name], bound(name, attributes), hint);

  const type = typeChooser(fields, changed);
  const underlay = h("div.underlay", { "aria-hidden": "true" });
  const text = bound(
    "text",
    { rows: 2, placeholder: "In plain English, such as: Each opponent discards a card." },
    "textarea",
  );
  const playsAsUnderlay = h("div.underlay", { "aria-hidden": "true" });
  const playsAs = bound("plays_as", { rows: 2 }, "textarea");
  const otherWords = h(
    "details",
    h("summary", "Print these words, but play others"),
    field(
      LABELS.plays_as,
      h("div.marked", playsAsUnderlay, playsAs),
      "The game enforces this instead. The text above is still what is printed.",
    ),
  );
  for (const box of [text, playsAs]) box.addEventListener("input", () => underline());
  const more = h(
    "details",
    { open: deck.hasStats || MORE.some((name) => fields[name] !== BLANK[name]) },
    h("summary", "More about this card"),
    h(
      "div.stack",
      h(
        "div.row.fields",
        labelled("copies", null, { type: "number", min: 0, required: true }),
        labelled("value", null, { type: "number", min: 0, placeholder: "Automatic" }),
        labelled("corner", null, { placeholder: deck.hasStats ? "" : "Its value" }),
        labelled("color", null, { placeholder: "#336633", spellcheck: "false" }),
      ),
      labelled("stats", "Numbers with names, such as cost: 3, strength: 2"),
      labelled("image", "A picture in the deck’s folder, such as art/teapot.png", {
        spellcheck: "false",
      }),
      boundTick("manual", "People follow the text themselves. Bots play the card as a blank."),
      boundTick("draft", "Left out of printing, exports and games for now."),
    ),
  );

  /** Marks `words`, which come after `before` in the text that is played. */
  function underline(marked) {
    const hasOtherWords = playsAs.value.trim() !== "";
    mirror(text, underlay, hasOtherWords ? {} : marked);
    mirror(playsAs, playsAsUnderlay, hasOtherWords ? marked : {});
  }

  function show() {
    for (const [name, control] of Object.entries(controls)) {
      control[control.type === "checkbox" ? "checked" : "value"] = fields[name] ?? "";
    }
    if (fields.plays_as) otherWords.open = true;
    type.show();
    underline();
  }

  function focus(name) {
    if (MORE.includes(name)) more.open = true;
    controls[name]?.focus();
  }

  /** Sets the fields that a fix changes. The rules text comes last, and so keeps the focus. */
  function rewrite({ type: newType, flavor, ...texts }) {
    if (newType) {
      fields.type = newType;
      type.show();
      changed();
    }
    if (flavor) retype(controls.flavor, flavor);
    for (const [name, words] of Object.entries(texts)) retype(controls[name], words);
  }

  const element = h(
    "div.stack",
    labelled("title", worth, { "data-start": true, class: "title" }),
    type.element,
    field(LABELS.text, h("div.marked", underlay, text)),
    otherWords,
    reading,
    h(
      "div.row.fields.flavour",
      field(
        LABELS.flavor,
        bound("flavor", { rows: 1, placeholder: "A joke or a motto" }, "textarea"),
      ),
      labelled("creator", null, { placeholder: "Your name" }),
    ),
    more,
  );
  // Enter in a one-line field would save the card, which is rarely finished by then.
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    if (event.target === controls.title) text.focus();
  });
  show();
  return { element, show, focus, underline, rewrite };
}

/** Copies a box's text to its underlay, which bears the mark and also makes the box grow. */
function mirror(box, underlay, { before = "", words = "" } = {}) {
  const fits = words && box.value.startsWith(before + words);
  fill(
    underlay,
    fits ? [before, h("mark", words), box.value.slice(before.length + words.length)] : box.value,
    "\u200b",
  );
}

/** As if typed, so that Ctrl+Z takes it back. Only this old command can do that. */
function retype(box, words) {
  box.focus();
  box.select();
  if (document.execCommand("insertText", false, words)) return;
  box.value = words;
  box.dispatchEvent(new Event("input"));
}

function valueOf(control, name) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "number") return control.value === "" ? BLANK[name] : Number(control.value);
  return control.value;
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

  function compose() {
    const parts = [chosen() !== "Other" && chosen(), rest.value.trim()];
    fields.type = parts.filter(Boolean).join(" - ");
    relabel();
    changed();
  }

  function relabel() {
    fill(restField.querySelector("label"), chosen() === "Other" ? "Its type" : "Subtype");
    rest.placeholder = chosen() === "Other" ? "Such as Rules" : "Such as Ship";
  }

  function show() {
    const [kind, after] = partsOf(fields.type);
    radios.find((radio) => radio.value.toLowerCase() === kind.toLowerCase()).checked = true;
    rest.value = after;
    relabel();
  }

  const choice = (radio) => h("label", radio, h("b", radio.value), h("small", kinds.get(radio.value)));
  const element = h(
    "div.type",
    h("fieldset", h("legend", LABELS.type), h("div.kinds", radios.map(choice))),
    restField,
  );
  return { element, show };
}
