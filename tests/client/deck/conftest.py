import pytest

from dixit_client.deck.cli import main


@pytest.fixture
def source(tmp_path):
    (tmp_path / "photos").mkdir()
    return tmp_path / "photos"


@pytest.fixture
def cards(tmp_path):
    return tmp_path / "cards"


@pytest.fixture
def build(source, cards, capsys):
    """Runs the command, and gives what it printed."""

    def build(source=source, destination=cards):
        main(["build", str(source), str(destination)])
        return capsys.readouterr().out

    return build
