// The rabbits: in a strip over the round, and each in its own lane of the track.

import { _, joined, ngettext } from "../language.js";
import { h, typed, unseen } from "../shared/dom.js";
import { rabbit, tint } from "../shared/rabbits.js";
import { playerOf, standingsOf } from "../shared/table.js";
import { pointCount, reasons } from "../text/results.js";
import { statusOf, tags } from "../text/round.js";
import { rulesSummary } from "../text/rules.js";
import { current, openLayer } from "./app.js";
import { button, sheet } from "./controls.js";

export function scoreStrip() {
  const { players, you } = current();
  const playing = players.filter((player) => player.playing);
  const seats = playing.map((player) => {
    const [sign, word] = statusOf(current(), player);
    const kinds = [
      player.id === you && "you",
      player.waiting && "awaited",
      !player.connected && "away",
    ];
    return h(
      "span.runner",
      { key: player.id, class: kinds },
      h("span.who", {}, typed(player.name), h("i", { "aria-hidden": true }, sign), unseen(word)),
      h("b", {}, rabbit(player.color), player.score),
    );
  });
  const columns = playing.length > 7 ? Math.ceil(playing.length / 2) : playing.length;
  const props = { class: "strip", vars: { columns } };
  return button([unseen(_("Scores")), seats], () => openLayer(scoresSheet), props);
}

export function scoresSheet() {
  const { rules, pile } = current();
  const left = ngettext("{count} card in the pile", "{count} cards in the pile", pile);
  return sheet(_("Scores"), [track(), h("p.hint", {}, joined([rulesSummary(rules)[0], left]))]);
}

/** With a result, each rabbit hops from where it was. @param {Wire.Result} [result] */
export function track(result) {
  const state = current();
  const standings = standingsOf(state);
  const goal = Math.max(state.rules.target_score ?? 30, ...standings.map((each) => each.score));
  const lanes = standings.map(({ player, name, color, score, team }) => {
    const points = result?.points.find((each) => each.player === player);
    const gain = points?.points ?? 0;
    const notes = [
      team && tags().team(team),
      result && points && reasons(points, result),
      playerOf(state, player)?.connected === false && tags().away,
    ];
    const vars = { tint: tint(color), to: score / goal, from: Math.max(0, score - gain) / goal };
    return h(
      "li.lane",
      { key: player, class: gain > 0 && "hopping", vars },
      typed(name),
      h("span.path", {}, rabbit(color)),
      h("span.gain", {}, points && `+${gain}`),
      h("b", { "aria-hidden": true }, score),
      unseen(pointCount(score)),
      h("small", {}, joined(notes)),
    );
  });
  return h("ol.track", {}, lanes);
}
