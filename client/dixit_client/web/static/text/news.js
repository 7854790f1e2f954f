// What has happened at the table, and what the host is asked, in words.

import { _, listed } from "../language.js";

/** Nothing for an event that the screen itself makes plain. @param {Wire.TableEvent} event */
export function news({ kind, players, args }) {
  const everyone = players.map((player) => player.name);
  const facts = { ...args, name: everyone[0], names: listed(everyone) };
  return {
    joined: _("{name} has joined.", facts),
    left: _("{name} left.", facts),
    removed: _("The host removed {name}.", facts),
    renamed: _("{old} is now called {name}.", facts),
    no_room: _("{name} is here, but this game has no room.", facts),
    seat_taken: args.address
      ? _("{name}'s seat is now on a new device, at {address}.", facts)
      : _("{name}'s seat is now on a new device.", facts),
    seat_moved: _("{name}'s seat moved to another device.", facts),
    seat_passed: _("{name} takes over {old}'s hand and score.", {
      name: everyone[1],
      old: everyone[0],
    }),
    bot_stood_in: _("A bot stands in for {name}.", facts),
    bot_left: _("The bot left, and {name}'s seat waits for them.", facts),
    came_back: _("{name} is back, and takes over from the bot.", facts),
    host_changed: _("{name} is now the host.", facts),
    drawn: _("{name} is drawn as the first storyteller.", facts),
    skipped: _("The host skipped {names}.", facts),
    timed_out: _("Time ran out for {names}.", facts),
    no_first_clue: _("Nobody gave the first clue. It falls to {name}.", facts),
    round_void: _("This round doesn't count, since {name} left.", facts),
    resumed: _("The game goes on."),
    ended: _("The host ended the game."),
  }[kind];
}

/** Why the table is out of reach, once there is something to say. @param {import("../common/table.js").Table} table */
export function outage({ stopped, isLongLost }) {
  if (stopped?.saved)
    return _("The host has stopped the server. Everything is saved for when it is back.");
  if (stopped) return _("The host has stopped the server.");
  return (
    isLongLost &&
    _("The server may have been stopped. If not, check the Wi-Fi, or open its new address.")
  );
}

/** A bot's doubt comes in your language, and not the table's. @param {Wire.Said} line */
export const chatText = ({ text, doubt }) =>
  ({
    unseen_card: _("We bots can't see some of these pictures, so we have to guess."),
    performed_clue: _("We bots can't see or hear you. Without a written clue, we have to guess."),
    unreadable_clue: _("We bots can't read that clue, so we have to guess."),
  })[doubt ?? ""] ?? text;

/** @param {Wire.Decision} decision */
export const question = ({ kind, name, address }) =>
  ({
    away: _("{name} is away, and the table is waiting.", { name }),
    seat: address
      ? _("Someone at {address} asks for {name}'s seat.", { name, address })
      : _("Someone asks for {name}'s seat.", { name }),
    newcomer: _("{name} asks to join.", { name }),
    no_room: _("{name} is here, but this game has no room.", { name }),
  })[kind] ?? _("The table needs a decision about {name}.", { name });

/** @param {Wire.Decision} decision @param {Wire.Choice} choice */
export const answerLabel = ({ kind }, { action, seat }) =>
  ({
    skip: _("Skip them"),
    bot: _("Let a bot stand in"),
    remove: _("Remove them"),
    wait: kind === "no_room" ? _("Let them wait") : _("Keep waiting"),
    yes: kind === "seat" ? _("Give them the seat") : _("Let them in"),
    no: _("Refuse"),
    pass_seat: _("Give them {name}'s seat", { name: seat?.name }),
  })[action] ?? action;
