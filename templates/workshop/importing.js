// Adding cards that were written somewhere else.

import { LABELS } from "./card-form.js";
import { change, tellOfChange, uploadOf } from "./changing.js";
import { deck, turnTo } from "./deck.js";
import { button, field, fill, form, h, heading } from "./dom.js";
import { keep, kept } from "./kept.js";
import { problemList, refusalNote } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { post } from "./server.js";
import { lastOpened } from "./unsaved.js";
import { counted, sentence, titleOf } from "./words.js";

const BADGES = {
  compiled: [".good", "Ready to play"],
  plain: [".good", "Ready to play"],
  manual: ["", "Applied by people"],
  draft: [".warn", "Will be a draft"],
  duplicate: ["", "Already in the deck"],
  changed: [".warn", "Differs from the deck’s"],
};
const EXAMPLE =
  "Title,Type,Text\nLucky Penny,Thing,Draw a card.\nStrike Three,Action,Destroy a Thing.";

let view = null;

/** Made once, so that what was found is still there after a look at the cards. */
export function importView() {
  return (view ??= makeView(false));
}

export const newDeckImportView = () => makeView(true);

function makeView(asNew) {
  const result = h("div.task", { tabindex: -1 });
  const keptAs = asNew ? "pasted deck" : "pasted cards";
  const pasted = h("textarea", {
    rows: 8,
    placeholder: EXAMPLE,
    spellcheck: "false",
    oninput: edited,
  });
  const chooser = h("input", { type: "file", multiple: true, onchange: edited });
  pasted.value = kept(keptAs) ?? "";
  /** The guessed rules that a new deck is to have. */
  let rules = [];
  let edition = 0;

  function edited() {
    edition += 1;
    // The browser has room for only a few megabytes, and a part would pass for the whole.
    keep(keptAs, (pasted.value.length < 1_000_000 && pasted.value) || null);
    rules = [];
    fill(result);
  }

  async function attempt(waiting, work) {
    fill(result, h("div.note.stack.close", { role: "status" }, h("p", waiting), h("progress")));
    await work().catch((refusal) => fill(result, refusalNote(refusal)));
    result.focus();
  }

  async function read() {
    if (!asNew && !(await ensureOwnCopy())) return;
    await attempt("Reading the cards…", async () => {
      const [asked, sources] = [edition, [...chooser.files]];
      if (pasted.value.trim()) sources.push(new File([pasted.value], "pasted text"));
      if (sources.length === 0)
        throw new Error("Paste some cards, or choose a file that has some.");
      const request = { files: await Promise.all(sources.map(uploadOf)), asNew, rules };
      const found = await post("import/read", request);
      if (asked !== edition) return;
      const buttons = asNew ? starter(found, request) : adders(found, request);
      fill(result, arrivals(found, buttons, addRules));
    });
  }

  const addRules = (texts) =>
    attempt("Adding the rules…", async () => {
      if (asNew) rules = [...rules, ...texts];
      else for (const text of texts) await change("rules/save", { text });
      await read();
    });

  function clear() {
    pasted.value = chooser.value = "";
    edited();
  }

  function starter(found, request) {
    const name = h("input", { value: found.name });
    const start = () =>
      attempt("Making the deck…", () =>
        turnTo("#cards", async () => {
          await post("import/add", { ...request, name: name.value });
          clear();
        }),
      );
    return h(
      "div.row.naming",
      field("The deck’s name", name),
      button("Make the deck", start, ".primary"),
    );
  }

  function adders({ cards, revision }, request) {
    const fresh = cards.filter((card) => card.isNew);
    const differing = cards.filter((card) => card.canUpdate).length;
    const add = (update) =>
      attempt("Adding the cards…", async () => {
        const before = deck.cards.length;
        await change("import/add", { ...request, revision, update });
        clear();
        const added = deck.cards.slice(before);
        lastOpened.key = added[0]?.key;
        location.hash = added.some((card) => card.draft) ? "#review" : "#cards";
        const updated = update ? `Updated ${counted(differing, "card")}. ` : "";
        tellOfChange(updated + (added.length ? `Added ${sizeOf(added)}.` : ""));
      });
    return h(
      "div.row",
      fresh.length > 0 && button(`Add ${sizeOf(fresh)}`, () => add(false), ".primary"),
      differing > 0 &&
        button(`Update ${counted(differing, "card")}, and add any others`, () => add(true)),
    );
  }

  return h(
    "section.stack.narrow",
    h(
      "div",
      asNew && h("a.back", { href: "#start" }, "← All decks"),
      heading(asNew ? "Import a deck" : "Import cards"),
      h("p.quiet", "You will see what was found before anything is added."),
    ),
    form(
      ".panel.stack",
      read,
      field(
        "Paste the cards",
        pasted,
        "Rows from a spreadsheet with their headings, a Dvorak wiki page or its source, a Lackey table, or lines such as: Storm (Action) - Destroy a Thing.",
      ),
      field("Or choose files", chooser, "If you do both, both are read."),
      h("div.row", h("button.button.primary", "Read the cards")),
    ),
    result,
  );
}

function sizeOf(cards) {
  const size = cards.reduce((total, card) => total + card.copies, 0);
  return counted(size, "card") + (size === cards.length ? "" : ` (${cards.length} different)`);
}

function arrivals(found, buttons, addRules) {
  const listNote = (tone, words, items, ...more) =>
    items.length > 0 &&
    h(
      `div.note.stack.close${tone}`,
      h("p", words),
      h(
        "ul.problems",
        items.map((item) => h("li", item)),
      ),
      more,
    );
  return h(
    "div.panel.stack",
    h("h2", `Found ${sizeOf(found.cards)}`),
    buttons,
    listNote(".good", "These special rules will be enforced:", found.rules),
    listNote(
      "",
      "The cards seem to need special rules. Here is a guess at them:",
      found.rulesOffered,
      h(
        "div",
        button("Use these rules", () => addRules(found.rulesOffered)),
      ),
    ),
    listNote(".warn", "These rules will not be enforced:", found.rulesLeft),
    listNote(
      ".warn",
      "These pages of the deck are missing. Save them, and choose them too:",
      found.missingSubpages,
    ),
    listNote(
      ".warn",
      "These pictures are missing. Each card can be given its own later:",
      found.missingPictures,
    ),
    found.warnings.length > 0 && h("div.note.warn", problemList(found.warnings)),
    h("ul.arrivals", found.cards.map(arrival)),
  );
}

function arrival(card) {
  const isPlayable = card.isNew && card.status !== "draft";
  const [tone, words] =
    isPlayable && !(card.isDealt && card.copies)
      ? ["", "Never dealt"]
      : isPlayable && card.needsValue
        ? [".warn", "Needs a value"]
        : BADGES[card.status];
  const details = [
    card.copies !== 1 && `${card.copies} copies`,
    card.corner && `corner: ${card.corner}`,
    card.stats,
    card.image,
    card.creator && `by ${card.creator}`,
  ].filter(Boolean);
  return h(
    "li",
    h("h3", titleOf(card), h("small", ` ${card.type}`)),
    h(`span.badge${tone}`, words),
    card.text && h("p", card.text),
    card.flavor && h("p", h("i", card.flavor)),
    details.length > 0 && h("p", h("small", details.join(" · "))),
    card.reason && h("p", h("small", sentence(card.reason))),
    card.differences.map((each) =>
      h(
        "p",
        h("small", `${LABELS[each.field]}: ${each.old || "nothing"} → ${each.new || "nothing"}`),
      ),
    ),
  );
}
