"""Odds and outcomes, worked out on demand from a board: a view's, or a guessed state."""

from collections.abc import Sequence

from msgspec import Struct

from engines.core.events import Note
from engines.john_company import ids, names
from engines.john_company.common import holdings, india, ledger, recall, routes, sales
from engines.john_company.common.company import acting, expectations, holder_of
from engines.john_company.components import Components
from engines.john_company.mechanics import pauses, success
from engines.john_company.names import Blackmail, Law, Result, Target
from engines.john_company.rules import revenue
from engines.john_company.rules.deals import assets, blackmail, proceeds
from engines.john_company.rules.india import armies, attacks
from engines.john_company.rules.london import retirement
from engines.john_company.rules.offices import deploy, election, governors, hiring, trade
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.state import State, copy_of
from engines.john_company.view import View, view
from engines.john_company.vocabulary import ELECTION, Verb

FACES = 6
odds = success.odds


def check_result(board: State) -> Result | None:
    """The result of the dice in the tray."""
    return None if board.check is None else success.outcome(board.check)


class TradePlan(Struct, frozen=True):
    """What a success would bring if the President filled the richest route, own writers first."""

    regions: tuple[str, ...]
    """The regions traded in. `ids.several(regions)` is the piece of the move that names them."""
    route: tuple[str, ...]
    penalty: int
    """The dice lost for further regions: a spend of £n rolls n - penalty dice."""
    balance: int
    """What the Company Balance gains."""
    cash: dict[int, int]
    """What each family gains."""
    writers: tuple[int, ...]
    """Whose writer goes on each order, for as long as there are writers."""


def trade_plans(board: State, box: Components, home: str) -> list[TradePlan]:
    """A plan for each set of regions within the ships' reach, the richest first."""
    president, plans = holder_of(board, names.president_of(home)), []
    if president is None:
        return []
    for regions, route in routes.best_routes(board, box, home).items():
        writers = tuple(routes.writers_in_turn(board, home, president)[: len(route)])
        value, cash = trade.proceeds(board, box, home, president, route)
        plans.append(TradePlan(regions, route, len(regions) - 1, value, cash, writers))
    return sorted(plans, key=lambda plan: (-plan.balance, plan.penalty))


class DeployPlan(Struct, frozen=True):
    """What a success would bring if no officer fell."""

    strength: int
    defence: int
    odds: success.Odds
    loot: int
    cash: dict[int, int]
    """Each family's share; empty under Treasure Reform, which gives the Company all."""
    trophies: int
    opens: tuple[str, ...]
    officers: tuple[int, ...]
    """The family of each officer committed, who is lost on a 6 whatever the result."""


def deploy_plan(
    board: State, box: Components, home: str, target: str, troops: Sequence[str] | None = None
) -> DeployPlan:
    """The plan of a Deploy with these troops, or else with all that are ready or committed."""
    if troops is None:
        committed = board.operation.troops if board.operation is not None else []
        troops = committed + armies.ready_troops(board, home)
    commander, officers = attacks.defender(board, home), armies.officers_among(troops)
    strength, defence = armies.strength_of(box, troops), india.strength(board, target)
    loot, cash = deploy.spoils(board, box, commander, target, troops)
    return DeployPlan(
        strength=strength,
        defence=defence,
        odds=odds(strength - defence),
        loot=loot,
        cash=cash,
        trophies=board.regions[target].tower,
        opens=tuple(india.closed_orders(board, box, target)),
        officers=tuple(officers),
    )


class Stakes(Struct, frozen=True):
    bonus: int
    """The pounds for the officeholder's family, on a success."""
    balance: int = 0
    """The pounds for the Company, on a success."""
    choices: int = 0
    """How many rewards a success lets the holder pick."""
    unrest: int = 0
    """The unrest added to each region concerned if the check does not succeed."""


def administer_stakes(board: State) -> Stakes:
    return Stakes(governors.administer_bonus(board), 0, 1, governors.unrest_on_failure(board))


def govern_stakes(board: State, box: Components) -> Stakes:
    """The stakes of a Govern check. Each 6 also adds one unrest to every Company region."""
    bonus, regions = governors.govern_bonus(board, box), len(india.controlled(board))
    return Stakes(bonus, 0, regions, governors.unrest_on_failure(board))


def china_stakes(board: State, box: Components) -> Stakes:
    return Stakes(trade.exports(board, box), trade.china_income(board, box))


def muster_plan(board: State, box: Components) -> DeployPlan | None:
    """The plan of the Deploy under way, with the troops committed so far."""
    if board.operation is None or board.operation.target is None:
        return None
    return deploy_plan(board, box, board.task.subject, board.operation.target, acting(board).troops)


def retirement_odds(board: State, office: str) -> float:
    """The chance that the holder becomes a pensioner at the next attrition."""
    if retirement.term_is_up(board, office):
        return 1.0
    lowest = retirement.RETIRES_AT - retirement.attrition_modifier(board, office)
    return min(1.0, (FACES - lowest + 1) / FACES)


class Crisis(Struct, frozen=True):
    """A looming attack, which succeeds if strength plus the tile's modifier exceeds the defence."""

    rebellion: bool
    attacker: str
    defender: str
    """The region attacked. In a Rebellion against the Company, it is the one that rebels."""
    against_company: bool
    strength: int
    defence: int


