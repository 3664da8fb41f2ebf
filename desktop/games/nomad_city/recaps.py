"""A recap that ends with the regions that its deeds won."""

from collections.abc import Iterator

from engines.core.recaps import Recap
from engines.core.wording import capitalised


class WinningRecap(Recap):
    """Its last clause names the regions, and is the last to be dropped."""

    def forms(self, named: bool = False) -> Iterator[str]:
        whole, _, *cut_short = super().forms(named)
        yield whole
        yield from (f"{beginning} {self.deeds[-1]}." for beginning in cut_short)
        yield f"{self.name} {self.deeds[-1]}…" if named else f"{capitalised(self.deeds[-1])}…"


def ending_with(recap: Recap, outcome: str) -> Recap:
    return WinningRecap(recap.name, (*recap.deeds, outcome), recap.entries, recap.is_news)
