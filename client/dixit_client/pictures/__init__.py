"""Cards on a terminal's screen, as real pixels or as coloured text cells.

`terminal.detect` learns what the terminal can show, and `painter.Painter` shows it:

    placement → job → (worker thread: decode → frame → encode) → patches → canvas → terminal

Only the worker threads load Pillow and numpy, so the first screen doesn't wait for them.
"""
