// The table: one game as one viewer sees it, against bots or with friends.

import { fill, h } from "./dom.js";
import { look, refusalNote } from "./messages.js";
import { movesAt } from "./moves.js";
import { nameOf, plain } from "./standing.js";
import { storyPanel } from "./story.js";
import { reading } from "./table-cards.js";
import { felt, hand } from "./table-felt.js";
import { byHandForm, prompt } from "./table-prompt.js";
import { pileHeading, scoreboard } from "./table-rules.js";
import { capitalised, sentence } from "./words.js";

/** A double tap comes as two single clicks, so after a move its buttons rest for this long. */
const REST_MILLISECONDS = 350;

/**
 * `send(action, body)` resolves to the server's answer, or rejects with its refusal.
 * `pictureUrl(name)` is the address of a card's face.
 * `besidePrompt(view)` and `noteOn(seat)` may add to the prompt, and to a player's name.
 * `notices` is an element to keep in sight above the prompt.
 */
export function newTable({ send, ...given }) {
  const table = { ...given, view: null, isSent: false, move, redraw, read, glance, lookThrough };
  table.moves = movesAt(table);
  const [top, cloth, asking, held] = [
    "header.scoreboard",
    "div.felt",
    "div.asking",
    "div.held",
  ].map((selector) => h(selector));
  const [zoom, trouble] = [h("div.zoom"), h("div.trouble")];
  const remark = h("p.remark", { role: "status" });
  const story = storyPanel({
    read: (design) => read({ design }),
    earlier: (before) => attempt(() => send("earlier", { before })),
  });
  const byHand = byHandForm((line, done) => act("by-hand", { line, done }));
  const storyHome = h("section.panel.so-far", h("h2", "So far"), story.element);
  const latest = h("button.latest", { type: "button", onclick: showStory }, story.latest);
  const dock = h(
    "div.dock",
    latest,
    given.notices,
    h("div.prompt", asking, remark, trouble, byHand.element),
    held,
  );
  const side = h("aside", zoom, storyHome);
  const element = h("div.game", h("div.play-area", top, cloth, dock), side, story.news);
  let [restsUntil, shownId, lastPlayed] = [0, null, null];

  /** Resolves to what `work` does, or to nothing if it is refused. */
  async function attempt(work) {
    fill(trouble);
    try {
      return await work();
    } catch (refusal) {
      fill(trouble, refusalNote(refusal));
    }
  }

  async function act(action, body) {
    if (table.isSent || performance.now() < restsUntil) return false;
    table.isSent = true;
    restsUntil = performance.now() + REST_MILLISECONDS;
    setTimeout(markBusy, REST_MILLISECONDS + 10);
    markBusy();
    fill(remark);
    story.markSeen();
    const answer = await attempt(() => send(action, { asked: table.view.asked?.id, ...body }));
    table.isSent = false;
    markBusy();
    if (answer?.remark) fill(remark, answer.remark);
    return Boolean(answer) && !answer.remark;
  }

  function markBusy() {
    const isBusy = table.isSent || performance.now() < restsUntil;
    element.ariaBusy = isBusy ? "true" : null;
    for (const control of element.querySelectorAll(".card-moves button, .prompt button.button")) {
      control.ariaDisabled = isBusy ? "true" : null;
    }
  }

  function move(number, asked) {
    document.querySelector("dialog:has(.held-up)")?.close();
    const isDone = table.view.asked?.kind === "manual" && byHand.isPending();
    return isDone ? byHand.finish() : act("move", { number, asked });
  }

  function glance(card) {
    fill(zoom, reading(table, card));
  }

  function read(card) {
    const buttons = table.moves.buttonsFor(card);
    for (const control of buttons) {
      control.classList.add("primary");
      fill(control, control.ariaLabel);
      control.addEventListener(
        "click",
        ({ detail }) => detail < 2 && control.closest("dialog")?.close(),
      );
    }
    look(capitalised(nameOf(card)), reading(table, card), h("div.row.held-up-moves", buttons));
  }

  async function lookThrough(pile) {
    const heading = pileHeading(table.view.piles[pile]);
    const answer = await attempt(() => send("pile", { pile }));
    const cards = answer?.cards.map((design) => reading(table, { design }));
    for (const card of cards ?? []) card.querySelector("img").loading = "lazy";
    if (cards) look(heading, h("div.several", cards));
  }

  function showStory() {
    look("So far", story.element);
    story.element
      .closest("dialog")
      .addEventListener("close", () => storyHome.append(story.element));
    story.toEnd();
  }

  function redraw() {
    const focused = element.contains(document.activeElement) && document.activeElement;
    const scrolled = held.firstChild?.scrollLeft;
    fill(top, scoreboard(table.view));
    fill(cloth, felt(table));
    fill(asking, prompt(table));
    fill(held, hand(table));
    byHand.show(table.view.asked);
    dock.classList.toggle("yours", Boolean(table.view.asked));
    if (held.firstChild) held.firstChild.scrollLeft = scrolled;
    markBusy();
    if (!focused || focused.isConnected) return;
    const stops = [...element.querySelectorAll("[data-focus]")];
    const stop = (name) => stops.find(({ dataset }) => dataset.focus === name);
    (stop(focused.dataset.focus) ?? stop("prompt")).focus({ preventScroll: true });
  }

  /** `page` holds the story's new lines, if it has any. */
  function show(view, page) {
    const isChanged = JSON.stringify(view) !== JSON.stringify(table.view);
    table.view = view;
    if (page) story.add(page);
    if (isChanged) redraw();
    const played = page?.lines.findLast((line) => line.card)?.card;
    const isNews = view.asked?.id !== shownId || played?.picture !== lastPlayed?.picture;
    [shownId, lastPlayed] = [view.asked?.id, played ?? lastPlayed];
    const design = view.asked?.source?.design ?? lastPlayed;
    if (isNews && design) glance({ design });
    else if (!zoom.firstChild) fill(zoom, h("p.vacant", "Point at any card to read it here."));
    if (isChanged && view.asked) requestAnimationFrame(bringMovesIntoSight);
  }

  function bringMovesIntoSight() {
    element.style.setProperty("--dock", `${dock.offsetHeight}px`);
    const { asked } = table.view;
    const target =
      asked?.kind === "turn" ? ".seat.own" : ".seat:has(.offered), .middle:has(.offered)";
    cloth.querySelector(target)?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    const offered = held.querySelector(".offered");
    const { left, right } = offered?.getBoundingClientRect() ?? {};
    if (left < 0 || right > innerWidth) held.firstChild.scrollLeft = offered.offsetLeft - 24;
  }

  function suggest({ asked, number }) {
    if (asked !== table.view.asked?.id) return;
    const { label } = table.view.asked.options[number - 1];
    fill(remark, `A bot would choose: ${plain(sentence(label))}`);
    element.querySelector(`[data-move="${number}"]`)?.focus();
  }

  return { element, side, show, redraw, act, attempt, suggest, glance, told: story.length };
}
