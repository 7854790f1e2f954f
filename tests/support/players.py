"""Several players at one table, whether Wires or Guests."""

NAMES = [
    "Ana", "Beto", "Carla", "Diego", "Eva", "Fidel",
    "Gala", "Hugo", "Inés", "Juan", "Kika", "Luis",
]  # fmt: skip


def outcome(reply):
    """An error's code, or any other reply's type."""
    return reply["code"] if reply["type"] == "error" else reply["type"]


def scores(state):
    return [player["score"] for player in state["players"]]


def awaited(state):
    return [player["name"] for player in state["players"] if player["waiting"]]


def told(state):
    """Each event, as its kind and the names of its players."""
    return [(e["kind"], *(player["name"] for player in e["players"])) for e in state["events"]]


class Players(list):
    """In seat order, so the first is the host and gives the first clue."""

    def __init__(self, dial, count, table="main", names=NAMES, **rules):
        super().__init__(dial().join(name, table=table) for name in names[:count])
        assert outcome(self[0].ask("set_rules", **rules)) == "ok"

    @property
    def state(self):
        return self[0].sync()

    def start(self):
        assert outcome(reply := self[0].ask("start")) == "ok", reply
        return self

    def play_until(self, condition):
        """Answer prompts, one at a time and in seat order."""
        while not condition(self.state):
            replies = (player.answer_prompt() for player in self)
            assert outcome(reply := next(filter(None, replies))) == "ok", reply
        return self

    def reach(self, phase):
        """Bring a table from its lobby to the opening of a phase."""
        if phase != "lobby" and self.state["phase"] == "lobby":
            self.start()
        if phase == "paused":
            self.reach("vote")[0].ask("pause")
        return self.play_until(lambda state: state["phase"] == phase)

    def reach_round(self, number, phase="clue"):
        return self.reach("clue").play_until(lambda state: state["round"] == number).reach(phase)
