"""How well a clue fits a card, judged by the meaning of words about it."""
