from dixit_client.bot import Move, Turn


async def play(turn: Turn) -> Move:
    """Takes everything literally."""
    cards = turn.random.sample(turn.cards, len(turn.cards))
    if turn.prompt.action == "clue":
        word = turn.random.choice(cards[0].description.split() or ["Hmm"]) if cards else "Hmm"
        return Move([card.card for card in cards[: turn.prompt.min]], word, "It was right there.")
    words = set(turn.state.clue.text.split()) if turn.state.clue else set()
    cards.sort(key=lambda card: -len(words & set(card.description.split())))
    return Move([card.card for card in cards[: turn.prompt.min]])
