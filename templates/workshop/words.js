// The small jobs on words that views share.

export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** A problem's message, which is written to follow a file name, as a sentence of its own. */
export function sentence(message) {
  return capitalised(message) + (/[.!?]$/.test(message) ? "" : ".");
}

/** Text for searching in: without case, accents or curly quotes. */
export function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

export function titleOf(card) {
  return card.title || "Blank card";
}
