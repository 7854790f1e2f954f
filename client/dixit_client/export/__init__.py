"""A game as a web page."""
