// The reveal: the votes land, the owners are named, the answer lights up, and the rabbits hop.

import { h } from "../common/dom.js";
import { rabbit, tint } from "../common/rabbits.js";
import { playerOf } from "../common/table.js";
import { _, joined } from "../language.js";
import { nameIn, verdict } from "../text/results.js";
import { clueText, waitingFor } from "../text/round.js";
import { frame, invitation } from "./frame.js";
import { nameTag } from "./names.js";
import { picture, row } from "./round.js";
import { track } from "./track.js";
import { current } from "./watch.js";

const MOST_WITH_VOTES_ON_TOP = 6;

/** @param {Wire.Result} result */
export function revealScreen(result) {
  const { round, clue, cards, storyteller } = result;
  const teller = _("{name}'s clue", { name: nameIn(result, storyteller) });
  const waiting = waitingFor(current());
  return frame(cards.length > MOST_WITH_VOTES_ON_TOP ? "reveal long-row" : "reveal", {
    key: round,
    place: _("Round {round}", { round }),
    waiting: waiting && joined([_("Next round"), waiting]),
    lead: [h("p.kicker", {}, teller), h("h1.clue", {}, clueText(clue))],
    board: [
      row(cards.map((_card, index) => scoredCard(result, index))),
      h("p.verdict.shrinks", { role: "status" }, verdict(result)),
    ],
    foot: [track(result), invitation()],
  });
}

/** @param {Wire.Result} result @param {number} index */
function scoredCard(result, index) {
  const { card, owner, voters } = result.cards[index];
  const colorOf = (/** @type {string} */ id) => playerOf(current(), id)?.color;
  const named = (/** @type {string} */ id) => nameTag(nameIn(result, id));
  // By seat, so that the order in which they land gives nothing away.
  const turnOf = (/** @type {string} */ id) =>
    result.points.findIndex((each) => each.player === id) / result.points.length;
  const votes = voters.map((id) =>
    h("li.vote", { vars: { turn: turnOf(id) } }, rabbit(colorOf(id)), named(id)),
  );
  const [isAnswer, isTrap] = [card === result.answer, card === result.trap];
  const decoy = result.answer !== null && !isAnswer;
  return h(
    "li",
    {
      class: [isAnswer && "answer", isTrap && "trap", decoy && "decoy"],
      vars: { tint: tint(colorOf(owner)), order: index },
    },
    picture(card, index),
    isAnswer && h("span.ribbon", { "aria-hidden": true }, "★"),
    isTrap && h("span.ribbon", {}, _("the trap")),
    h("p.owner", {}, named(owner)),
    h("ul.votes", { vars: { count: votes.length } }, votes),
  );
}
