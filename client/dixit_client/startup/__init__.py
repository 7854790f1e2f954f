"""Before the game: choosing a server, a table and a name."""
