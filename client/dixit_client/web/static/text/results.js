// A scored round and a finished game, in words.

import { _, joined, listed, ngettext, pgettext, sentences } from "../language.js";

/** @param {Wire.Result} result @param {string} id */
export const nameIn = (result, id) =>
  result.points.find((each) => each.player === id)?.name ?? _("someone who left");

/** @param {number} count */
export const pointCount = (count) => ngettext("{count} point", "{count} points", count);

/** @param {Wire.Result} result @param {string | null} card */
const numberOf = (result, card) => result.cards.findIndex((each) => each.card === card) + 1;

/** @param {Wire.Result} result @param {string | null} [you] */
function answerText(result, you) {
  const [name, number] = [nameIn(result, result.storyteller), numberOf(result, result.answer)];
  if (you === result.storyteller) return _("Your card was {number}.", { number });
  return _("{name}'s card was {number}.", { name, number });
}

/** @param {Wire.Result} result @param {string | null} [you] */
export function verdict(result, you) {
  const [number, trap] = [numberOf(result, result.answer), numberOf(result, result.trap)];
  if (!number)
    return trap ? _("The trap was card {number}.", { number: trap }) : _("There was no trap.");
  const { voters } = result.cards[number - 1];
  const names = listed(voters.map((voter) => nameIn(result, voter)));
  const all = voters.length === new Set(result.cards.flatMap((each) => each.voters)).size;
  const some = all
    ? _("Everyone found it.")
    : ngettext("{names} found it.", "{names} found it.", voters.length, { names });
  return sentences(answerText(result, you), voters.length ? some : _("Nobody found it."));
}

/** @param {Wire.Result} result @param {number} index */
export function storyOfCard(result, index) {
  const { owner, voters } = result.cards[index];
  const names = listed(voters.map((voter) => nameIn(result, voter)));
  const whose = _("Card {number} was {name}'s.", {
    number: index + 1,
    name: nameIn(result, owner),
  });
  return sentences(whose, names ? _("Votes: {names}.", { names }) : _("Votes: none."));
}

/** Why a player scored. @param {Wire.Points} points @param {Wire.Result} result */
export function reasons({ player, reasons: parts }, result) {
  /** @type {Record<string, string>} */
  const names = {
    some_found: pgettext("why points", "some found it"),
    all_found: pgettext("why points", "all found it"),
    none_found: pgettext("why points", "none found it"),
    found: pgettext("why points", "found it"),
    single_vote: pgettext("why points", "one vote"),
    decoy: pgettext("why points", "votes for the decoy"),
    agreed: pgettext("why points", "voted with others"),
    alone: pgettext("why points", "voted alone"),
    trapped: pgettext("why points", "fell in the trap"),
  };
  const told = parts.map(
    ({ reason, points }) => (names[reason] ?? reason) + (parts.length > 1 ? ` +${points}` : ""),
  );
  if (told.length) return joined(told);
  const voted = result.cards.some((card) => card.voters.includes(player));
  return voted ? pgettext("why points", "guessed wrong") : pgettext("why points", "no points");
}

/** How the round went for you, as a headline. @param {Wire.Result} result @param {Wire.Points} mine */
export function fortune(result, mine) {
  const found = result.cards.some(
    (each) => each.card === result.answer && each.voters.includes(mine.player),
  );
  const teller = result.storyteller === mine.player;
  const played = result.cards.some((each) => each.owner === mine.player);
  const headline = {
    some_found: teller ? _("A fine clue!") : _("Your team scores!"),
    all_found: _("Everyone found it."),
    none_found: _("Nobody found it."),
    found: found ? _("You found it!") : _("Your team scores!"),
    decoy: played ? _("Your decoy worked!") : _("Your team scores!"),
    agreed: _("Great minds!"),
    alone: _("You voted alone."),
    trapped: _("You fell in the trap!"),
  }[mine.reasons[0]?.reason];
  return headline ?? _("Not this time.");
}

/** The story behind your points. @param {Wire.Result} result @param {Wire.Points} mine @param {string} [partner] */
export function ownReasons(result, mine, partner) {
  const decoys = result.cards.filter(
    (each) => each.owner === mine.player && each.card !== result.answer,
  );
  const voters = [...new Set(decoys.flatMap((each) => each.voters))];
  const fooled = voters.filter((id) => id !== partner);
  const names = listed(fooled.map((id) => nameIn(result, id)));
  const whose = answerText(result, mine.player);
  const paid = mine.reasons.find(({ reason }) => reason === "decoy")?.points; // Never in `party`.
  if (paid && names) {
    const cap = ngettext(
      "A decoy earns at most {count} point.",
      "A decoy earns at most {count} points.",
      paid,
    );
    return sentences(whose, _("You fooled {names}.", { names }), fooled.length > paid ? cap : "");
  }
  const ours = [mine.player, partner];
  const wasted = result.cards.some(
    (each) =>
      each.card !== result.answer &&
      ours.includes(each.owner) &&
      each.voters.some((id) => ours.includes(id)),
  );
  if (partner && wasted)
    return sentences(whose, _("A vote for your own team's decoy earns nothing."));
  const inHeadline = ["all_found", "none_found"].includes(mine.reasons[0]?.reason);
  return inHeadline ? whose : verdict(result, mine.player);
}

/** @param {Wire.Standing[]} standings */
export function victory(standings) {
  const best = standings.filter((each) => each.place === 1);
  if (!best[0]?.score) return _("The game is over.");
  const [names, { score }] = [listed(best.map((each) => each.name)), best[0]];
  if (best.length === 1) {
    return ngettext("{name} wins with {count} point!", "{name} wins with {count} points!", score, {
      name: names,
    });
  }
  if (best.every(({ team }) => team && team === best[0].team)) {
    return ngettext("{names} win with {count} point!", "{names} win with {count} points!", score, {
      names,
    });
  }
  return ngettext(
    "{names} share the win with {count} point!",
    "{names} share the win with {count} points!",
    score,
    { names },
  );
}

/** Its title and its sentence, or nothing for a kind that this release doesn't know. @param {Wire.Award} award */
export function awardText({ kind, players, args }) {
  const facts = { ...args, name: players[0]?.name, other: players[1]?.name };
  const count = Number(args.votes ?? args.times ?? 0);
  const split = args.clue
    ? _("{name} split the table with “{clue}”.", facts)
    : _("{name} split the table in round {round}.", facts);
  return (
    {
      best_decoy: [
        _("Best decoy"),
        ngettext(
          "{name}'s decoy drew {count} vote in round {round}.",
          "{name}'s decoy drew {count} votes in round {round}.",
          count,
          facts,
        ),
      ],
      best_fit: [
        _("Best fit"),
        ngettext(
          "{name}'s card drew {count} vote in round {round}.",
          "{name}'s card drew {count} votes in round {round}.",
          count,
          facts,
        ),
      ],
      mind_reader: [
        _("Mind reader"),
        ngettext(
          "{name} found {other}'s card {count} time.",
          "{name} found {other}'s card {count} times.",
          count,
          facts,
        ),
      ],
      sharpest: [
        _("Sharpest eye"),
        ngettext("{name} found {count} card.", "{name} found {count} cards.", count, facts),
      ],
      best_clue: [_("Best clue"), split],
      like_minds: [
        _("Like minds"),
        ngettext(
          "{name} and {other} voted alike {count} time.",
          "{name} and {other} voted alike {count} times.",
          count,
          facts,
        ),
      ],
    }[kind] ?? []
  );
}
