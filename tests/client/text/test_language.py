import asyncio
import subprocess
import sys

import pytest

from dixit_client.text import catalogues, language
from dixit_client.text.language import _, listed, negotiate, ngettext, pgettext, speaking

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "{name} left."
msgstr "{name} wychodzi."

msgctxt "command"
msgid "hand"
msgstr "ręka"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

#, fuzzy
msgid "Done."
msgstr "Może."
"""


@pytest.fixture(autouse=True)
def folders(tmp_path, monkeypatch):
    """A language is no more than a folder."""
    for tag in ("pl", "pt", "pt_PT", "zh", "zh-Hant"):
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "messages.po").write_text(POLISH if tag == "pl" else "", "utf-8")
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    catalogues.catalogue.cache_clear()
    yield
    catalogues.catalogue.cache_clear()


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [
        (["pt-BR"], "pt"),
        (["pt_PT@euro"], "pt-PT"),
        (["zh-Hans-CN"], "zh"),
        (["zh_TW.UTF-8"], "zh-Hant"),
        (["zh-hk"], "zh-Hant"),
        (["tlh", "PL_pl", "pt"], "pl"),
        (["en-GB", "pl"], "en"),
        (["en_xa"], "en-XA"),
        (["C.UTF-8", "", "../pl", "pt-?"], "pt"),
        ([], "en"),
    ],
)
def test_nearest_language_is_chosen(preferred, chosen):
    assert negotiate(preferred) == chosen


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"LANG": "pl_PL.UTF-8"}, "pl"),
        ({"LANG": "pl_PL.UTF-8", "LC_ALL": "pt_BR.UTF-8"}, "pt"),
        ({"LANG": "pl_PL.UTF-8", "LANGUAGE": "tlh:zh_CN:en"}, "zh"),
        ({"LC_ALL": "C", "LANGUAGE": "pl"}, "en"),
    ],
)
def test_variables_count_as_in_gettext(monkeypatch, variables, chosen):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert negotiate(language.system_languages()) == chosen


def test_catalogue_is_spoken_and_english_fills_its_gaps():
    with speaking("pl"):
        assert _("{name} left.", name="{Ana}") == "{Ana} wychodzi."
        assert (pgettext("command", "hand"), _("hand"), _("Done.")) == ("ręka", "hand", "Done.")
        cards = [ngettext("{count} card", "{count} cards", count) for count in (1, 22, 12)]
        assert cards == ["1 karta", "22 karty", "12 kart"]
        assert (listed("ABC"), listed("AB", "or")) == ("A, B i C", "A lub B")
    assert listed("ABC") == "A, B and C"


async def test_tasks_speak_different_languages_at_once():
    both = asyncio.Barrier(2)

    async def say(tag):
        with speaking(tag):
            await both.wait()
            return _("{name} left.", name="Ana")

    assert await asyncio.gather(say("pl"), say("en")) == ["Ana wychodzi.", "Ana left."]


def test_page_gets_the_same_catalogue():
    page = language.page_catalogue("pl")
    assert page["plurals"] == {"one": 0, "few": 1, "many": 2}
    assert page["messages"]["command\x04hand"] == "ręka"
    assert page["messages"]["{count} card"][2] == "{count} kart"


def test_menu_names_each_language_in_itself_without_the_pseudo_one():
    assert [*language.available().items()][:3] == [
        ("en", "English"),
        ("pl", "Polski"),
        ("pt", "Português"),
    ]
    assert language.PSEUDO not in language.available()


def test_pseudo_language_is_longer_and_keeps_its_arguments():
    with speaking(language.PSEUDO):
        assert _("{name} left the table.", name="Ana") == "[Ana ĺéƒţ ţĥé ţáƀĺé.~~~~]"


def test_english_does_not_import_babel():
    script = (
        "import sys, dixit_client.cli, dixit_client.plain.game, dixit_client.text.language as l;"
        "l.set_language('en_US.UTF-8'); l.listed([l._('Done.'), 2]);"
        "sys.exit('babel' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_sentences_are_spaced_unless_their_mark_is_full_width():
    assert language.sentences("One.", "", "Two.") == "One. Two."
    assert language.sentences("一。", "二。") == "一。二。"
