"""Sockets, and the conversation on each."""
