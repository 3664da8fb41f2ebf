"""Ranks the moves at any question without playing them."""

from collections.abc import Callable
from math import pow
from typing import Any

from engines.ai.styles import Leanings
from engines.core.moves import Move
from engines.core.table import Question
from engines.nomad_city import effects as fx
from engines.nomad_city.ai.outlook import Outlook
from engines.nomad_city.ai.survey import Survey, survey_of
from engines.nomad_city.ai.traits import ambition, in_force, trait_of
from engines.nomad_city.goods import GOLD, Good
from engines.nomad_city.ids import number_in, split
from engines.nomad_city.patterns import Colour
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.rules.building import cost_of, why_not_fit
from engines.nomad_city.state import State
from engines.nomad_city.vocabulary import Prompt, Verb

LEAST_GAIN = 0.03
"""What a move must be worth to beat declining."""
DETAIL_MARGIN = 0.05
"""The points behind the best within which a seat varies its lesser choices."""
VARIED = (Verb.BUILD, Verb.SPECIAL, Verb.REVEAL)
JOURNEYS = (Prompt.PATH, Prompt.COLLECT)
TURNS = (Prompt.TURN, Prompt.EXTRA_TURN, Prompt.QUICK)
BY_RANKING = (
    *(Prompt.PARTNER, Prompt.SETTLE, Prompt.TRIM, Prompt.DISMISS, Prompt.RETRIEVE),
    *(Prompt.BURY, Prompt.SCRAP, Prompt.RESERVE, Prompt.SUBSTITUTE, Prompt.SHELTER),
    *(Prompt.UNDERCUT, Prompt.RECRUIT),
)
"""The prompts whose moves the evaluation cannot tell apart, so that the ranking decides."""


