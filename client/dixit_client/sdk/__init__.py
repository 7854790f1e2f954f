"""A seat at a table, as an asyncio API. It imports only the protocol and the standard library."""
