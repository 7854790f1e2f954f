"""The screens. Each says what it shows, what to do now, and which keys apply."""
