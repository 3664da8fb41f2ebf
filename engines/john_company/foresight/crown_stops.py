"""Whether the Crown's plan at a stop, or a favor on offer there, touches a player's interests."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.company import holder_of
from engines.john_company.common.holdings import owner_of, shares_of
from engines.john_company.common.india import controlled
from engines.john_company.components import Components
from engines.john_company.crown import cubes, exchanges, rolls, survey
from engines.john_company.crown.state import Stop
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Business, Favor
from engines.john_company.foresight.alerts import alerts
from engines.john_company.foresight.vocabulary import Alert
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

EVERYBODYS_BUSINESS = (
    Business.RETIREMENTS,
    Business.SEASON,
    Business.SHARES,
    Business.BOARD,
    Business.CHAIRMAN,
    Business.DIVIDENDS,
    Business.LAW,
    Business.POLICY,
)
"""Any favor at these bears on the player's own purse, cubes or votes."""
PERILS = (Alert.FAILS_AT_REVENUE, Alert.NEAR_FAILURE)
ENVOYS = (Verb.ENVOY, Verb.OPEN_ORDER, Favor.DIRECTOR_SET_SPEND, Favor.DIRECTOR_OPEN_CHINA)
REVENUE_DICE = (Favor.TRADE_DICE, Favor.CHINA_DICE)


def is_affected(state: State, box: Components, family: int, moves: Sequence[Move]) -> bool:
    """Judge the open stop for the family that is asked, which may make the `moves`.

    A plan that has been shown once counts again only if the family can do something about it.
    """
    crown = crown_of(state)
    assert crown.stop is not None
    stop, favors = crown.stop, _within_reach(state, box, crown.stop, family, moves)
    if favors and (stop.business in EVERYBODYS_BUSINESS or _is_in_peril(state, box)):
        return True
    if not favors and stop.subject in crown.met:
        return False
    interests, plan = _Interests(state, box, family), [deed.move for deed in stop.plan]
    return (
        interests.lie_in(stop.business)
        or any(map(interests.are_touched_by, (*plan, *favors)))
        or (interests.has_shares and _may_save_revenue(plan, favors))
    )


def _within_reach(
    state: State, box: Components, stop: Stop, family: int, moves: Sequence[Move]
) -> list[Move]:
    """The favors that the family can ask now, or could after a gift on the Crown's family board."""
    means = exchanges.means(state, box, family)
    dear = (it for it in stop.offers if it.family == family and not cubes.can_pay(state, it))
    asked_now = [move for move in moves if move.verb in cubes.FAVORS and move.aside_of is None]
    return asked_now + [offer.move for offer in dear if means + offer.cubes >= 0]


def _is_in_peril(state: State, box: Components) -> bool:
    return any(alert.kind in PERILS for alert in alerts(state, box))


def _may_save_revenue(plan: Sequence[Move], favors: Sequence[Move]) -> bool:
    """Whether a favor could bring about a Trade that the Crown does not mean to make."""
    planned = {move.verb for move in plan}
    return any(
        it.verb in REVENUE_DICE and rolls.DICE_FAVORS[it.verb] not in planned for it in favors
    )


class _Interests:
    def __init__(self, state: State, box: Components, family: int) -> None:
        self._state, self._box, self._family = state, box, family
        self.has_shares = shares_of(state, family) > 0
        self._trades = {
            home
            for home, presidency in state.presidencies.items()
            if family in presidency.writers or self._holds(names.president_of(home))
        }
        self._armies = {
            home
            for home in state.presidencies
            if family in survey.ranks(state, home)
            or self._holds(names.president_of(home))
            or any(self._holds(names.governor_of(it)) for it in controlled(state, home))
        }

    def lie_in(self, business: Business) -> bool:
        state, family, subject = self._state, self._family, self._state.task.subject
        match business:
            case Business.ELECTION | Business.CHAIRMAN | Business.DIVIDENDS:
                return self.has_shares
            case Business.HIRE:
                return state.hiring is not None and family in state.hiring.pool
            case Business.INVESTMENT:
                return family in state.firms
            case Business.PRESIDENCY | Business.COMMANDER:
                return subject in self._trades | self._armies
            case Business.GOVERNOR:
                return self._concerns(ids.region(subject))
            case Business.GOVERNOR_GENERAL:
                return bool(self._armies)
        return False

    def are_touched_by(self, move: Move) -> bool:
        has_firm = self._family in self._state.firms
        if move.verb in ENVOYS:
            return bool(self._trades) or has_firm
        if move.verb == Verb.TRADE:
            return has_firm or any(map(self._concerns, map(ids.region, ids.each_of(move.piece))))
        return any(map(self._concerns, (*ids.each_of(move.piece), *ids.each_of(move.target))))

    def _holds(self, office: str) -> bool:
        return holder_of(self._state, office) == self._family

    def _concerns(self, thing: str) -> bool:
        """Whether it is the family's own piece, or is or lies in a place where it has a stake."""
        state, name = self._state, ids.name_of(thing)
        match ids.kind_of(thing):
            case "writer":
                return name == str(self._family) or ids.place_of(thing) in self._trades
            case "officer" | "commander" | "trainee" | "holder":
                return name == str(self._family) or ids.place_of(thing) in self._armies
            case "ship":
                is_own = owner_of(state, name) == self._family
                return is_own or self._concerns(ids.sea(ids.place_of(thing)))
            case "sea" if name == names.CHINA:
                return self._holds(names.SUPERINTENDENT)
            case "sea":
                return survey.presidency_at(self._box, name) in self._trades
            case "writers":
                return name in self._trades
            case "army" | "regiment":
                return name in self._armies
            case "office":
                return self._holds(name) or names.presided_by(name) in self._trades
            case "order":
                return self._concerns(ids.region(self._box.orders[name].region))
            case "region":
                home = name if name in state.presidencies else state.regions[name].presidency
                return home in self._trades | self._armies
        return False
