"""The Dixit server. docs/architecture.md follows a move through it."""
