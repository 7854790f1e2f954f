"""`dixit-bot --download`: the one time that the bots use the internet."""

from dixit_client.bot import siglip
from dixit_client.bot.console import report, warn
from dixit_protocol.text import excerpt


def download_model() -> int:
    """Returns the exit status."""
    if not siglip.is_installed():
        warn('To see, the bots need their extra. In the project\'s folder: pip install ".[bots]"')
        return 1
    if siglip.is_downloaded():
        report("The model is already here, so the bots can see.")
        return 0
    report(f"Downloading {siglip.REPOSITORY} from Hugging Face: {siglip.SIZE}. Ctrl-C stops it.")
    try:
        folder = siglip.download()
    except Exception as error:  # The library's errors have no common base.
        warn(f"The download failed: {excerpt(str(error), 300)}")
        return 1
    report(f"It is in {folder}. Bots that start from now on can see.")
    return 0
