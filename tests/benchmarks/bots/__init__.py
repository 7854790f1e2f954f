import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in dixit-bot, and before numpy loads.
