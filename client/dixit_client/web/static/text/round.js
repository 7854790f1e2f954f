// A round in play, in words.

import { playerOf } from "../common/table.js";
import { _, fewListed, joined, ngettext, pgettext, sentences } from "../language.js";

/** @import { State } from "../common/table.js" */

/** @param {State} state @param {string | null} id */
const nameOf = (state, id) => playerOf(state, id)?.name ?? _("someone who left");

/** @param {State} state */
export function roundLabel({ round, rounds_left }) {
  if (!rounds_left) return _("Round {round}", { round });
  return _("Round {round} of {rounds}", { round, rounds: round + rounds_left - 1 });
}

export const formNames = () => ({
  // Translators: five tabs across a phone, so one short word each.
  words: pgettext("clue tab", "Words"),
  speech: pgettext("clue tab", "Aloud"),
  sound: pgettext("clue tab", "Sound"),
  song: pgettext("clue tab", "Song"),
  mime: pgettext("clue tab", "Mime"),
});

/** @param {Wire.GivenClue} clue */
export function clueText({ text, form }) {
  const quoted = _("“{clue}”", { clue: text });
  if (form === "words") return quoted;
  const notes =
    {
      speech: _("said aloud in the room"),
      sound: _("a sound, performed in the room"),
      song: _("a song, performed in the room"),
      mime: _("a mime, performed in the room"),
    }[form] ?? _("performed in the room");
  return text ? _("{name} ({notes})", { name: quoted, notes }) : notes;
}

/** The small line over the headline, and the headline. @param {State} state */
export function clueTitle(state) {
  const { clue, storyteller, you, prompt, phase } = state;
  const name = nameOf(state, storyteller);
  if (clue)
    return [storyteller === you ? _("Your clue") : _("{name}'s clue", { name }), clueText(clue)];
  if (phase === "paused") return ["", _("The game is paused.")];
  if (prompt) {
    const role = storyteller ? _("You are the storyteller") : _("Be the first storyteller");
    if (!prompt.max) return [role, _("Give a clue before anyone sees their cards.")];
    return [role, _("Give a clue that some will get, but not all.")];
  }
  return ["", happening(state)];
}

/** What to do now, or why there is nothing to do. @param {State} state */
export function situation(state) {
  if (state.prompt) return task(state, state.prompt);
  const moves = String(state.options.map((move) => move.action));
  const idle = {
    next_round: _("You are dealt in when the next round opens."),
    no_room: _("This game is full. You play as soon as there is room."),
    partner_played: _("Your partner handed in the card, so you will vote."),
    played_for_team: _("You handed in your team's card, so you don't vote."),
    storyteller: state.phase === "vote" ? _("The others are looking for your card.") : "",
  }[state.idle ?? ""];
  const answered = {
    decoy: _("Your card is in. You can change it until the last is in."),
    vote: _("Your vote is in. You can change it until the last is in."),
    "vote,trap": _("Your vote and trap are in. You can change either until the last is in."),
  }[moves];
  return idle || answered || happening(state);
}

/** @param {State} state @param {Wire.Prompt} move */
function task(state, { action, purpose, max }) {
  const name = nameOf(state, state.storyteller);
  if (action === "clue") return max ? _("Tap a card to give a clue for it.") : _("Your move.");
  if (purpose === "team_decoy") {
    const partner = partnerOf(state);
    if (partner?.bot)
      return _("Hand in a card that fits the clue. Or {name} soon will, and you vote.", {
        name: partner.name,
      });
    return _("Hand in a card that fits the clue. Or wait, and vote if your partner does.");
  }
  if (action === "decoy") {
    return max > 1
      ? _("Hand in 2 cards that fit the clue.")
      : _("Hand in a card that fits the clue.");
  }
  if (purpose === "find") {
    if (max > 1) return _("Vote: which card is {name}'s? You may add a second vote.", { name });
    return _("Which card is {name}'s? Tap to look closer.", { name });
  }
  if (purpose === "agree") return _("Vote for the card that most players will choose.");
  if (action === "trap") return _("Mark a card as the trap: whoever votes for it scores nothing.");
  return action === "vote" ? _("Vote for a card.") : _("Your move.");
}

/** What the table is doing, as anyone may be told. @param {State} state */
export function happening(state) {
  const name = nameOf(state, state.storyteller);
  const thinking = playerOf(state, state.storyteller)?.connected
    ? _("{name} is thinking of a clue.", { name })
    : ngettext("{names} is away.", "{names} are away.", 1, { names: name });
  return (
    {
      clue: state.storyteller ? thinking : _("Whoever gives a clue first is the storyteller."),
      decoy: _("Cards that fit the clue are being handed in."),
      vote: _("The vote is on."),
      host: _("The host has paused the game."),
      too_few: _("Too few players: the game goes on when someone joins."),
      cards_missing: _("Paused: the server's deck lacks some of this game's cards."),
    }[state.pause ?? state.phase] ?? _("The game is paused.")
  );
}

