// The end of a game: the podium, what is worth remembering, and the evening's tally.

import { face, THUMB } from "../common/cards.js";
import { h, typed } from "../common/dom.js";
import { inTeams, rabbit, tint } from "../common/rabbits.js";
import { standingsOf } from "../common/table.js";
import { _, joined, listed, ngettext } from "../language.js";
import { awardText, pointCount, victory } from "../text/results.js";
import { current, isHost, openLayer, redraw, send, table, withLink, witnessed } from "./app.js";
import { askFirst, button, primary, sheet } from "./controls.js";
import { frame, headline } from "./frame.js";
import { photosButton } from "./menu.js";
import { deal } from "./players.js";
import { readers, undescribed } from "./settings.js";

let dismissed = 0;

export function podiumIsDue() {
  const state = current();
  const played = standingsOf(state).some((each) => each.player === state.you);
  const theirs = played || !state.you || witnessed === state.game;
  return state.phase === "over" && theirs && dismissed !== state.game;
}

export function podiumScreen() {
  const state = current();
  const standings = standingsOf(state);
  const dismiss = () => {
    dismissed = state.game;
    redraw();
  };
  const confetti = Array.from({ length: 18 }, (_each, order) => {
    const color = standings[order % standings.length]?.color;
    return h("i", { vars: { order, delay: (order * 7) % 11, tint: tint(color) } });
  });
  return frame(`end ${state.game}`, {
    place: _("The game is over."),
    lead: [h("div.confetti", {}, confetti), headline(victory(standings), "fortune")],
    board: [outcome(standings, state.awards), tally()],
    foot: [
      isHost() && !state.start_problem && primary("again", _("Play again"), dealAgain),
      h(
        "div.pair",
        {},
        button(_("Back to the lobby"), dismiss),
        button(_("Save the game"), saveGame),
        photosButton(),
      ),
    ],
  });
}

/** The lobby has room for a warning about the cards, but here it would hide the scores. */
function dealAgain() {
  const warning = readers() && undescribed();
  return warning ? askFirst(warning, [_("Play again"), deal]) : deal();
}

export const saveGame = () => withLink(async () => (await import("./keepsake.js")).save());

export async function openLastGame() {
  /** @type {Wire.Outcome | null} */
  const last = await send({ type: "get_outcome" });
  if (last) openLayer(() => sheet(_("The last game"), outcome(last.standings, last.awards)));
}

/** @param {Wire.Standing[]} standings @param {Wire.Award[]} awards */
function outcome(standings, awards) {
  const steps = [1, 2, 3].map((place) => {
    const here = standings.filter((each) => each.place === place);
    if (!here.length) return null;
    const points = pointCount(here[0].score);
    return h(
      "li.step",
      { class: place === 2 && "second", vars: { place, tied: here.length } },
      h(
        "div.winners",
        {},
        here.map((each) => rabbit(each.color)),
      ),
      here.map((each) => typed(each.name)),
      h("div.block", {}, h("b", {}, place), points),
    );
  });
  const rest = inTeams(standings.filter((each) => each.place > 3)).map((side) =>
    h(
      "li.row",
      {},
      h("small", {}, side[0].place),
      side.map((each) => rabbit(each.color)),
      typed(listed(side.map((each) => each.name))),
      h("b", {}, side[0].score),
    ),
  );
  const memories = awards.map((award) => {
    const [title, text] = awardText(award);
    const card = table.cards.get(String(award.args.card));
    const words = h("p", {}, h("strong.kicker", {}, title), text);
    return (
      text &&
      h("li.award", {}, card ? face(card, THUMB) : h("i", { "aria-hidden": true }, "✦"), words)
    );
  });
  return [h("ol.podium", {}, steps), h("ol.rest", {}, rest), h("ul.awards", {}, memories)];
}

export function tally() {
  const rows = current().tally;
  if (!rows.some((row) => row.games > 1)) return null;
  const lines = rows.map(({ name, games, wins, points }) => {
    const record = joined([
      ngettext("{count} win", "{count} wins", wins),
      ngettext("{count} game", "{count} games", games),
      pointCount(points),
    ]);
    return h("li.row", {}, typed(name), h("small", {}, record));
  });
  return h("section.panel", {}, h("h2", {}, _("The evening so far")), h("ol", {}, lines));
}
