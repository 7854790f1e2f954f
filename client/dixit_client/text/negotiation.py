"""From the languages that a player prefers to one that we speak."""

import os
import re
import sys
from collections.abc import Iterable

from dixit_client.text.catalogues import ENGLISH, PSEUDO, files


def negotiate(preferred: Iterable[str]) -> str:
    """The first that we speak, or else English."""
    return next(filter(None, map(spoken, preferred)), ENGLISH)


def spoken(wish: str) -> str | None:
    """Our nearest to a tag or a locale, as `pt-BR` or `zh_TW.UTF-8`, if we speak its language."""
    tag = re.split("[.@]", wish)[0].strip().replace("_", "-").lower()
    if tag == PSEUDO.lower():
        return PSEUDO
    language = tag.partition("-")[0]
    kin = [ours for ours in (ENGLISH, *files()) if ours.partition("-")[0] == language]
    if len(kin) < 2:
        return next(iter(kin), None)
    # Say `zh` and `zh-Hant`. The script counts first, then the region, then the plainer name.
    script, region = _script_and_region(tag)

    def distance(ours: str) -> tuple[bool, bool, int]:
        our_script, our_region = _script_and_region(ours)
        return our_script != script, our_region != region, len(ours)

    return min(kin, key=distance)


def system_languages() -> list[str]:
    """What the system says that its user reads, best first. The variables count as in gettext."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    if setting in ("C", "POSIX"):
        return []
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), setting]
    if sys.platform == "win32":
        import ctypes
        import locale

        display_language = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        wishes.append(locale.windows_locale.get(display_language, ""))
    return [wish for wish in wishes if wish]


def _script_and_region(tag: str) -> tuple[str | None, str | None]:
    """As given, or else the likeliest."""
    from babel.core import get_global, parse_locale

    try:
        language, region, script = parse_locale(tag, sep="-")[:3]
    except ValueError:
        return None, None
    likely = get_global("likely_subtags")
    guess = likely.get(f"{language}_{script or region}") or likely.get(language, language)
    likely_region, likely_script = parse_locale(guess)[1:3]
    return script or likely_script, region or likely_region