class MoveRanker:
    def __init__(
        self, outlook: Outlook, state: State, question: Question, leanings: Leanings
    ) -> None:
        self.outlook, self.state, self.question = outlook, state, question
        self.box, self.economy, self.seat = outlook.box, outlook.economy, outlook.seat
        self.player = state.players[self.seat]
        self.facts: dict[str, Any] = question.prompt.facts
        self._leanings = in_force(leanings, state, self.box)
        self._ambition = ambition(self._leanings)
        self._survey: Survey | None = None
        self._patterns: dict[Colour, dict[int, float]] = {}

    def best(self) -> Move:
        if self.question.prompt.kind in JOURNEYS:
            return CONFIRM
        return max(self.question.moves, key=self.worth)

    def ranked(self) -> list[Move]:
        return sorted(self.question.moves, key=self.worth, reverse=True)

    def shortlist(self, width: int, breadth: int = 1) -> list[Move]:
        """The likeliest few of each verb. Facilities differ most, so twice as many are tried."""
        tried: dict[str, int] = {}
        moves = []
        for move in self.ranked():
            count = tried[move.verb] = tried.get(move.verb, 0) + 1
            if count <= width * (2 if move.verb in VARIED else breadth):
                moves.append(move)
        return moves

    def worth(self, move: Move) -> float:
        """Roughly what the move gains, in points."""
        # Before a city docks there are no ways to it, by which to judge the map.
        if self.player.city is None and move.verb in MAP_VERBS:
            return LEAST_GAIN
        value = TOPICS[move.verb](self, move)
        if value is None:
            return LEAST_GAIN
        if self._leanings and (trait := trait_of(move, self.state)):
            return value + self._leanings.get(trait, 0)
        return value

    @property
    def survey(self) -> Survey:
        if self._survey is None:
            territory = self.outlook.territory
            census = territory.census(self.state)
            self._survey = survey_of(territory, census, territory.supply(self.state, census))
        return self._survey

    def _place(self, move: Move) -> float:
        return self.survey.placing(move.target)

    def _lift(self, move: Move) -> float:
        survey = self.survey
        places = survey.census.open_places(self.state, self.box, self.seat)
        return survey.lifting(split(move.piece)[0], places)

    def _drop(self, move: Move) -> float:
        survey, (source, owner) = self.survey, split(move.piece)
        if owner == self.seat:
            return survey.moving(source, move.target)
        hold = self.outlook.territory.rival_hold(survey.census, move.target, owner)
        return survey.swing(move.target, owner, 1) - hold

    def _remove(self, move: Move) -> float:
        return self.survey.removing(*split(move.piece))

    def _replace(self, move: Move) -> float:
        return self.survey.replacing(*split(move.piece), self.player.markers > 0)

    def _pave(self, move: Move) -> float:
        owners = self.state.influence[move.target]
        amends = sum(1 if owner == self.seat else -self.economy.rivalry for owner in set(owners))
        lost = sum(self.survey.removing(move.target, owner) for owner in owners)
        return amends + lost + self.survey.hold(move.target)

    def _explore(self, move: Move) -> float:
        toll = self.survey.distance(move.target)
        toll_worth = self.box.rules.toll * self.economy.rate[GOLD] + self.outlook.territory.toll
        swing = self.survey.swing(move.target, self.seat, 1)
        return self._prospect(move.target) + swing - toll * toll_worth

    def _drive(self, move: Move) -> float:
        return self._prospect(move.target) + self.survey.driving(move.target)

    def _via(self, move: Move) -> float:
        return self.survey.clearing(move.piece) + 0.1 * self.survey.hold(move.piece)

    def _settle(self, move: Move) -> float:
        adjacent = self.outlook.territory.board.neighbours[move.target]
        bonus = self.box.rules.bonus if move.target == self.box.rules.bonus_site else {}
        free = [site for site in adjacent if site not in self.state.deposits]
        return self.economy.worth(bonus) + 0.25 * len(free)

    def _prospect(self, site: str) -> float:
        """What the event and the deposit of an unexplored site are worth on average."""
        if site in self.state.deposits:
            return 0
        territory = self.outlook.territory
        return territory.prospect(*self.state.events[territory.board.sites[site].terrain])

    def _build(self, move: Move) -> float:
        facility, stock = self.box.cards[move.piece].facility, self.player.stock
        cost = cost_of(self.box, self.player.cells, facility, move.target)
        paid = sum([self.economy.margin(good, stock[good], -n) for good, n in cost.items()])
        return self._facility(move.piece) + paid

    def _lay(self, move: Move) -> float:
        return self._laying(move.piece, number_in(move.target))

    def _with_facilities(self, move: Move) -> float | None:
        match move.verb:
            case Verb.COPY:
                return self.economy.estimate(self.box.cards[move.piece].facility.entry)
            case Verb.RESERVE:
                return self._bargain(move.piece)
            case Verb.BURY | Verb.SCRAP:
                return -self._bargain(move.piece)
        return None

    def _facility(self, card: str) -> float:
        facility = self.box.cards[card].facility
        best = max(self._patterns_with(card).values(), default=0)
        return facility.points + self.economy.estimate(facility.entry) + best

    def _patterns_with(self, card: str) -> dict[int, float]:
        """What the card would add to the patterns begun, on each empty cell."""
        if (colour := self.box.cards[card].colour) not in self._patterns:
            self._patterns[colour] = self.outlook.layout.gains(self.player, colour, self._ambition)
        return self._patterns[colour]

    def _bargain(self, card: str) -> float:
        if why_not_fit(self.box, self.player.cells, card):
            return -1
        return self._facility(card) - self.economy.worth(self.box.cards[card].facility.cost)

    def _laying(self, card: str, cell: int) -> float:
        player, grid = self.player, self.box.city
        facility = self.box.cards[card].facility
        value = facility.points + self._patterns_with(card)[cell]
        around = self.outlook.layout.beside[cell]
        beside = [self.box.cards[player.cells[at]] for at in around if player.cells[at]]
        for effect in facility.entry:
            if isinstance(effect, fx.CopyNeighbour):
                entries = (
                    each.facility.entry for each in beside if each.colour is not Colour.MULTI
                )
                value += max(map(self.economy.estimate, entries), default=0)
            elif isinstance(effect, fx.GoldPerNeighbour) and grid.tower_cell in around:
                value += effect.gold * self.economy.rate[GOLD]
        # Other things being equal, build compactly and leave the open ground in one piece.
        return value + 0.01 * len(beside) - 0.005 * len(around)

    def _with_goods(self, move: Move) -> float | None:
        economy, stock = self.economy, self.player.stock
        match move.verb:
            case Verb.GAIN:
                good = Good(move.piece)
                return economy.margin(good, stock[good], move.amount) / pow(move.amount, 0.95)
            case Verb.SELL:
                good, prices = Good(move.piece), self.facts["prices"]
                return self._sale(good, move.amount, prices[prices.index(good) + 1])
            case Verb.REQUISITION:
                good, price = Good(move.piece), self.facts["price"]
                everybody = range(len(self.state.players))
                sellers = [number_in(move.target)] if move.target else everybody
                loss = economy.rate[good] - price * economy.rate[GOLD]
                return sum(
                    self._sale(good, stock[good], price)
                    if seat == self.seat
                    else economy.rivalry * loss * self.state.players[seat].stock[good]
                    for seat in sellers
                )
            case Verb.STEAL:
                good, victim = Good(move.piece), self.state.players[number_in(move.target)]
                return economy.worth({good: min(self.facts["units"], victim.stock[good])})
            case Verb.UNDERCUT:
                return self.state.players[number_in(move.target)].stock[Good.POINTS]
            case Verb.SUBSTITUTE:
                return economy.rate[Good(move.piece)]
            case Verb.PAY:
                return -economy.worth(self.box.styles[move.piece].costs[move.amount])
            case Verb.OPTION:
                if move.piece:
                    return economy.outright(self.box.events[move.piece].options[move.amount])
                either = self.box.choices[self.facts["effect"]]
                assert isinstance(either, fx.Either)
                return economy.outright(either.options[move.amount])
        return None

    def _sale(self, good: Good, amount: int, price: int) -> float:
        stock, margin = self.player.stock, self.economy.margin
        return margin(good, stock[good], -amount) + margin(GOLD, stock[GOLD], amount * price)

    def _with_cards(self, move: Move) -> float | None:
        economy, outlook = self.economy, self.outlook
        match move.verb:
            case Verb.ACCEPT if "effect" in self.facts:
                return economy.outright((self.box.choices[self.facts["effect"]],))
            case Verb.ACCEPT if self.question.prompt.kind == Prompt.SHELTER:
                return self.player.markers > 2
            case Verb.ACCEPT:
                return outlook.skill(
                    self.box.characters[self.facts["card"]].skill(self.facts["side"])
                )
            case Verb.SELECT | Verb.RETRIEVE:
                return self._character(move.piece)
            case Verb.BOX:
                return -self._character(move.piece)
            case Verb.RECRUIT:
                return economy.operator - 1 + 0.05 * self._character(move.piece)
            case Verb.LOAD:
                return move.amount if self.player.markers - move.amount > 2 else 0
            case Verb.RESOLVE:
                return economy.estimate(self.box.abilities[move.piece])
            case Verb.PARTNER:
                return outlook.track(move.piece, 1, None)
            case Verb.ADVANCE:
                return self._advancing(move.piece)
            case Verb.CONSULT:
                levels = self.box.corporations[move.piece].levels[: self.player.levels[move.piece]]
                return sum(economy.estimate(level.effect) for level in levels)
            case Verb.TRIGGER:
                return economy.outright(self.box.abilities[move.piece])
            case Verb.ACTIVATE:
                tracks = self.player.levels.items()
                return sum(outlook.track(key, level, move.piece) for key, level in tracks)
        return None

    def _character(self, card: str) -> float:
        better, worse = self.outlook.sides(card)
        return better + worse / len(self.state.players)

    def _advancing(self, corporation: str) -> float:
        outlook, department = self.outlook, self.state.department
        level = self.player.levels[corporation]
        top = min(level + self.facts["levels"], len(self.box.corporations[corporation].levels))
        rewards = sum(
            outlook.reward(corporation, at, department) for at in range(level + 1, top + 1)
        )
        after = outlook.track(corporation, top, department)
        return rewards + after - outlook.track(corporation, level, department)