def looming_crisis(board: State, box: Components) -> Crisis | None:
    tail, facing = board.elephant.tail, board.elephant.facing
    region, rebellion = board.regions[tail], not india.is_sovereign(board, tail)
    defender = (region.empire or tail) if rebellion else facing
    if defender is None:
        return None
    strength = region.tower if rebellion else india.strength(board, tail)
    defence = board.regions[defender].tower if rebellion else india.strength(board, defender)
    if (home := board.regions[defender].presidency) is not None:
        strength += attacks.unrest_strength(board, box, defender)
        defence = armies.ready_strength(board, box, home)
    return Crisis(rebellion, tail, defender, home is not None, strength, defence)


class Dividends(Struct, frozen=True):
    total: int
    cash: tuple[int, ...]
    raises_standing: bool


def dividends(board: State, box: Components, number: int) -> Dividends:
    cash = tuple(number * holdings.shares_of(board, it) for it in range(len(board.families)))
    room = board.standing < len(box.tracks.expectations)
    return Dividends(sum(cash), cash, room and sum(cash) > expectations(board, box))


def surplus(board: State, box: Components) -> int:
    """The Balance after expenses as they stand; below 0 it would take emergency loans."""
    return board.balance - revenue.calico_cut(board, box) - revenue.expenses(board, box).total


def policy_cash(board: State, box: Components, space: int, added: bool = False) -> tuple[int, ...]:
    """What each family would gain, or below 0 owe, were that policy to take effect once."""
    return policy.net_cash(board, box, box.dial.spaces[space], added)


def bill_cash(board: State, box: Components, space: int) -> tuple[int, ...]:
    """As `policy_cash`, were any law before Parliament to pass with that policy."""
    added = board.bill is not None and board.bill.added_window_tax
    return policy.cash_on_passing(board, box, box.dial.spaces[space], added)


def policies_for(board: State, box: Components, law: Law) -> list[int]:
    """The spaces of the dial that the law could be proposed with."""
    return policy.reachable(board, box, law)


def marker_power(board: State, box: Components) -> dict[Target, int]:
    return {it: space.power for it, space in zip(board.power, box.power.spaces, strict=True)}


def election_tally(board: State) -> dict[int, int]:
    """The shares behind each candidate for Chairman."""
    electing = board.hiring is not None and board.hiring.office == names.CHAIRMAN
    return election.tally(board, board.hiring) if electing and board.hiring else {}


def families_up_for(board: State, office: str) -> list[int]:
    """The families that have a candidate for the office."""
    return hiring.families_in_pool(board, office)


def has_a_part_in(board: State, family: int, stop: Note) -> bool | None:
    """Whether a rival's sale concerns the family. None if its own bid hangs on it.

    The rules give a say only to a family that has a stake, or that is asked for a bid. So this is
    false only of an election in which the family neither stands nor votes.
    """
    if sales.bid_of(board, family):
        return None
    return stop.facts["at_hand"] not in ELECTION or board.families[family].shares > 0


def last_call(board: State) -> Note | None:
    """The announcement of the last call for blackmail, if play is paused at one."""
    return pauses.announcement(board, board.moment) if board.moment in pauses.LAST_CALLS else None


def blackmail_called_for(board: State) -> tuple[Blackmail, ...]:
    """The cards that could be played at the present pause, by whoever may hold them."""
    return () if board.moment is None else pauses.unplayed(board, board.moment)


def is_idle_pause(board: State, family: int, prompt: Note) -> bool:
    """Whether the family is asked at a pause for blackmail, and holds none of its cards."""
    if board.moment is None or prompt.kind != pauses.PAUSES[board.moment][0]:
        return False
    hand = {it.card for it in board.secrets if it.holder == family and not it.played}
    return all(hand) and hand.isdisjoint(blackmail_called_for(board))


def families_exposed(board: State, card: Blackmail) -> set[int] | None:
    """The families with an officeholder whom the card could ruin. None if it is no scandal."""
    if card not in pauses.SCANDALS:
        return None
    return {*map(ids.number_of, blackmail.scandal_targets(board, card))}


class PledgedVotes(Struct, frozen=True):
    family: int
    side: Verb
    to: tuple[int, ...]
    votes: int
    left: int
    """How many of them have yet to be cast."""

    @property
    def swing(self) -> int:
        return self.left if self.side is Verb.VOTE_FOR else -self.left


def pledged_votes(board: State) -> list[PledgedVotes]:
    """Each family's. One vote counts toward all of its pledges, so they do not add up."""
    return [
        PledgedVotes(
            family,
            side,
            tuple(dict.fromkeys(it.to for it in owed)),
            max(it.amount for it in owed),
            max(it.left for it in owed),
        )
        for family in board.seating
        for duty, side in ledger.SIDES.items()
        if (owed := ledger.owed_by(board, family, duty))
    ]


class Worth(Struct, frozen=True):
    vp: int
    bonus: int
    votes: int
    power: int
    """Its own, and that of its marker on the Power track."""
    windows: int


def worth(board: State, box: Components, enterprise: str) -> Worth:
    """What an enterprise gives its owner, under the laws and the Power markers as they stand."""
    card, votes = box.cards[enterprise], voting.full_votes(board, box, enterprise)
    power = card.power + marker_power(board, box)[card.type]
    return Worth(card.vp, card.bonus, votes, power, card.windows)


def after_signing(seen: View, box: Components) -> View:
    """As `after_deal`, with what the binding term does to purses, power and points."""
    board, deal = after_deal(seen, box).board, seen.board.deal
    if deal is not None:
        proceeds.credit(board, box, deal)
    return view(board, box, seen.seat)


def after_deal(seen: View, box: Components) -> View:
    """How things would stand if the open deal were struck, before its binding term."""
    board = copy_of(seen.board)
    if board.deal is not None:
        assets.exchange(board, board.deal)
        recall.give_up_least_prizes(board)
        board.deal = None
    return view(board, box, seen.seat)
