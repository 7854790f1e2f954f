"""The rules. They do no I/O and read no clock, and randomness is passed in."""
