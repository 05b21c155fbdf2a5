// The PDF, and files for other programs.

import { deck } from "./deck.js";
import { button, field, fill, form, h, heading, select, tick } from "./dom.js";
import { delivery, taskPanel } from "./tasks.js";

const FORMATS = {
  lackey: ["LackeyCCG", "A plugin for playing online, with instructions."],
  tts: ["Tabletop Simulator", "A saved object, put in a folder beside the deck."],
  png: ["Pictures", "A PNG of each card, with bleed, for a print shop."],
  wiki: ["Dvorak wiki", "Source to paste into a page."],
  csv: ["Spreadsheet", "A CSV file with a row for each card."],
  "mush-table": ["MUSH table", "A whole card table to paste into any MUSH."],
  mush: ["MUSH Dvorak Engine", "A script for a MUSH that has the engine."],
  dvorax: ["MUSH Dvorax", "The same, for the Dvorax engine."],
};
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
];
const BACKS = [
  ["none", "No backs"],
  ["duplex", "On the other side"],
  ["fold", "Fold over and glue"],
  ["separate", "On their own pages"],
];

const fan = h("div.fan", { "aria-hidden": "true" });
let view = null;

/** Made once, so that choices are kept and work carries on while the user looks elsewhere. */
export function printView() {
  const shown = deck.cards.filter((card) => !card.draft).slice(0, 3);
  fill(
    fan,
    shown.map((card) => h("img.face", { src: card.face, alt: "" })),
  );
  return (view ??= h(
    "section.stack.middling",
    heading("Print and export"),
    h("div.halves", printer(), exporter()),
  ));
}

/** A task that makes a file, and can be told to go on past cards that do not fit. */
function maker(kind, slot, working, show) {
  let last;
  const refused = ({ canCarryOn }) =>
    canCarryOn && last && button("Make it anyway", () => make({ ...last, carry_on: true }));
  const task = taskPanel({ slot, working, show, refused });
  const make = (options) => task.start(kind, (last = options));
  return { make, element: task.element };
}

function printer() {
  const { make, element } = maker("pdf", "pdf", "Laying out the cards…", (result, task) => [
    delivery(result, task),
    result.isChanges &&
      button("Make the last changes again", () =>
        make({ ...optionsOf(Object.fromEntries(new FormData(panel))), again: true }),
      ),
    result.pull.length > 0 &&
      h(
        "div.note",
        h("p", "Take these out of the box:"),
        h(
          "ul.problems",
          result.pull.map((line) => h("li", line)),
        ),
      ),
  ]);
  const optionsOf = ({ paper, backs, blanks, which, low_ink, drafts }) => ({
    paper,
    backs,
    blanks: Number(blanks),
    changed: which === "changed",
    low_ink: Boolean(low_ink),
    drafts: Boolean(drafts),
  });
  const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const panel = form(
    ".panel.stack",
    (values) => make(optionsOf(values)),
    h("h2", "Cards to print"),
    fan,
    h(
      "div.row.fields",
      field("Paper", select({ name: "paper" }, PAPERS, paper)),
      field("Backs", select({ name: "backs" }, BACKS)),
      field(
        "Blank cards",
        h("input", { name: "blanks", type: "number", min: 0, max: 1000, value: 0 }),
      ),
    ),
    h(
      "div.stack.close",
      tick("Use less ink", { name: "low_ink" }),
      tick("Include drafts", { name: "drafts" }),
    ),
    h(
      "div.row",
      h("button.button.primary", { name: "which", value: "all" }, "PDF of all cards"),
      h("button.button", { name: "which", value: "changed" }, "PDF of changed cards"),
    ),
    h(
      "small",
      "Changed cards are those added or edited since your last PDF. Print at 100%, and not “fit to page”.",
    ),
    element,
  );
  return panel;
}

function exporter() {
  const drafts = tick("Include drafts", {});
  const item = ([format, [name, about]]) => {
    const { make, element } = maker("export", `export-${format}`, "Making the file…", delivery);
    const start = button("Export", () => make({ format, drafts: drafts.firstChild.checked }));
    start.ariaLabel = `Export: ${name}`;
    return h(
      "li.stack.close",
      h("div.row.apart", h("div", h("h3", name), h("small", about)), start),
      element,
    );
  };
  return h(
    "div.panel.stack",
    h("div.row.apart", h("h2", "For other programs"), drafts),
    h("ul.formats", Object.entries(FORMATS).map(item)),
  );
}
