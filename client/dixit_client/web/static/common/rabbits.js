// The players' rabbits. A colour always comes with a name or its initials.

import { h } from "./dom.js";

/** The server's colours, lightened to be read on the dark table. @type {Record<string, string>} */
const TINTS = {
  red: "#ff7b72",
  blue: "#6cb2ff",
  yellow: "#ffd95e",
  green: "#4fcf94",
  purple: "#c29bff",
  orange: "#ffa552",
  pink: "#ff9fd6",
  cyan: "#62e3ea",
  white: "#f6efe0",
  brown: "#cf9f78",
  lime: "#bfe85c",
  gray: "#b0b4c4",
};

/** @param {string | undefined} color */
export const tint = (color) => TINTS[color ?? ""] ?? TINTS.gray;

/** @param {string | undefined} color */
export const rabbit = (color) => h("span.rabbit", { vars: { tint: tint(color) } });

/** The fewest letters that tell a name from the others. @param {string} name @param {string[]} names */
export function initials(name, names) {
  const letters = [...name];
  const start = (/** @type {string} */ text) => [...text].slice(0, 2).join("");
  const alike = names.filter(
    (other) => !start(other).localeCompare(start(name), "en", { sensitivity: "base" }),
  );
  return alike.length > 1 ? letters[0] + (alike.indexOf(name) + 1) : start(name);
}

/** Partners side by side, and otherwise in the order given. @template {{team: number | null}} T @param {T[]} people */
export const byTeam = (people) => [...people].sort((a, b) => (a.team ?? 0) - (b.team ?? 0));

/** Each team, or each player alone. @template {{team: number | null}} T @param {T[]} people */
export function inTeams(people) {
  const sides = [...new Set(people.map((each) => each.team ?? each))];
  return sides.map((side) => people.filter((each) => (each.team ?? each) === side));
}

/** Who run together. @param {Wire.Player[]} players */
export const sidesOf = (players) => inTeams(players.filter((player) => player.playing));
