// Makes a grid of links or buttons one stop for Tab, with the arrow keys moving inside it.

export function withArrows(grid, selector) {
  const items = () =>
    [...grid.querySelectorAll(selector)].filter((item) => !item.closest("[hidden]"));

  grid.addEventListener(
    "focusin",
    ({ target }) => target.matches(selector) && makeStop(grid, target),
  );
  grid.addEventListener("keydown", (event) => {
    const all = items();
    const at = all.indexOf(event.target);
    if (at < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    const top = (item) => item.closest("li").offsetTop;
    const firstBelow = all.findIndex((item) => top(item) > top(all[0]));
    const columns = firstBelow < 0 ? 1 : firstBelow;
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: Math.min(at + columns, all.length - 1),
      Home: 0,
      End: all.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  });
  return grid;
}

/** Tab will enter the grid at `item`. The other items are made with a tabindex of -1. */
export function makeStop(grid, item) {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  item?.setAttribute("tabindex", 0);
}
