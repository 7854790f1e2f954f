"""After a server's restart, whoever is back first finds all the others away. That is no news."""

from dixit_client.text.news import News


class Rejoining:
    def __init__(self) -> None:
        self.awaits_state = False  # Set it when the link is lost.
        self._unsaid: set[str] = set()

    def sift(self, news: list[News]) -> list[News]:
        """Of each state's news, all but the absences found on coming back, and their ends."""
        kept = []
        for each in news:
            was_unsaid = each.about in self._unsaid
            self._unsaid.discard(each.about)
            if self.awaits_state and each.kind in ("away", "you_host"):
                self._unsaid.add(each.about)
            elif not (was_unsaid and each.kind in ("back", "host_back")):
                kept.append(each)
        self.awaits_state = False
        return kept
