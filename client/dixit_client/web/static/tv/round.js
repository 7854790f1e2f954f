// A round in play: the clue as the headline, and the row, or the backs of the cards on their way.

import { cardLabel, face } from "../common/cards.js";
import { h } from "../common/dom.js";
import { rabbit, sidesOf, tint } from "../common/rabbits.js";
import { playerOf } from "../common/table.js";
import { _ } from "../language.js";
import { clueTitle, happening, roundLabel } from "../text/round.js";
import { frame, invitation } from "./frame.js";
import { rules } from "./lobby.js";
import { nameTag } from "./names.js";
import { track } from "./track.js";
import { CARD_WIDTH, current, table } from "./watch.js";

/** @import { Child } from "../common/dom.js" */

/** More cards than this are too small in one row. */
const MOST_IN_A_ROW = 8;

export function roundScreen() {
  const state = current();
  const { phase, clue, shown } = state;
  const paused = phase === "paused";
  const [kicker, title] = paused ? ["", happening(state)] : clueTitle(state);
  const teller = playerOf(state, state.storyteller);
  const rows = !paused && shown.length > MOST_IN_A_ROW ? 2 : 1;
  const board = { vote: () => row(shown.map(shownCard), rows), decoy: handingIn }[phase];
  return frame(rows > 1 ? "round two-rows" : "round", {
    key: `${state.round} ${phase}`,
    place: roundLabel(state),
    lead: [h("p.kicker", {}, kicker), h("h1", { class: clue && !paused ? "clue" : "task" }, title)],
    board: board
      ? board()
      : h("div.interlude", {}, h("div.back", {}, rabbit(teller?.color)), rules()),
    foot: [track(), invitation()],
  });
}

/** @param {Child[]} cards */
export const row = (cards, rows = 1) =>
  h("ol.row", { vars: { rows, columns: Math.ceil(cards.length / rows) } }, cards);

/** @param {string} id @param {number} index */
export function picture(id, index) {
  const card = table.cards.get(id);
  const props = { role: "img", "aria-label": cardLabel(card, index + 1) };
  return h("div.picture", props, face(card, CARD_WIDTH), h("b.number", {}, index + 1));
}

/** @param {string} id @param {number} order */
const shownCard = (id, order) => h("li.dealt", { key: id, vars: { order } }, picture(id, order));

/** A place for each player or team, where a card lies face down once the table no longer waits. */
function handingIn() {
  const { players, storyteller } = current();
  // The storyteller's partner hands in a card too.
  const apart = players.map((each) => (each.id === storyteller ? { ...each, team: null } : each));
  const places = sidesOf(apart).map((side) =>
    h(
      "li",
      { key: side[0].id },
      h(
        side.some((player) => player.waiting) ? "div.gap" : "div.back",
        {},
        side.map((player) => rabbit(player.color)),
      ),
      side.map(({ name, color }) => h("p.owner", { vars: { tint: tint(color) } }, nameTag(name))),
    ),
  );
  return [row(places), h("p.note", {}, _("Cards that fit the clue are being handed in."))];
}
