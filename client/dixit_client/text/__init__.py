"""States and events in, sentences and summaries out. Nothing here does I/O."""
