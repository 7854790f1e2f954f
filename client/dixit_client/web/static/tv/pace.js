// The server goes straight on to the next round. The TV stays, so that the room can follow.

import { current, table } from "./watch.js";

/** The votes, the owners and the answer come first: see the delays in round.css. */
const HOPS_FROM_MS = 4600;
export const HOP_MS = 320;
const REVEAL_MS = 11_000;
const LONGEST_REVEAL_MS = 30_000;
const PODIUM_MS = 30_000;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let scoredAt = -Infinity;
let ended = { at: -Infinity, plans: "" };

/** @param {import("../common/table.js").State} state */
const plansOf = ({ rules, players }) => JSON.stringify([rules, players.map(({ id }) => id)]);

export const justScored = () => Date.now() - scoredAt < REVEAL_MS;

/** The result to show: until the next clue, or longer if that comes at once, but never over a vote. */
export function resultOnShow() {
  const { result, phase, round } = current();
  if (phase === "vote") return null;
  const awaitsClue = phase === "clue" && result?.round === round - 1;
  return justScored() || awaitsClue || onlyBotsHaveMovedOn() ? result : null;
}

/** A bot tells at once, while people are still talking about the last round. */
function onlyBotsHaveMovedOn() {
  const { phase, players } = current();
  const people = players.filter(({ bot, playing }) => playing && !bot);
  const isRecent = Date.now() - scoredAt < LONGEST_REVEAL_MS;
  return phase === "decoy" && isRecent && people.length > 0 && people.every((each) => each.waiting);
}

/** How many of its points a rabbit has hopped so far. @param {number} points */
export function hopped(points) {
  if (stillness.matches) return points;
  const hops = Math.ceil((Date.now() - scoredAt - HOPS_FROM_MS) / HOP_MS);
  return Math.max(0, Math.min(points, hops));
}

/** It gives way to the lobby once people come or go, or the host changes the rules. */
export const podiumIsDue = () =>
  current().phase === "over" &&
  (Date.now() - ended.at < PODIUM_MS || ended.plans === plansOf(current()));

table.listen({
  moved(state, before) {
    if (state.game !== before?.game) scoredAt = -Infinity;
    else if (state.result?.round !== before.result?.round) scoredAt = Date.now();
    if (state.phase === "over" && before?.phase !== "over") {
      ended = { at: Date.now(), plans: plansOf(state) };
    }
  },
});
