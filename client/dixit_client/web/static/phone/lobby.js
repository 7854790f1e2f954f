// Between games: who has come, how to invite more, the way to play, and the deal.

import { h } from "../common/dom.js";
import { playerOf } from "../common/table.js";
import { _, joined, ngettext } from "../language.js";
import { explain, lacksPartner } from "../text/news.js";
import { bestScore } from "../text/round.js";
import { presetName, presetSummary, rulesSummary } from "../text/rules.js";
import { current, may, openLayer, send, table } from "./app.js";
import { button, primary } from "./controls.js";
import { frame, headline } from "./frame.js";
import { invitation } from "./invite.js";
import { howToPlaySheet } from "./menu.js";
import { deckWarning, photosButton } from "./photos.js";
import { deal, playerList, standingIn } from "./players.js";
import { chosenDecks, moreDecks, openSettings } from "./settings.js";

const SUMMED_UP = ["target_score", "turns", "hand_size", "time_limit"];

export function lobbyScreen() {
  const state = current();
  const seated = ngettext("{count} player", "{count} players", state.players.length);
  return frame("lobby", {
    place: state.table === "main" ? seated : _("Table {name}", { name: state.table }),
    lead: headline(_("Who is playing?"), "fortune"),
    board: [h("div.column", {}, standingIn(), playerList()), invitation()],
    foot: [
      wayToPlay(),
      may("start") ? [duoLink(), moreDecks(), deckWarning()] : waiting(),
      h("div.pair", {}, photosButton(), may("start") && dealButton()),
    ],
  });
}

/** How many more players the chosen game needs. */
function missing() {
  const { counts, players } = /** @type {Record<string, any>} */ (
    current().cannot_start?.args ?? {}
  );
  const enough = counts?.find((/** @type {number} */ count) => count > players);
  return enough ? enough - players : 0;
}

/** The game for this many, if the chosen one isn't. */
function fitting() {
  const { cannot_start: problem, next_game: next } = current();
  const isMisfit = ["too_few_players", "other_preset_fits"].includes(problem?.reason ?? "");
  return (isMisfit && next?.suggested) || null;
}

/** What the gold button deals in its place. One that a host has picked waits for its guests. */
const substitute = () => (missing() && current().rules.preset !== "classic" ? null : fitting());

function wayToPlay() {
  const state = current();
  const { rules, next_game: next } = state;
  const name = substitute() ?? rules.preset;
  const preset = table.presets.find((each) => each.name === name);
  const photos = next?.photos && ngettext("{count} photo", "{count} photos", next.photos);
  // The preset's summary names its ending, which a house rule may have changed.
  const isChanged = rules.house.some((rule) => SUMMED_UP.includes(rule)) && !substitute();
  const summary = isChanged ? rulesSummary(rules) : [preset && presetSummary(preset)];
  const [label, open] = may("set_rules")
    ? [_("Change the rules"), openSettings]
    : [_("How to play"), () => openLayer(() => howToPlaySheet(name))];
  return h(
    "section.way",
    {},
    h("h2.preset", {}, presetName(name)),
    button(label, open, { class: "link" }),
    h("p.hint", {}, whyNot() || joined([...summary, photos, bestScore(state)])),
    chosenDecks(),
  );
}

/** For whoever may deal, and can't deal the chosen game yet. */
function whyNot() {
  const { cannot_start: problem } = current();
  if (!problem || substitute() || !may("start")) return "";
  const args = { ...problem.args, missing: missing() };
  return explain(args.missing ? { reason: "too_few_players", args } : problem);
}

/** @param {string} preset */
const playLabel = (preset) => _("Play {preset}", { preset: presetName(preset) });

/** @param {string} preset */
const switchAndDeal = async (preset) => (await send({ type: "set_rules", preset })) && deal();

/** The table may have kept its preset from a fuller evening. */
function duoLink() {
  const isAside = fitting() === "duo" && !substitute();
  return isAside && button(playLabel("duo"), () => switchAndDeal("duo"), { class: "link" });
}

function dealButton() {
  const [{ cannot_start: problem }, preset] = [current(), substitute()];
  if (preset) return primary(preset, playLabel(preset), () => switchAndDeal(preset));
  if (problem && lacksPartner(problem.args))
    return primary("bot", _("Add a bot"), () => send({ type: "add_bot" }));
  return primary("start", _("Start the game"), deal, { disabled: Boolean(problem) });
}

function waiting() {
  const name = playerOf(current(), current().host)?.name;
  const text = name ? _("Waiting for {name} to start.", { name }) : _("Waiting for the host…");
  return h("p.task.waiting", {}, text);
}
