"""How well a clue fits a card, judged by the meaning of words. No bot ever sees a picture."""
