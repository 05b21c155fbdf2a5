// Cards in the middle of being edited. They wait here while the user looks at something else.

/** By the card's key, or "new": `{original, fields}`. */
export const unsaved = new Map();

/** The card that the gallery should come back to. */
export const lastOpened = { key: null };

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());
