"""The hand-made assessment taken apart, so that self-play can weigh each line of it."""

from dataclasses import replace

from engines.john_company.ai.estates import Estate
from engines.john_company.ai.worth import Assessor
from engines.john_company.names import Enterprise, Phase
from engines.john_company.rules import holdings, scoring
from engines.john_company.state import State

LINES = {
    "victory_points": "your victory points",
    "cash": "your cash in hand",
    "income": "your income",
    "retirements": "your chances of a good retirement",
    "seasons": "your place in the London Season",
    "power": "your power",
    "enterprises": "your enterprises",
    "shares": "your shares",
    "blackmail": "your blackmail",
    "promises": "the promises that you owe and hold",
    "cubes": "your promise cubes",
    "firms": "your stake in the firms",
}
"""These add up to `Assessor.worths`."""
COUNTS = {
    "pounds": LINES["cash"],
    "share_count": LINES["shares"],
    "writers": "your writers' prospects",
    "soldiers": "your place in the Armies",
    "offices": "your hold on the offices",
    "shipyards": LINES["enterprises"],
    "workshops": LINES["enterprises"],
    "crown": "the Company's prospects",
}
"""Plain counts, by which the fit corrects what the assessment makes too much or too little of."""


class Ledger(Assessor):
    def lines(self, state: State) -> list[dict[str, float]]:
        families = range(len(state.families))
        estates = [self._possessions(state, family) for family in families]
        sheets = [self._counts(state, family) for family in families]
        booked = [0.0] * len(estates)

        def book(line: str) -> None:
            for family, estate in enumerate(estates):
                sheets[family][line], booked[family] = estate.points - booked[family], estate.points

        book("enterprises")
        self._add_offices(state, estates)
        self._add_servants(state, estates)
        for line, add in (
            ("shares", self._add_shares),
            ("blackmail", self._add_blackmail),
            ("promises", self._add_promises),
            ("cubes", self._add_cubes),
            ("firms", self._add_firms),
        ):
            add(state, estates)
            book(line)
        for family, award in enumerate(self._awards(state)):
            sheet = sheets[family]
            sheet |= self._money(state, family, estates[family])
            sheet["power"] = award
            sheet["victory_points"] = scoring.victory_points(state, self.box, family)
            sheet["enterprises"] -= sheet["victory_points"] - sum(
                state.families[family].final.values()
            )
        return sheets

    def _money(self, state: State, family: int, estate: Estate) -> dict[str, float]:
        """Each line is what it adds to those before it."""
        cash = self._spending(state, replace(estate, income=0, pensioners=0), 0, 0)
        earned = self._spending(state, replace(estate, pensioners=0), 0, 0)
        seasons = self.seasons(estate)
        return {
            "cash": cash,
            "income": earned - cash,
            "seasons": seasons,
            "retirements": self.total(state, family, estate) - estate.points - seasons - earned,
        }

    def _counts(self, state: State, family: int) -> dict[str, float]:
        forecast, own, posts = self.forecast, state.families[family], state.presidencies.values()
        turns = forecast.to_come(Phase.REVENUE)
        kinds = [self.box.kind_of[card] for card in own.enterprises]
        writers = sum(it.writers.count(family) for it in posts)
        writers += sum(fill.writer == family for fill in state.filled.values())
        soldiers = state.trainees.count(family) + sum(
            [*it.officers, *it.exhausted_officers, it.commander].count(family) for it in posts
        )
        return {
            "pounds": own.cash * forecast.ahead(Phase.UPKEEP),
            "share_count": (holdings.shares_of(state, family) + state.exchange.count(family))
            * turns,
            "writers": writers * forecast.to_come(Phase.HIRING),
            "soldiers": soldiers * turns,
            "offices": len(holdings.offices_of(state, family)) * forecast.career(0).pensioners,
            "shipyards": kinds.count(Enterprise.SHIPYARD) * turns,
            "workshops": kinds.count(Enterprise.WORKSHOP) * turns,
            "crown": holdings.is_crown(state, family) * (1 + forecast.later),
        }
