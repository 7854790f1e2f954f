"""The sources of the built-in deck. See docs/art.md."""
