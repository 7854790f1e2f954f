// The reveal: the votes land, the owners are named, and the rabbits hop. It waits for the player.

import { h } from "../common/dom.js";
import { _ } from "../language.js";
import { fortune, ownReasons, verdict } from "../text/results.js";
import { clueText } from "../text/round.js";
import { current, redraw, witnessed } from "./app.js";
import { primary } from "./controls.js";
import { frame, headline } from "./frame.js";
import { resultCards } from "./result.js";
import { track } from "./scores.js";
import { store, stored } from "./storage.js";

const LESSONS = 2;

/** Games are numbered from 1 again at a new table of the same name, so the cards count too. */
const nameOf = (/** @type {Wire.Result} */ { round, cards }) =>
  `${round} ${cards.map((each) => each.card)}`;

/** The result that the player has yet to see, also if they were away when it came. */
export function unseenResult() {
  const { result, you, phase, idle, game } = current();
  if (!result || stored.seen === nameOf(result)) return null;
  const watching = !you || idle === "no_room" || (phase === "over" && witnessed === game);
  const scored = result.points.some((each) => each.player === you);
  return scored || (watching && ["clue", "over"].includes(phase)) ? result : null;
}

/** @param {Wire.Result} result */
export function revealScreen(result) {
  const { you, phase, prompt } = current();
  const mine = result.points.find((each) => each.player === you);
  const dismiss = () => {
    store({ seen: nameOf(result), taught: stored.taught || (mine && result.round >= LESSONS) });
    redraw();
  };
  const [title, gain] = mine
    ? [fortune(result, mine), h("b", {}, ` +${mine.points}`)]
    : [verdict(result)];
  return frame(`reveal ${result.round}`, {
    place: _("Round {round}", { round: result.round }),
    lead: [
      h("p.clue", {}, clueText(result.clue)),
      headline(title, mine ? "fortune" : "task", gain),
      mine && h("p.why", {}, ownReasons(result, mine)),
    ],
    board: [h("div.cards", {}, resultCards(result)), track(result)],
    foot: [
      prompt &&
        h("p.task.due", {}, phase === "clue" ? _("You are the storyteller") : _("Your move.")),
      primary("next", phase === "over" ? _("See who won") : _("Next round"), dismiss),
    ],
  });
}
