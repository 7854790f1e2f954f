"""The gateway that lets a browser play. It serves `static/`, and knows nothing of the game.

connection → visitors (limits by address) → sites (whose page is asking) → routes
/ws → relay → the server             /cards → pictures → link → the server
"""
