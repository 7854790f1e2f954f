"""`dixit-deck`: turns a folder of camera files into a deck. docs/decks.md is its manual."""
