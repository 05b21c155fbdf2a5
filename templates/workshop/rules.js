// The deck's special rules, each explained as it is typed.

import { change, define, tellOfChange } from "./changing.js";
import { changes, deck, findings, isChecked } from "./deck.js";
import { button, fill, form, h } from "./dom.js";
import { guidedText } from "./guide.js";
import { keep, kept, keptUnder } from "./kept.js";
import { problemList, refusalNote, toast } from "./messages.js";
import { steps } from "./reading.js";
import { post } from "./server.js";

/** Together they make a game. */
const IDEAS = {
  "Your own types": ["Ships are Things. Orders are Actions."],
  "Something to collect": [
    "Each player starts with 5 gold.",
    "At the start of your turn, gain 2 gold.",
  ],
  Costs: ["To play a card, pay gold equal to its cost."],
  "A way to win": ["The first player to have 20 or more gold wins."],
  Fights: [
    "A Ship's corner shows its guns/hull.",
    "Once per turn, each of your Ships may attack an opponent's Ship.",
    "In an attack, the attacker deals damage equal to its guns to the defender.",
    "Damage to a Ship reduces its hull. A Ship with no hull is destroyed.",
  ],
};

const attempt = (path, body, words) =>
  change(path, body).then(
    (done) => done && words && tellOfChange(words),
    (refusal) => toast(refusal.message),
  );

export function rulesPanel(signal) {
  const [list, counters] = [h("ol.rules"), h("div.row")];
  const adder = ruleEditor("", () => {});
  /** The editors that are open, by the text that each rule has in the deck. */
  const editors = new Map();

  function edit(was) {
    const editor = ruleEditor(was, () => {
      editors.delete(was);
      draw();
    });
    editors.set(was, { ...editor, item: h("li", editor.element) });
  }

  function row(text) {
    const checked = findings.rules.find((rule) => rule.text === text);
    const open = () => {
      edit(text);
      draw();
      editors.get(text).guide.box.focus();
    };
    const opener = button("Edit", open, ".plain");
    opener.ariaLabel = `Edit the rule: ${text}`;
    const isStuck = checked?.problems.some(({ severity }) => severity === "error");
    return h(
      `li${checked?.problems.length ? (isStuck ? ".bad" : ".warn") : ""}`,
      h(
        "div",
        h("p", text),
        checked && checked.explanation !== text && steps(checked.explanation),
        checked && problemList(checked.problems),
      ),
      opener,
    );
  }

  function draw() {
    const focused = document.activeElement;
    const texts = [
      ...deck.rules,
      ...[...editors.keys()].filter((was) => !deck.rules.includes(was)),
    ];
    fill(
      list,
      texts.map((text) => editors.get(text)?.item ?? row(text)),
    );
    list.ariaBusy = isChecked() ? null : "true";
    const again = [...list.querySelectorAll("button")].find(
      (each) => each.ariaLabel && each.ariaLabel === focused.ariaLabel,
    );
    (list.contains(focused) ? focused : again)?.focus({ preventScroll: true });
    fill(
      counters,
      deck.counters.length > 0 && [h("small", "Each player can have:"), deck.counters.map(counter)],
    );
  }

  function follow() {
    draw();
    for (const { guide } of [adder, ...editors.values()]) guide.update();
  }

  for (const [was] of keptUnder("rule ")) if (was) edit(was);
  changes.addEventListener("deck", follow, { signal });
  changes.addEventListener("troubles", draw, { signal });
  draw();
  return h(
    "div.panel.stack",
    h(
      "div",
      h("h2", "Special rules"),
      h(
        "small",
        "What makes this game its own. The computer enforces them, and prints them on the rules cards.",
      ),
    ),
    list,
    counters,
    adder.element,
    ideas(adder.guide.retype),
  );
}

function counter(word) {
  const remover = button(
    `${word} ×`,
    () => attempt("counters/remove", { word }, `Removed ${word}.`),
    ".plain",
  );
  remover.ariaLabel = `Remove ${word}`;
  return remover;
}

function ideas(use) {
  const topic = ([name, rules]) =>
    h(
      "div.stack.close",
      h("h3", name),
      rules.map((rule) => button(rule, () => use(rule), ".rewrite")),
    );
  return h(
    "details.rule-ideas",
    h("summary", "Ideas to start from"),
    h(
      "div.stack",
      h("small", "Pick one, and put your own words in the place of ships and gold."),
      Object.entries(IDEAS).map(topic),
    ),
  );
}

/** `was` is the rule's text in the deck, or "" for a new rule. */
function ruleEditor(was, closed) {
  const [keptAs, trouble] = [`rule ${was}`, h("div")];
  const saver = h("button.button.primary");
  const label = (status) =>
    fill(saver, (was ? "Save the rule" : "Add the rule") + (status === "failed" ? " anyway" : ""));
  const guide = guidedText({
    label: was ? "The rule" : "A new rule",
    placeholder: "Such as: Each player starts with 10 gold.",
    preview: (text) => post("rules/preview", { text, was }),
    fixes: (text) => post("rules/fixes", { text, was }),
    nextWords: (text) => post("rules/next-words", { text, was }),
    changed: (text) => {
      keep(keptAs, text === was ? null : text);
      fill(trouble);
    },
    previewed: ({ status }) => label(status),
    define,
  });
  let isSaving = false;

  function close() {
    keep(keptAs, null);
    guide.show(was);
    guide.update();
    closed();
  }

  async function save() {
    const text = guide.box.value;
    if (isSaving) return;
    isSaving = true;
    try {
      if (!(await change("rules/save", { text, was }))) return;
      if (guide.box.value === text) close();
    } catch (refusal) {
      fill(trouble, refusalNote(refusal));
    } finally {
      isSaving = false;
    }
  }

  function cancel() {
    const typed = guide.box.value;
    const act = () => {
      keep(keptAs, typed);
      dispatchEvent(new HashChangeEvent("hashchange"));
    };
    if (typed !== was) toast("Dropped your changes to the rule.", { label: "Undo", act });
    close();
  }

  async function remove() {
    await attempt("rules/remove", { was }, "Removed the rule.");
    if (!deck.rules.includes(was)) close();
  }

  const element = form(
    ".stack.close.rule",
    save,
    guide.element,
    guide.readout,
    trouble,
    h(
      "div.row",
      saver,
      was &&
        h(
          "span.row.lesser",
          button("Move up", () => attempt("rules/raise", { was }), ".plain"),
          button("Remove", remove, ".plain.danger"),
          button("Cancel", cancel, ".plain"),
        ),
    ),
  );
  guide.box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    element.requestSubmit();
  });
  guide.show(kept(keptAs) ?? was);
  guide.update();
  label();
  return { element, guide };
}