/** @param {State} state */
export function partnerOf(state, id = state.you) {
  const team = playerOf(state, id)?.team;
  return state.players.find((each) => team && each.team === team && each.id !== id);
}

/** Nothing unless the game has teams. @param {State} state */
export function partnership(state) {
  const partner = partnerOf(state);
  if (!playerOf(state, state.you)?.team) return "";
  if (!partner) return _("You have no partner, so you hand in a card and also vote.");
  return _("Your partner is {name}.", { name: partner.name });
}

/** Through the vote, since whoever was skipped may have been away. @param {State} state */
export function drawnForYou({ events, step, you }) {
  for (const { kind, args, players } of [...events].reverse()) {
    if (kind === "paused" || kind === "resumed") step -= 1; // Each took a step of its own.
    if (args.phase === "decoy" && args.step === step && players.some((each) => each.player === you))
      return _("You didn't choose in time, so a card was drawn for you.");
  }
}

/** A line that teaches this step to a first-time player. @param {State} state */
export function lesson({ prompt, idle }) {
  const first = _("Whoever gives a clue first is the storyteller.");
  const decoy = _("Your card is shuffled in with the others. Try to draw their votes to it.");
  const blind = _("Any word or phrase will do. Then everyone looks for a card that fits it.");
  return {
    first_clue: first,
    first_blind_clue: blind,
    blind_clue: blind,
    awaiting_clue: _("A clue is coming. You will answer it with a card from your hand."),
    decoy,
    team_decoy: decoy,
    blind_decoy: _("The cards are shuffled, and then you all vote for the best fit."),
    find: _("One card is the storyteller's, and the rest are decoys. Find it to score."),
    agree: _(
      "The more players vote like you, the more you score. But the storyteller's secret trap scores 0.",
    ),
    trap: _("Choose the card that you think the others will flock to."),
    clue: _("You score if some find your card, but not all. Give nothing away!"),
    storyteller: _("You score if some find your card, but not all. Give nothing away!"),
  }[prompt?.purpose ?? idle ?? ""];
}

/** Whether this step needs its lesson even for someone who knows the usual game. @param {State} state */
export const isUnusual = ({ prompt }) =>
  ["blind_clue", "first_blind_clue", "blind_decoy", "agree", "trap"].includes(
    prompt?.purpose ?? "",
  );

/** Whether the table waits only for people who are away. @param {State} state */
export function isStuck({ players }) {
  const awaited = players.filter((player) => player.waiting);
  return awaited.length > 0 && !awaited.some((player) => player.connected);
}

/** @param {State} state */
export function waitingFor(state) {
  if (state.phase === "clue" && !state.storyteller) return _("Waiting for anyone's clue.");
  const awaited = state.players.filter((player) => player.waiting);
  const names = fewListed(awaited.map((player) => player.name));
  const waiting = names && _("Waiting for {names}.", { names });
  const host = playerOf(state, state.host);
  if (!isStuck(state)) return waiting;
  if (!host?.connected || host.bot || host.id === state.you) return waiting;
  return sentences(waiting, _("{name} can move the game on.", { name: host.name }));
}

export const tags = () => ({
  you: pgettext("player tag", "you"),
  host: pgettext("player tag", "host"),
  bot: pgettext("player tag", "bot"),
  standIn: pgettext("player tag", "bot stands in"),
  away: pgettext("player tag", "away"),
  notDealtIn: pgettext("player tag", "not dealt in"),
  team: (/** @type {number} */ number) => pgettext("player tag", "team {number}", { number }),
});

/** A sign for the eye, and a word for the ear. @param {State} state @param {Wire.Player} player */
export function statusOf(state, player) {
  const [sign, word] = progressOf(state, player);
  return player.stand_in ? [`⚙${sign}`, joined([tags().standIn, word])] : [sign, word];
}

/** @param {State} state @param {Wire.Player} player */
function progressOf({ storyteller, phase }, player) {
  if (!player.connected) return ["☾", tags().away];
  if (player.id === storyteller) return ["★", pgettext("player tag", "storyteller")];
  if (player.waiting) return ["", pgettext("player tag", "thinking")];
  return ["decoy", "vote"].includes(phase) ? ["✓", pgettext("player tag", "done")] : ["", ""];
}
