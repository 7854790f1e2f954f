"""What a bot says at the table, in the table's language."""

from dixit_client import State
from dixit_client.bot.lore import nearest_language
from dixit_client.bot.strategy import Doubt, Move
from dixit_client.text.language import _, speaking


def admission(doubt: Doubt, state: State) -> str:
    with speaking(state.rules.language):
        match doubt:
            case Doubt.UNSEEN_CARD:
                return _("We bots can't see some of these pictures, so we have to guess.")
            case Doubt.PERFORMED_CLUE:
                return _("We bots can't see or hear you. Without a written clue, we have to guess.")
            case Doubt.UNREADABLE_CLUE:
                clue = state.clue.text if state.clue else ""
                return _("We bots can't read “{clue}”, so we have to guess.", clue=clue)


def explanation(move: Move, state: State) -> str:
    with speaking(nearest_language(state.rules.language)):
        # Translators: a bot's clue, and a whole sentence on what it meant.
        return _("“{clue}”: {meaning}", clue=move.text, meaning=move.meaning)
