"""One stay at a table: its tasks, its downloads, and the server of `--solo`."""
