// The host's rules: the way to play, the game's length, the cards, and the table.

import { face, THUMB } from "../common/cards.js";
import { h, typed } from "../common/dom.js";
import { isRunning } from "../common/table.js";
import { _, languages, listed, ngettext, pgettext, say } from "../language.js";
import { explain } from "../text/news.js";
import {
  choiceOfNumbers,
  deckTitle,
  gameLength,
  presetName,
  presetSummary,
  ruleName,
  ruleValue,
} from "../text/rules.js";
import {
  afterFrame,
  closeLayer,
  current,
  isHost,
  may,
  openLayer,
  redraw,
  send,
  table,
} from "./app.js";
import { button, primary, sheet } from "./controls.js";
import { deckWarning, openPhotos } from "./photos.js";
import { standingIn } from "./players.js";

/** @import { Child } from "../common/dom.js" */

const LIKELY = {
  target_score: [3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100],
  turns: [1, 2, 3, 4, 5, 6, 8, 10],
  hand_size: [3, 4, 5, 6, 7, 8, 9, 10],
  cards: [36, 48, 60, 84, 120, 168, 250, 500, 1000],
  time_limit: [20, 30, 45, 60, 90, 120, 180, 300],
};

/** @type {Wire.DeckInfo[]} */
let decks = [];

export async function openSettings() {
  openLayer(settingsSheet, () => may("set_rules"));
  decks = (await send({ type: "get_decks" }))?.decks ?? [];
  redraw();
}

/** @param {Record<string, unknown>} changes */
const set = (changes) => send({ type: "set_rules", ...changes }).then(redraw);

/** @param {string} type @param {Child} label @param {unknown} on @param {() => unknown} onchange */
const tick = (type, label, on, onchange) =>
  h(
    "label.row",
    {},
    h("span.who", {}, label),
    h("input", { type, name: type, checked: Boolean(on), onchange }),
  );

/** @param {keyof Wire.Rules} rule @param {[unknown, string][]} choices @param {unknown} [value] */
function select(rule, choices, value = current().rules[rule]) {
  const onchange = (/** @type {any} */ event) =>
    set({ [rule]: choices[event.target.selectedIndex][0] });
  const options = choices.map(([each, text]) => h("option", { value: String(each) }, text));
  return h(
    "label.row.choice",
    { key: rule },
    h("span.who", {}, ruleName(rule)),
    h("select", { value: String(value), onchange }, options),
  );
}

/** @param {keyof Wire.Rules} rule @param {unknown[]} values @returns {[unknown, string][]} */
const worded = (rule, values) => values.map((value) => [value, ruleValue(rule, value)]);

/** A few likely values, within the server's range. @param {keyof typeof LIKELY} rule */
function houseRule(rule, otherwise = _("as usual")) {
  const { rules } = current();
  const value = rules.house.includes(rule) ? (rules[rule] ?? 0) : 0;
  const { min = 1, max = Infinity } = table.ranges.find((range) => range.rule === rule) ?? {};
  const values = [...new Set([...LIKELY[rule], value])].filter(
    (each) => each >= min && each <= max,
  );
  values.sort((a, b) => a - b);
  return select(rule, [[0, otherwise], ...worded(rule, values)], value);
}

/** @param {string} title @param {Child[]} rows */
const group = (title, ...rows) =>
  h("fieldset", { key: title }, h("legend.kicker", {}, title), rows);

/** @param {Wire.Preset} preset */
function presetRow(preset) {
  const { name } = preset;
  const label = [
    h("b.preset", {}, presetName(name)),
    h("small", {}, presetSummary(preset)),
    h("small", {}, _("For {counts} players", { counts: choiceOfNumbers(preset.players) })),
  ];
  return tick("radio", label, name === current().rules.preset, () => set({ preset: name }));
}

function settingsSheet() {
  const { rules, next_game: next, cannot_start: problem } = current();
  const between = !isRunning(current());
  const fully = isHost(); // A stand-in sets only the way to play and the time limit.
  const tongues = Object.entries({ [rules.language ?? "en"]: rules.language ?? "", ...languages });
  const body = [
    standingIn(),
    between && group(ruleName("preset"), table.presets.map(presetRow)),
    between && fully && group(ruleName("decks"), deckRows()),
    group(
      _("House rules"),
      between &&
        fully && [
          houseRule("target_score"),
          houseRule("turns"),
          houseRule("hand_size"),
          !(rules.target_score || rules.turns) && houseRule("cards"),
          select("first", worded("first", ["race", "lot"])),
        ],
      houseRule("time_limit", pgettext("rule", "none")),
    ),
    fully &&
      group(
        _("The table"),
        select("language", tongues),
        select("bots", worded("bots", ["easy", "sharp"])),
        tick("checkbox", _("Newcomers have to ask"), rules.closed, () =>
          set({ closed: !rules.closed }),
        ),
      ),
  ];
  const outlook = problem ? explain(problem) : next?.rounds ? gameLength(next) : "";
  return sheet(_("Change the rules"), body, [
    h("p.hint", { role: "status" }, outlook),
    primary("done", _("Done"), closeLayer),
  ]);
}

/** @param {number} count */
const cardCount = (count) => ngettext("{count} card", "{count} cards", count);

/** @param {Wire.DeckInfo} deck */
function deckTile({ name, cards, cover }) {
  const mixed = current().rules.decks ?? [];
  const checked = mixed.includes(name);
  const onchange = () =>
    set({ decks: checked ? mixed.filter((each) => each !== name) : [...mixed, name] });
  return h(
    "label.deck",
    { key: name },
    h("input", { type: "checkbox", checked, onchange }),
    face(cover ? { ...cover, description: "" } : undefined, THUMB),
    typed(deckTitle(name)),
    h("small", {}, cardCount(cards)),
  );
}

function deckRows() {
  const { rules, next_game: next } = current();
  const short = next && next.cards < next.cards_needed;
  const counts = { cards: next?.cards, needed: next?.cards_needed };
  return [
    h("div.decks", {}, decks.map(deckTile)),
    tick("checkbox", _("Players may add photos"), rules.photos, () =>
      set({ photos: !rules.photos }),
    ),
    rules.photos && h("p.pair", {}, button(_("Guests' photos"), openPhotos)),
    short
      ? h("p.problem", {}, _("Cards: {cards}. Needed: {needed}.", counts))
      : next && h("p.hint", {}, cardCount(next.cards)),
    deckWarning(),
  ];
}

async function showDecks() {
  await openSettings();
  await afterFrame();
  document.querySelector(".decks")?.scrollIntoView({ block: "center" });
}

/** For the host, a link to the choice. */
export function chosenDecks() {
  const names = listed((current().rules.decks ?? []).map(deckTitle)) || pgettext("rule", "none");
  const text = _("{label}: {value}", { label: ruleName("decks"), value: names });
  return isHost()
    ? button(text, showDecks, { class: "link chosen-decks" })
    : h("p.hint.chosen-decks", {}, text);
}

/** For the host of a table that is older than some decks, until they deal. */
export function moreDecks() {
  const text = say("game", "more_decks", { names: current().more_decks.map(deckTitle) });
  return text && button(text, showDecks, { class: "link" });
}
