// The end of a game: the podium, what is worth remembering, and the evening's tally.

import { h } from "../common/dom.js";
import { tint } from "../common/rabbits.js";
import { isRunning } from "../common/table.js";
import { _ } from "../language.js";
import { victory } from "../text/results.js";
import { bestScore } from "../text/round.js";
import { current, may, redraw, table, witnessed } from "./app.js";
import { askFirst, button, primary } from "./controls.js";
import { frame, headline } from "./frame.js";
import { outcome, saveGame, tally } from "./history.js";
import { photosButton, readers, undescribed } from "./photos.js";
import { deal } from "./players.js";
import { moreDecks } from "./settings.js";
import { store, stored } from "./storage.js";

/** @import { State } from "../common/table.js" */

let dismissed = 0;
/** The end of the last game, if the next was dealt before the player reached its podium. @type {State | null} */
export let overtaken = null;

/** @param {State} state */
const tookPart = ({ standings, you }) => standings.some((each) => each.player === you);

/** @param {State} state */
export function podiumIsDue(state) {
  const theirs = tookPart(state) || !state.you || witnessed === state.game;
  return state.phase === "over" && theirs && dismissed !== state.game;
}

/** @param {State} state */
export function podiumScreen(state) {
  const { standings, winners, game } = state;
  const dismiss = () => {
    [dismissed, overtaken] = [game, null];
    store({ playing: undefined });
    redraw();
  };
  const confetti = Array.from({ length: winners.length && 18 }, (_each, order) => {
    const color = standings[order % standings.length]?.color;
    return h("i", { vars: { order, delay: (order * 7) % 11, tint: tint(color) } });
  });
  const mount = () => document.hidden || store({ playing: undefined });
  const onward = [nextGame(), primary("onward", _("Go to the game"), dismiss)];
  return frame(`end ${game}`, {
    place: _("The game is over."),
    lead: [h("div.confetti", { mount }, confetti), headline(victory(state), "fortune")],
    board: [outcome(state), h("p.hint", {}, bestScore(state)), tally(state, 2)],
    foot: overtaken
      ? onward
      : [
          moreDecks(),
          may("start") && !state.cannot_start && primary("again", _("Play again"), dealAgain),
          h(
            "div.pair",
            {},
            button(_("Back to the lobby"), dismiss),
            button(_("Save the game"), () => saveGame()),
            photosButton(),
          ),
        ],
  });
}

/** For whoever is still looking at the last one. A clue that is anyone's to give isn't their move. */
export function nextGame() {
  const { prompt, storyteller } = current();
  return h(
    "p.task.due",
    {},
    _("The next game has begun."),
    prompt && storyteller && [" ", _("Your move.")],
  );
}

/** The lobby has room for a warning about the cards, but here it would hide the scores. */
function dealAgain() {
  const warning = readers() && undescribed();
  return warning ? askFirst(warning, [[_("Play again"), deal]]) : deal();
}

/** How a game ended that this page slept through. @param {number} game @returns {Promise<State>} */
async function fetchEnding(game) {
  const { rounds, ...ended } = await table.ending(game);
  return { ...current(), ...ended, type: "state", phase: "over", result: rounds.pop() ?? null };
}

/** @param {number} game @param {State | null} before */
async function catchUp(game, before) {
  const isKnown = before?.phase === "over" && before.game === game;
  const ending = isKnown ? before : await fetchEnding(game).catch(() => null);
  if (stored.playing?.game !== game) return;
  if (ending && tookPart(ending)) overtaken = ending;
  else store({ playing: undefined });
  redraw();
}

table.listen({
  moved(state, before) {
    if (!before) [dismissed, overtaken] = [0, null];
    if (overtaken) return;
    const game = stored.playing?.table === state.table && stored.playing.game;
    if (game === state.game - 1) catchUp(game, before);
    else if (game !== state.game && isRunning(state) && state.you) {
      store({ playing: { table: state.table, game: state.game } });
    }
  },
});
