"""Decks: which files are cards, and their bytes. The server never decodes a picture."""
