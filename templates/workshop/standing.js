// How a card stands in a game, which its printed picture cannot show.

import { h } from "./dom.js";
import { capitalised, counted } from "./words.js";

/** Text as it is read out: an icon is its word, and emphasis is dropped. */
export const plain = (text = "") => text.replace(/\{([\p{L}][^{}]{0,39})\}|\*\*/gu, "$1");

/** The card's title, with its number if its table has several of that title. */
export const nameOf = ({ design, entry }) => entry?.name ?? design.title;

export const worthOf = ({ design, entry }) => entry?.value ?? design.value ?? 0;

const amounts = (numbers = {}) =>
  Object.entries(numbers).map(([name, number]) => `${number} ${name || "counters"}`);

export const costOf = (entry) => amounts(entry.cost).join(" and ");

export function standingBadges(entry) {
  const { stats = [], keywords = [], states = [] } = entry;
  const stat = ([name, now, printed]) =>
    h(`span.stat${now < printed ? ".down" : now > printed ? ".up" : ""}`, h("b", now), ` ${name}`);
  return [
    stats.map(stat),
    costOf(entry) && h("span.badge", `costs ${costOf(entry)}`),
    entry.damage && h("span.badge.bad", `${entry.damage} damage`),
    amounts(entry.counters).map((words) => h("span.badge", words)),
    keywords.map((keyword) => h("span.badge", keyword)),
    states.map((state) => h("span.badge.warn", state)),
    entry.on && h("span.badge", `on ${entry.on}`),
    entry.under && h("span.badge", `${entry.under} under it`),
  ];
}

/** All of it as a sentence, or nothing. */
export function standingWords(entry = {}) {
  const { stats = [], keywords = [], states = [] } = entry;
  const parts = [
    entry.value !== undefined && `now worth ${entry.value}`,
    costOf(entry) && `costs ${costOf(entry)}`,
    ...stats.map(([name, now, printed]) =>
      now === printed ? `${name} ${now}` : `${name} ${now} (printed ${printed})`,
    ),
    entry.damage && `${entry.damage} damage`,
    ...amounts(entry.counters),
    ...keywords,
    ...states,
    entry.on && `on ${entry.on}`,
    entry.under && `${counted(entry.under, "card")} under it`,
  ].filter(Boolean);
  return parts.length > 0 ? `${capitalised(parts.join(", "))}.` : "";
}
