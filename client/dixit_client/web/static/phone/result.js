// A scored round: its reveal, which waits for the player, and its page in the history.

import { cardLabel, face, THUMB } from "../common/cards.js";
import { h, typed, unseen } from "../common/dom.js";
import { initials, rabbit, tint } from "../common/rabbits.js";
import { justHappened, playerOf } from "../common/table.js";
import { _ } from "../language.js";
import { fortune, nameIn, ownReasons, storyOfCard, verdict } from "../text/results.js";
import { clueText, partnerOf } from "../text/round.js";
import { current, openLayer, redraw, table, witnessed } from "./app.js";
import { button, primary, sheet } from "./controls.js";
import { frame, headline } from "./frame.js";
import { track } from "./scores.js";
import { store, stored } from "./storage.js";
import { openViewer } from "./viewer.js";

const LESSONS = 2;

/** The result that was already there when this page came to the table, or came back to it. */
let missed = "";
let hadStandIn = false;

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
      mine && h("p.why", {}, ownReasons(result, mine, partnerOf(current())?.id)),
    ],
    board: [h("div.cards", {}, resultCards(result)), track(result)],
    foot: [
      prompt &&
        h("p.task.due", {}, phase === "clue" ? _("You are the storyteller") : _("Your move.")),
      primary("next", phase === "over" ? _("See who won") : _("Next round"), dismiss),
    ],
  });
}

/** @param {Wire.Result} result */
function resultCards(result) {
  const cards = result.cards.map((each) => each.card);
  const names = result.points.map((each) => each.name);
  const colorOf = (/** @type {string} */ id) => playerOf(current(), id)?.color;
  const foot = (/** @type {string} */ card) => h("p", {}, storyOfCard(result, cards.indexOf(card)));
  return result.cards.map(({ card, owner, voters }, index) => {
    const many = voters.length > 3;
    const votes = voters.map((voter, order) => {
      const name = nameIn(result, voter);
      const content = many ? typed(initials(name, names)) : [rabbit(colorOf(voter)), typed(name)];
      return h("span.vote", { vars: { order, tint: tint(colorOf(voter)) } }, content);
    });
    const first = result.cards.findIndex((each) => each.owner === owner) === index;
    const points = result.points.find((each) => each.player === owner)?.points ?? 0;
    const children = [
      unseen(`${cardLabel(table.cards.get(card), index + 1)} · ${storyOfCard(result, index)}`),
      face(table.cards.get(card), THUMB),
      h("span.corner", { "aria-hidden": true }, index + 1),
      h("span.votes", { class: many && "many", "aria-hidden": true }, votes),
      card === result.trap && h("span.ribbon", {}, _("the trap")),
      h(
        "span.owner",
        {},
        typed(nameIn(result, owner)),
        card === result.answer && h("i", {}, "★"),
        first && result.answer && h("b", {}, `+${points}`),
      ),
    ];
    const view = () => openViewer({ cards, title: clueText(result.clue), foot }, card);
    return button(children, view, {
      class: ["card", card === result.answer && "answer", card === result.trap && "trap"],
      vars: { tint: tint(colorOf(owner)), order: index },
    });
  });
}

export async function openHistory() {
  const rounds = (await table.history()).reverse();
  if (!table.state) return;
  const round = (/** @type {Wire.Result} */ result) =>
    h(
      "section.past",
      {},
      h("p.kicker", {}, _("Round {round}", { round: result.round })),
      h("h3.clue", {}, clueText(result.clue)),
      h("p.hint", {}, verdict(result, current().you)),
      h("div.gallery", {}, resultCards(result)),
    );
  const empty = () => h("p.hint", {}, _("No round has been scored yet."));
  openLayer(() => sheet(_("History"), rounds.length ? rounds.map(round) : empty()));
}

table.listen({
  moved(state, before) {
    const { result, clue } = state;
    const sawItElsewhere = !before && clue && justHappened("seat_moved", state, before);
    if (result && sawItElsewhere) store({ seen: nameOf(result) });
    const wasScoredMeanwhile =
      justHappened("came_back", state, before) && result?.round !== before?.result?.round;
    if (before && !wasScoredMeanwhile) return;
    [missed, hadStandIn] = [result ? nameOf(result) : "", Boolean(before)];
  },
});
