// A panel that follows one long piece of work on the server, from its start to its result.

import { button, fill, h } from "./dom.js";
import { problemList, refusalNote } from "./messages.js";
import { poll, post } from "./server.js";
import { sentence } from "./words.js";

/**
 * `show(result, address)` draws what the work came to. `stoppable` work can be cut short and still
 * give a result. `refused(refusal)` may add something to try next.
 */
export function taskPanel({ working, show, stoppable = false, refused = () => null }) {
  const element = h("div.task", { tabindex: -1, "aria-live": "polite" });
  let current = null;

  async function start(kind, options) {
    drop();
    const task = (current = {});
    const bar = h("progress", { "aria-label": working });
    const stop = () =>
      post(`${task.address}/stop`).then(
        () => element.focus(),
        () => {},
      );
    const stopper = stoppable && button("Stop here", stop, ".plain");
    fill(element, h("div.note.stack.close", h("div.row.apart", h("p", working), stopper), bar));
    element.scrollIntoView({ block: "nearest" });
    try {
      task.address = `tasks/${(await post(`tasks/${kind}`, options)).id}`;
      if (task !== current) return stop();
      const state = await poll(task.address, ({ finished, done, total }) => {
        if (total) Object.assign(bar, { max: total, value: done });
        return finished || task !== current;
      });
      if (state.refusal) throw state.refusal;
      if (task === current) fill(element, show(state.result, task.address));
    } catch (refusal) {
      if (task === current) fill(element, refusalNote(refusal), refused(refusal));
    }
    if (task === current) current = null;
  }

  /** Forgets the work, finished or not. */
  function drop() {
    if (current?.address) post(`${current.address}/stop`).catch(() => {});
    current = null;
    fill(element);
  }

  return { element, start, drop };
}

/** Hands a task's file to the browser, and says what is in it. */
export function delivery({ name, summary, warnings }, address) {
  const link = name ? h("a", { href: `${address}/file`, download: name }, name) : null;
  link?.click();
  return h(
    `div.note.stack.close.${warnings.length ? "warn" : "good"}`,
    h("p.lines", link ? ["Downloaded ", link, `: ${summary}.`] : sentence(summary)),
    problemList(warnings),
  );
}
