"""States and events in, sentences and summaries out. The only I/O is reading a catalogue."""