MAP_VERBS = (Verb.PLACE, Verb.LIFT, Verb.DROP, Verb.REMOVE, Verb.REPLACE, Verb.PAVE)
FACILITY_VERBS = (Verb.COPY, Verb.RESERVE, Verb.BURY, Verb.SCRAP)
GOODS_VERBS = (
    *(Verb.GAIN, Verb.SELL, Verb.REQUISITION, Verb.STEAL, Verb.UNDERCUT),
    *(Verb.SUBSTITUTE, Verb.PAY, Verb.OPTION),
)
TOPICS: dict[str, Callable[[MoveRanker, Move], float | None]] = {
    **dict.fromkeys(Verb, MoveRanker._with_cards),
    **dict.fromkeys(FACILITY_VERBS, MoveRanker._with_facilities),
    **dict.fromkeys(GOODS_VERBS, MoveRanker._with_goods),
    **dict.fromkeys((Verb.REVEAL, Verb.FINISH, Verb.DECLINE), lambda ranker, move: None),
    Verb.PLACE: MoveRanker._place,
    Verb.LIFT: MoveRanker._lift,
    Verb.DROP: MoveRanker._drop,
    Verb.REMOVE: MoveRanker._remove,
    Verb.REPLACE: MoveRanker._replace,
    Verb.PAVE: MoveRanker._pave,
    Verb.EXPLORE: MoveRanker._explore,
    Verb.DRIVE: MoveRanker._drive,
    Verb.VIA: MoveRanker._via,
    Verb.SETTLE: MoveRanker._settle,
    Verb.BUILD: MoveRanker._build,
    Verb.LAY: MoveRanker._lay,
}
