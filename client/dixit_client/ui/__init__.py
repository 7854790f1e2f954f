"""The full-screen interface.

    key → `key_bindings` → `controller` → a scene's `Key` → the `model` or a request
    state → `controller` → the `model`
    frame → `frame` and the top scene → `surface` → prompt_toolkit, then the painter

Keys and states change the model, and drawing only reads it.
"""
