// What has been typed and not saved, kept by the browser for each deck. It outlasts a reload, and
// a workshop that has stopped.

let prefix = "";

/** Turns to a deck's own. `movedFrom` is another deck, whose work carries on in this one. */
export function keepFor(id, movedFrom) {
  const moving = movedFrom ? keptUnder("") : [];
  for (const [name] of moving) keep(name, null);
  prefix = `workshop ${id} `;
  for (const [name, value] of moving) keep(name, value);
}

export const kept = (name) => JSON.parse(localStorage.getItem(prefix + name));

/** Null forgets it. */
export function keep(name, value) {
  if (value === null) localStorage.removeItem(prefix + name);
  else localStorage.setItem(prefix + name, JSON.stringify(value));
}

/** Pairs of a name, without its `start`, and a value. */
export function keptUnder(start) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix + start))
    .sort()
    .map((key) => [key.slice((prefix + start).length), JSON.parse(localStorage.getItem(key))]);
}

/** Calls `heard(name, value)` whenever another tab keeps something under `start`. */
export function whenKeptElsewhere(start, heard) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(prefix + start))
      heard(key.slice((prefix + start).length), JSON.parse(newValue));
  });
}
