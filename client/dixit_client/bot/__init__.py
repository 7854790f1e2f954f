"""`dixit-bot`: ordinary SDK clients that play by themselves. docs/bots.md is their manual."""

from dixit_client.bot.strategy import Doubt, Move, Strategy, Turn

__all__ = ["Doubt", "Move", "Strategy", "Turn"]
