// How the deck's cards look: their size, colours, icons and back.

import { change } from "./changing.js";
import { changes, deck, findings } from "./deck.js";
import { button, fill, h, select } from "./dom.js";
import { problemList, toast } from "./messages.js";
import { pictureChooser } from "./picture-field.js";
import { redrawn, settingField } from "./setting-field.js";
import { capitalised } from "./words.js";

const COLOURS = { thing: "Things", action: "Actions", back: "Back", trim: "Trim" };
const ALIGNMENTS = [
  ["auto", "Centred unless long"],
  ["center", "Centred"],
  ["left", "To the left"],
];

export function lookPanel(signal) {
  const [samples, problems] = [h("div.fan", { "aria-hidden": "true" }), h("div.note.warn")];
  const theme = (label, path, read, more) =>
    settingField({
      label,
      path: ["theme", ...path],
      read: () => read(deck.look) ?? "",
      signal,
      ...more,
    });

  const setBack = (value) =>
    change("deck/set", { path: ["theme", "back", "image"], value, label: "Back" });
  const chooser = pictureChooser("Put a picture on the back", setBack);
  const plainBack = button(
    "No picture",
    () => setBack("").catch(({ message }) => toast(message)),
    ".plain",
  );

  const colours = (signal) => {
    const swatch = (label, path, read) =>
      theme(label, path, read, { control: h("input", { type: "color" }), signal });
    return [
      Object.keys(deck.look.typeColors).map((type) =>
        swatch(type, ["type_colors", type], (look) => look.typeColors[type]),
      ),
      Object.entries(COLOURS).map(([role, label]) =>
        swatch(label, ["colors", role], (look) => look.colors[role]),
      ),
    ];
  };
  const icons = (signal) =>
    Object.keys(deck.look.icons).map((name) =>
      theme(`Icon for ${name}`, ["icons", name], (look) => look.icons[name], {
        control: h("input", { placeholder: "Such as ♥" }),
        signal,
      }),
    );

  function draw() {
    const first = deck.cards.find((card) => !card.draft);
    const other = deck.cards.find((card) => !card.draft && card.type !== first.type);
    const faces = [first?.face, other?.face, deck.back].filter(Boolean);
    if (faces.join() !== samples.dataset.faces) {
      samples.dataset.faces = faces.join();
      fill(
        samples,
        faces.map((src) => h("img.face", { src, alt: "" })),
      );
    }
    plainBack.hidden = !deck.look.backImage;
    fill(problems, problemList(findings.look)).hidden = findings.look.length === 0;
  }

  for (const name of ["deck", "troubles"]) changes.addEventListener(name, draw, { signal });
  draw();
  const { size, sizes } = deck.look;
  const named = Object.entries({ [size]: "", ...sizes }).map(([name, measures]) => [
    name,
    measures && !/^\d/.test(name) ? `${capitalised(name)}, ${measures}` : measures || name,
  ]);
  return h(
    "div.panel.stack.look",
    h("h2", "Look"),
    samples,
    problems,
    redrawn(h("div.swatches"), () => Object.keys(deck.look.typeColors), colours, signal),
    redrawn(h("div.options"), () => Object.keys(deck.look.icons), icons, signal),
    theme("Card size", ["card_size"], (look) => look.size, { control: select({}, named) }),
    theme("Rules text", ["align"], (look) => look.align, { control: select({}, ALIGNMENTS) }),
    theme("Words on the back", ["back", "text"], (look) => look.backText, {
      control: h("input", { placeholder: "The deck’s name" }),
    }),
    h("div.row", chooser.element, plainBack),
    chooser.note,
  );
}
