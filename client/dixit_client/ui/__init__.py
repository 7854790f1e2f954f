"""The full-screen interface.

    key → `director` → a scene's `Key` → the `stage` or a request
    state → `director` → the `stage`
    frame → `frame` and the top scene → `surface` → prompt_toolkit, then the painter

Keys and states change the stage, and drawing only reads it.
"""
