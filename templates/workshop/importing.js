// Adding cards that were written somewhere else.

import { deck, refresh } from "./deck.js";
import { button, field, fill, form, h, heading } from "./dom.js";
import { problemList, refusalNote, toast } from "./messages.js";
import { ensureOwnCopy } from "./own-copy.js";
import { post } from "./server.js";
import { lastOpened } from "./unsaved.js";
import { counted, sentence, titleOf } from "./words.js";

const MAX_BYTES = 10 * 1024 * 1024;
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

/** Made once, so that what was pasted is still there after a look at the cards. */
export function importView() {
  return (view ??= makeView());
}

function makeView() {
  const result = h("div.task", { tabindex: -1 });
  const pasted = h("textarea", {
    rows: 8,
    placeholder: EXAMPLE,
    spellcheck: "false",
    oninput: () => clear(chooser),
  });
  const chooser = h("input", { type: "file", onchange: () => fill(result) });

  function clear(...controls) {
    for (const control of controls) control.value = "";
    fill(result);
  }

  async function attempt(waiting, work) {
    fill(result, h("div.note.stack.close", { role: "status" }, h("p", waiting), h("progress")));
    await work().catch((refusal) => fill(result, refusalNote(refusal)));
    result.focus();
  }

  async function read() {
    if (!(await ensureOwnCopy())) return;
    await attempt("Reading the cards…", async () => {
      const upload = await uploadOf(chooser.files[0] ?? new File([pasted.value], "pasted text"));
      const found = await post("import/read", upload);
      fill(
        result,
        arrivals(found, (count, update) =>
          add({ ...upload, revision: found.revision, update }, count),
        ),
      );
    });
  }

  const add = (request, count) =>
    attempt("Adding the cards…", async () => {
      await post("import/add", request);
      await refresh();
      clear(pasted, chooser);
      lastOpened.key = deck.cards.at(-count)?.key;
      location.hash = "#cards";
      toast(
        request.update ? `Updated ${deck.file}.` : `Added ${counted(count, "card")} to ${deck.file}.`,
      );
    });

  return h(
    "section.stack.narrow",
    h(
      "div",
      heading("Import cards"),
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
      field("Or choose a file", chooser),
      h("div.row", h("button.button.primary", "Read the cards")),
    ),
    result,
  );
}

function arrivals({ cards, warnings }, add) {
  const count = cards.filter((card) => !["duplicate", "changed"].includes(card.status)).length;
  const differing = cards.filter((card) => card.canUpdate).length;
  const item = (card) =>
    h(
      "li",
      h("h3", titleOf(card), h("small", ` ${card.type}`)),
      h(`span.badge${BADGES[card.status][0]}`, BADGES[card.status][1]),
      card.text && h("p", card.text),
      card.reason && h("p", h("small", sentence(card.reason))),
      card.differences.map((difference) => h("p", h("small", difference))),
    );
  return h(
    "div.panel.stack",
    h(
      "div.row.apart",
      h("h2", `Found ${counted(cards.length, "card")}`),
      count > 0 && button(`Add ${counted(count, "card")}`, () => add(count, false), ".primary"),
      differing > 0 &&
        button(`Update ${counted(differing, "card")}, and add any others`, () => add(count, true)),
    ),
    warnings.length > 0 && h("div.note.warn", problemList(warnings)),
    h("ul.arrivals", cards.map(item)),
  );
}

/** The bytes go as they are, since the server is better at guessing their encoding. */
async function uploadOf(file) {
  if (file.size === 0) throw new Error("Paste some cards, or choose a file that has some.");
  if (file.size > MAX_BYTES) throw new Error("That is larger than the limit of 10 MB.");
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
  return { name: file.name, data: address.slice(address.lastIndexOf(",") + 1) };
}
