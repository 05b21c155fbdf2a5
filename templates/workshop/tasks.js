// A panel that follows one long piece of work on the server, from its start to its result.

import { changes, deck, news, refresh } from "./deck.js";
import { button, fill, h } from "./dom.js";
import { problemList, refusalNote } from "./messages.js";
import { poll, post } from "./server.js";
import { sentence } from "./words.js";

/**
 * Shows the latest work in the server's `slot`, whichever page began it, if `isWanted` likes what
 * it is about. `show(result, task)` draws what the work came to. `stoppable` work can be cut short
 * and still give a result. `refused(refusal)` may add something to try next.
 */
export function taskPanel({
  slot,
  working,
  show,
  stoppable = false,
  refused = () => null,
  isWanted = () => true,
  signal,
}) {
  const element = h("div.task", { tabindex: -1, "aria-live": "polite" });
  const outdated = h("p.note.warn");
  let [current, isStarting, begunHere] = [null, false, null];

  const stop = () => current && post(`${current.address}/stop`).catch(() => {});

  function showProgress() {
    const bar = h("progress", { "aria-label": working });
    const stopper = stoppable && button("Stop here", () => (stop(), element.focus()), ".plain");
    fill(element, h("div.note.stack.close", h("div.row.apart", h("p", working), stopper), bar));
    return bar;
  }

  async function start(kind, options) {
    // A second press, while the first is being seen to, asks for nothing new.
    if (isStarting || (current?.isRunning && current.asked === JSON.stringify(options))) return;
    [isStarting, current] = [true, null];
    showProgress();
    if (document.activeElement.matches("button, input"))
      element.scrollIntoView({ block: "nearest" });
    try {
      begunHere = { ...(await post(`tasks/${kind}`, options)), asked: JSON.stringify(options) };
      await refresh();
    } catch (refusal) {
      begunHere = { id: news.tasks[slot]?.id, hasFailed: true };
      return fill(element, refusalNote(refusal), refused(refusal));
    } finally {
      isStarting = false;
    }
    fill(element);
    follow();
  }

  async function follow() {
    const latest = news.tasks[slot];
    const id = latest && isWanted(latest.about) ? latest.id : null;
    const isOwn = begunHere?.id === id;
    if (isStarting || id === (current?.id ?? null) || (isOwn && begunHere.hasFailed)) return;
    const task = id && { id, address: `tasks/${id}`, isOwn, isRunning: true };
    current = task && Object.assign(task, { asked: isOwn && begunHere.asked });
    if (!task) return fill(element);
    const bar = showProgress();
    try {
      const state = await poll(task.address, ({ finished, done, total }) => {
        if (total) Object.assign(bar, { max: total, value: done });
        return finished || task !== current || signal?.aborted;
      });
      if (state.refusal) throw state.refusal;
      if (task !== current || !state.finished) return;
      Object.assign(task, { of: state.of, collected: state.collected });
      fill(element, outdated, show(state.result, task));
      markIfOutdated();
    } catch (refusal) {
      if (task === current) fill(element, refusalNote(refusal), refused(refusal));
    }
    task.isRunning = false;
  }

  function markIfOutdated() {
    if (!current?.of) return;
    const { revision, name } = current.of;
    outdated.hidden = revision === deck.revision;
    const of = name === deck.name ? "the deck as it was before its latest changes" : `“${name}”`;
    fill(outdated, `This is of ${of}.`);
  }

  changes.addEventListener("news", follow, { signal });
  changes.addEventListener("deck", markIfOutdated, { signal });
  follow();
  return { element, start, stop, follow, isShown: () => current !== null };
}

/** Hands a task's file to the browser, and says what is in it. */
export function delivery({ name, summary, warnings }, task) {
  const told = h("p.lines", !name && sentence(summary));
  const link = h("a", { href: `${task.address}/file`, download: name, onclick: collect }, name);

  function collect() {
    task.collected = true;
    // A link that is moved in the middle of its click is not followed.
    if (name) setTimeout(describe);
    post(`${task.address}/collected`).catch((refusal) => told.after(refusalNote(refusal)));
  }

  const describe = () =>
    fill(told, task.collected ? "Downloaded " : "Ready to download: ", link, `: ${summary}.`);
  if (name) describe();
  if (!task.collected && !name) collect();
  else if (!task.collected && task.isOwn) link.click();
  return h(
    `div.note.stack.close.${warnings.length ? "warn" : "good"}`,
    told,
    problemList(warnings),
  );
}
