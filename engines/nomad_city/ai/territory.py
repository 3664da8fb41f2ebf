"""What the map is worth: control of regions, and income after tolls."""

from math import exp

from engines.nomad_city.ai.census import Census, Censuses
from engines.nomad_city.ai.economy import Economy
from engines.nomad_city.ai.supply import Supplies
from engines.nomad_city.goods import GOLD

LONGEST_LEAD = 6
CARELESS = 0.25
"""The weight of the regions before the round `Params.regions_from`."""


class Territory:
    """One seat's way to value any map."""

    def __init__(
        self, economy: Economy, censuses: Censuses, supplies: Supplies, last_word: bool
    ) -> None:
        """Value maps for a seat, which has the `last_word` if no rival has a turn this round."""
        self.economy, self.box, self.seat = economy, economy.box, supplies.seat
        self.board, self.census, self.supply = supplies.board, censuses.of, supplies.on
        params, turns = economy.params, economy.horizon.turns
        answerable = turns + 0.7 * (not last_word)
        spread = 0.08 + params.volatility * 4 * (answerable / 4) ** 0.7
        round_ = self.box.rules.rounds - economy.horizon.rounds
        weight = 1 if round_ >= params.regions_from else CARELESS
        leads = range(-LONGEST_LEAD, LONGEST_LEAD + 1)
        self.odds = {lead: weight / (1 + exp((0.5 - lead) / spread)) for lead in leads}
        self.spare = min(0.2, 0.03 * turns) * weight
        """What any influence is worth just for being there to move, or to be lost instead."""
        self._regions: dict[tuple[int, ...], float] = {}
        self._prospects: dict[tuple[str, ...], float] = {}
        self.streams = {key: economy.stream(event.marker) for key, event in self.box.events.items()}
        self.toll = economy.stream({GOLD: self.box.rules.toll})

    def prospect(self, *deck: str) -> float:
        """What an event from this deck and its deposit are worth on average."""
        if (value := self._prospects.get(deck)) is None:
            reward = max(map(self.economy.estimate, self.box.events[deck[0]].options))
            value = self._prospects[deck] = reward + sum(map(self.streams.__getitem__, deck)) / len(
                deck
            )
        return value

    def region(self, region: str, strength: list[int]) -> float:
        if (share := self._regions.get(key := tuple(strength))) is None:
            share = 0.0
            for seat, own in enumerate(strength):
                lead = own - max(strength[:seat] + strength[seat + 1 :])
                odds = self.odds[max(-LONGEST_LEAD, min(lead, LONGEST_LEAD))]
                share += odds if seat == self.seat else -odds * self.economy.rivalry
            self._regions[key] = share
        return share * self.board.regions[region]

    def value(self, census: Census) -> float:
        """The map's value, without the seat's own income, which `Economy.wealth` counts."""
        value = sum(self.region(key, each) for key, each in census.strengths.items())
        for place, owners in census.influence.items():
            if owners:
                for owner in owners:
                    value += (
                        self.spare if owner == self.seat else -self.spare * self.economy.rivalry
                    )
                for owner in {*owners} - {self.seat}:
                    value -= self.rival_hold(census, place, owner)
        return value

    def rival_hold(self, census: Census, place: str, owner: int) -> float:
        """The harm in an opponent's having any influence here, at a guess."""
        if place not in census.deposits:
            return 0.5 * self.toll * self.economy.rivalry
        docked = census.cities[owner] == place
        return 0 if docked else 0.6 * self.streams[census.deposits[place]] * self.economy.rivalry
