// Writing a card at the table, in the workshop's guided text box. A draft outlasts a reload.

import { button, field, fill, form, h, select, tick } from "./dom.js";
import { guidedText } from "./guide.js";
import { stored } from "./line.js";
import { refusalNote, toast } from "./messages.js";
import { statFields } from "./stat-fields.js";

const BLANK = { title: "", type: "", text: "", flavor: "", value: "", stats: "", corner: "" };
const KINDS = { Thing: "Thing: stays in play", Action: "Action: happens once" };

export function cardWriter(party) {
  const draft = stored("draft");
  let fields = { ...BLANK, manual: false, ...draft.get() };

  function open() {
    const { deck, limits } = party.state;
    if (!deck.types.includes(fields.type)) fields.type = deck.types[0];
    const [trouble, worth, turn] = [h("div"), h("span"), h("div")];
    const about = (query) => (text) => party.line.ask(query, { card: { ...fields, text } });
    const changed = () => (draft.set(fields), guide.update());
    const bound = (name) => ({
      value: fields[name],
      maxlength: limits[name],
      oninput: ({ target }) => {
        fields[name] = target.type === "checkbox" ? target.checked : target.value;
        changed();
      },
    });
    const types = deck.types.map((type) => [type, KINDS[type] ?? type]);
    const [title, flavor] = [
      h("input", { ...bound("title"), required: true }),
      h("input", bound("flavor")),
    ];
    const type = select({ oninput: bound("type").oninput }, types, fields.type);
    const stats = statFields(fields, changed);
    const guide = guidedText({
      label: "What it does",
      placeholder: "In plain English, such as: Each opponent discards a card.",
      preview: about("preview"),
      fixes: about("fixes"),
      nextWords: about("next-words"),
      changed: (text) => draft.set(Object.assign(fields, { text })),
      previewed: (preview) => {
        stats.show(preview.stats);
        const words = preview.worth === null ? "It needs a number in its title, or a value." : "";
        fill(worth, preview.hasNamesake ? "Another card has this title." : words);
      },
      fixed: ({ changes }) => {
        Object.assign(fields, changes.flavor && { flavor: changes.flavor });
        Object.assign(fields, deck.types.includes(changes.type) && { type: changes.type });
        [type.value, flavor.value] = [fields.type, fields.flavor];
      },
    });
    guide.box.maxLength = limits.text;

    async function propose() {
      if (dialog.ariaBusy) return;
      dialog.ariaBusy = "true";
      fill(trouble);
      try {
        await party.line.act("propose", { card: fields });
        toast(`${fields.title} is put to the vote.`);
        draft.set((fields = { ...BLANK, manual: false, type: fields.type }));
        dialog.close();
      } catch (refusal) {
        fill(trouble, refusalNote(refusal)).scrollIntoView({ block: "nearest" });
      }
      dialog.ariaBusy = null;
    }

    const value = h("input", { ...bound("value"), inputmode: "numeric", placeholder: "Automatic" });
    const manual = { checked: fields.manual, oninput: bound("manual").oninput };
    const dialog = h(
      "dialog.panel.writing",
      {
        "aria-label": "Write a card",
        onclose: () => (party.redraws.delete(redraw), dialog.remove()),
      },
      form(
        ".stack",
        propose,
        h(
          "div.row.apart",
          h("h2", "Write a card"),
          button("Later", () => dialog.close(), ".plain"),
        ),
        turn,
        h(
          "div.desk",
          h(
            "div.stack",
            h("div.row.fields", field("Title", title, worth), field("Type", type)),
            stats.element,
            guide.element,
            guide.readout,
            h(
              "div.row.fields",
              field("Flavour", flavor),
              deck.game === "magic-numbers" && field("Value", value),
            ),
            tick("Applied by people", manual, "For a text that the game cannot enforce."),
          ),
          guide.face,
        ),
        trouble,
        h("div.row", h("button.button.primary", "Put it to the vote")),
      ),
    );
    // Enter in a one-line field would send a card that is rarely finished by then.
    dialog.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
    });
    const redraw = () => {
      const asked = party.state.table?.asked;
      const words = "The table is waiting for you. Your card will keep: press “Later”.";
      party.refill(turn, asked && !asked.feint && h("p.note.warn", { role: "status" }, words));
    };
    party.redraws.add(redraw);
    redraw();
    document.body.append(dialog);
    dialog.showModal();
    title.focus();
    guide.show(fields.text);
    guide.update();
  }

  /** A card that came back takes the place of the draft, if there is none to lose. */
  function rewrite(returned) {
    if (fields.title || fields.text) toast("First finish or empty the card that you have begun.");
    else {
      const own = Object.entries(returned).filter(([name]) => name in fields);
      draft.set((fields = { ...fields, ...Object.fromEntries(own) }));
      party.request("forget-returned", { title: returned.title });
    }
    open();
  }

  return { open, rewrite };
}
