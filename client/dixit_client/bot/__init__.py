"""`dixit-bot`: ordinary SDK clients that play by themselves. docs/bots.md is their manual."""
