"""What a bot says at the table, in the table's language."""

from dixit_client import State
from dixit_client.bot.lore import nearest_language
from dixit_client.bot.strategy import Doubt, Move
from dixit_client.text.language import _, speaking
from dixit_client.text.news import doubt_sentence
from dixit_protocol.requests import Chat


def admission(doubt: Doubt, state: State) -> Chat:
    with speaking(state.rules.language):
        match doubt:
            case Doubt.UNSEEN_CARD:
                return Chat(text=doubt_sentence("unseen_card"), doubt="unseen_card")
            case Doubt.PERFORMED_CLUE:
                return Chat(text=doubt_sentence("performed_clue"), doubt="performed_clue")
            case Doubt.UNREADABLE_CLUE:
                clue = state.clue.text if state.clue else ""
                text = _("We bots can't read “{clue}”, so we have to guess.", clue=clue)
                return Chat(text=text, doubt="unreadable_clue")


def explanation(move: Move, state: State) -> str:
    with speaking(nearest_language(state.rules.language)):
        # Translators: a bot's clue, and a whole sentence on what it meant.
        return _("“{clue}”: {meaning}", clue=move.text, meaning=move.meaning)
