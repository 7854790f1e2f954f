"""What a client may send."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dixit_protocol.fields import Count, RequestId, doc
from dixit_protocol.limits import MAX_CHAT_LENGTH, MAX_CLUE_LENGTH

Form = Literal["words", "sound", "song", "mime"]
Step = Annotated[Count | None, doc("`state.step`. If the table has moved on, you get `stale`.")]
Password = Annotated[str | None, doc("Needed if `greeting.password` is true.")]
PlayerId = Annotated[str, doc("A player id.")]


class Request(Struct, kw_only=True, omit_defaults=True, tag_field="type"):
    id: Annotated[RequestId | None, doc("Echoed in the reply.")] = None


class Join(Request, kw_only=True, tag="join"):
    """Take a seat, take one back, or watch. Answered by `welcome`."""

    protocol: Annotated[int, doc("The version that you speak: 1.")]
    name: Annotated[str, doc("1 to 24 characters. Needed unless you watch or have a token.")] = ""
    table: Annotated[
        str | None, doc("1 to 24 characters; made on first use. Default: the token's, or `main`.")
    ] = None
    token: Annotated[str | None, doc("From `welcome` or `seat_code`. Overrides `name`.")] = None
    password: Password = None
    watch: Annotated[bool, doc("See what is public, without a seat.")] = False
    bot: Annotated[bool, doc("True if no person plays this seat.")] = False


class Leave(Request, tag="leave"):
    """Give up your seat, or stop watching. The connection stays open and may join again."""


class Ping(Request, tag="ping"):
    """Check the link."""


class Move(Request, kw_only=True):
    cards: Annotated[list[str], doc("`min` to `max` of the prompt's `cards`.")] = []
    step: Step = None


class Clue(Move, kw_only=True, tag="clue"):
    """Give the clue for a card. In the first round, the first clue makes you the storyteller."""

    text: Annotated[
        str, Meta(max_length=MAX_CLUE_LENGTH), doc("The clue, or a performed clue's caption.")
    ] = ""
    form: Annotated[Form, doc("Anything but `words` is performed in the room.")] = "words"


class Decoy(Move, tag="decoy"):
    """Hand in cards that fit the clue. Send it again to change them."""


class Vote(Move, tag="vote"):
    """Vote for a shown card. Send it again to change your vote."""


class Trap(Move, tag="trap"):
    """As a `party` storyteller, mark the card whose voters score nothing."""


class Chat(Request, kw_only=True, tag="chat"):
    """Say something to the table. Everyone there, you too, gets a `said`."""

    text: Annotated[str, Meta(max_length=MAX_CHAT_LENGTH), doc("What to say.")]


class HostRequest(Request):
    """A request that only the host may send."""


class Start(HostRequest, tag="start"):
    """Host only, in `lobby` or `over`. Deal a new game to everyone seated."""


class Skip(HostRequest, kw_only=True, tag="skip"):
    """Host only. Skip everyone whom the table is waiting for."""

    step: Step = None


class Pause(HostRequest, tag="pause"):
    """Host only. Stop the game and its clock."""


class Resume(HostRequest, tag="resume"):
    """Host only. Carry on after a pause."""


class End(HostRequest, tag="end"):
    """Host only. End the game with the scores as they stand."""


class SetRules(HostRequest, kw_only=True, tag="set_rules"):
    """Host only. Change the fields that you send. During a game only `time_limit` can change."""

    preset: Annotated[str | None, doc("A name from `presets`.")] = None
    target_score: Annotated[Count | None, doc("End at this score, to 200. 0: no house rule.")] = (
        None
    )
    turns: Annotated[Count | None, doc("End after so many turns each, to 10. 0: likewise.")] = None
    hand_size: Annotated[Count | None, doc("3 to 10 cards. 0: likewise.")] = None
    time_limit: Annotated[Count | None, doc("Seconds for each step, to 3600. 0: none.")] = None


class Arrange(HostRequest, kw_only=True, tag="arrange"):
    """Host only, in `lobby` or `over`. Reseat the table. In `team`, partners sit opposite."""

    players: Annotated[list[str], doc("Every player id once, in the new seat order.")]


class Remove(HostRequest, kw_only=True, tag="remove"):
    """Host only. Make another player leave. They get a fatal `removed`."""

    player: PlayerId


class SetHost(HostRequest, kw_only=True, tag="set_host"):
    """Host only. Pass the role to a connected person."""

    player: PlayerId


class OfferSeat(HostRequest, kw_only=True, tag="offer_seat"):
    """Host only. Get a code that takes a disconnected player's seat. Answered by `seat_code`."""

    player: PlayerId


class GetTables(Request, kw_only=True, tag="get_tables"):
    """List the tables. Needs no join. Answered by `tables`."""

    password: Password = None
    offset: Annotated[Count, doc("How many tables to pass over.")] = 0


class GetPresets(Request, tag="get_presets"):
    """List the ways to play. Answered by `presets`."""


class GetDeck(Request, kw_only=True, tag="get_deck"):
    """List the cards. Answered by `deck`."""

    offset: Annotated[Count, doc("How many cards to pass over.")] = 0


class GetImage(Request, kw_only=True, tag="get_image"):
    """Fetch a piece of a card's picture. Answered by `image`."""

    card: Annotated[str, doc("A card id.")]
    offset: Annotated[Count, doc("Where the piece starts, in bytes of the file.")] = 0


class GetHistory(Request, kw_only=True, tag="get_history"):
    """List this game's scored rounds. Answered by `history`."""

    offset: Annotated[Count, doc("How many rounds to pass over.")] = 0


class GetChat(Request, tag="get_chat"):
    """Fetch the table's latest chat. Answered by `chat_log`."""


AnyRequest = (
    Join | Leave | Ping | Clue | Decoy | Vote | Trap | Chat
    | Start | Skip | Pause | Resume | End | SetRules | Arrange | Remove | SetHost | OfferSeat
    | GetTables | GetPresets | GetDeck | GetImage | GetHistory | GetChat
)  # fmt: skip
