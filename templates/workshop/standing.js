// How a card stands under special rules, which its printed picture cannot show.

import { h } from "./dom.js";
import { capitalised, counted } from "./words.js";

const costOf = (face) =>
  Object.entries(face.cost)
    .map(([name, number]) => `${number} ${name}`)
    .join(" and ");

/** The same for two cards only if nothing in play tells them apart. */
export const standingKey = (face) =>
  JSON.stringify([face.stats, face.damage, face.keywords, face.states, face.host, face.under]);

function statBadges({ stats, printed_stats, corner }) {
  const badge = (names, words) => {
    const changes = names.map((name) => stats[name] - (printed_stats[name] ?? 0));
    const tone = changes.some((by) => by < 0) ? ".bad" : changes.some(Boolean) ? ".good" : "";
    return h(`span.badge.stat${tone}`, { title: names.join("/") }, words);
  };
  const together = corner.length > 1 ? corner : [];
  return [
    together.length > 0 && badge(together, together.map((name) => stats[name]).join("/")),
    Object.keys(stats)
      .filter((name) => !together.includes(name))
      .map((name) => badge([name], `${name} ${stats[name]}`)),
  ];
}

/** For a card in play. */
export function standingBadges(face) {
  return [
    statBadges(face),
    face.damage > 0 && h("span.badge.bad", `${face.damage} damage`),
    face.keywords.map((keyword) => h("span.badge", keyword)),
    face.states.map((state) => h("span.badge.warn", state)),
    face.under > 0 && h("span.badge", `${face.under} under it`),
    face.name !== face.title && h("span.badge", face.name.slice(face.title.length)),
  ];
}

export const costBadge = (face) => costOf(face) && h("span.badge.cost", `Costs ${costOf(face)}`);

/** All of it as a sentence, or nothing. `host` is the face that it is attached to. */
export function standingWords(face, host) {
  const parts = [
    costOf(face) && `costs ${costOf(face)}`,
    ...Object.entries(face.stats).map(([name, number]) => `${name} ${number}`),
    face.damage > 0 && `${face.damage} damage`,
    ...face.keywords,
    ...face.states,
    host && `on ${host.name}`,
    face.under > 0 && `${counted(face.under, "card")} under it`,
  ].filter(Boolean);
  return parts.length > 0 ? `${capitalised(parts.join(", "))}.` : "";
}
