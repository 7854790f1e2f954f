// A scored round's reveal, which waits for the player.

import { h } from "../common/dom.js";
import { justHappened } from "../common/table.js";
import { _, joined, say } from "../language.js";
import { explanation, fortune, ownReasons, verdict } from "../text/results.js";
import { clueText, happening, partnerOf } from "../text/round.js";
import { current, layers, redraw, table, toast, witnessed } from "./app.js";
import { applause } from "./applause.js";
import { primary } from "./controls.js";
import { frame, headline } from "./frame.js";
import { resultCards } from "./history.js";
import { nextGame } from "./podium.js";
import { track } from "./scores.js";
import { store, stored } from "./storage.js";

/** @import { State } from "../common/table.js" */

const LESSONS = 2;

/** The result that was already there when this page came to the table, or came back to it. */
let missed = "";
let hadStandIn = false;
/** The result of the round that a latecomer sat out. */
let satOut = "";

/** Games are numbered from 1 again at a new table of the same name, so the cards count too. */
const nameOf = (/** @type {Wire.Result} */ { round, cards }) =>
  `${round} ${cards.map((each) => each.card)}`;

/** The result that the player has yet to see, also if they were away when it came. @param {State} state */
export function unseenResult({ result, you, phase, idle, game }) {
  if (!result || stored.seen === nameOf(result)) return null;
  const watching = !you || idle === "no_room" || (phase === "over" && witnessed === game);
  const scored = result.points.some((each) => each.player === you);
  const watched = satOut === nameOf(result) || (watching && ["clue", "over"].includes(phase));
  return scored || watched ? result : null;
}

/** @param {Wire.Result} result @param {State} state */
export function revealScreen(result, state) {
  const { you, phase } = state;
  const mine = result.points.find((each) => each.player === you);
  const dismiss = () => {
    store({ seen: nameOf(result), taught: stored.taught || (mine && result.round >= LESSONS) });
    redraw();
  };
  const [title, gain] = mine
    ? [fortune(result, mine), !result.deck_points && h("b", {}, ` +${mine.points}`)]
    : [verdict(result)];
  return frame(`reveal ${result.round}`, {
    place: _("Round {round}", { round: result.round }),
    lead: [
      missed === nameOf(result) &&
        h(
          "p.kicker",
          {},
          hadStandIn
            ? _("While you were away, a bot played for you")
            : _("The last round, in case you missed it"),
        ),
      h("p.clue", {}, clueText(result.clue)),
      headline(title, mine ? "fortune" : "task", gain),
      mine && h("p.why", {}, ownReasons(result, mine, partnerOf(state)?.id)),
      h("p.explanation", {}, explanation(result)),
    ],
    board: [h("div.cards", {}, resultCards(result, state)), track(state, result)],
    foot: [
      meanwhile(state),
      applause(result, state === current()),
      primary("next", phase === "over" ? _("See who won") : _("Next round"), dismiss),
    ],
  });
}

/** What the table has gone on to. @param {State} state */
function meanwhile(state) {
  const { phase, prompt, storyteller, game } = current();
  if (game !== state.game) return nextGame();
  if (phase === "paused") return h("p.task", {}, happening(state));
  const telling = phase === "clue" && storyteller;
  return prompt && h("p.task.due", {}, telling ? _("You are the storyteller") : _("Your move."));
}

/** For whoever has gone on from that result. @param {State} state @param {State} before */
function tellOfApplause(state, before) {
  for (const { round, people } of state.applause) {
    const isOld = before.applause.some((each) => each.round === round && each.people === people);
    if (isOld || (unseenResult(state)?.round === round && !layers.length)) continue;
    toast(joined([_("Round {round}", { round }), say("result", "applause", { people })]));
  }
}

table.listen({
  moved(state, before) {
    if (before) tellOfApplause(state, before);
    const { result, clue } = state;
    const sawItElsewhere = !before && clue && justHappened("seat_moved", state, before);
    if (result && sawItElsewhere) store({ seen: nameOf(result) });
    const isNew = result?.round !== before?.result?.round;
    if (result && isNew && before?.idle === "next_round") satOut = nameOf(result);
    const wasScoredMeanwhile = isNew && justHappened("came_back", state, before);
    if (before && !wasScoredMeanwhile) return;
    [missed, hadStandIn] = [result ? nameOf(result) : "", Boolean(before)];
  },
});
