"""What one seat may see. `previews` works out what its choices would lead to."""

from msgspec import Struct

from engines.john_company.common import company, holdings, india
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, exchanges
from engines.john_company.crown_steps import votes
from engines.john_company.firms import accounts, charter, strategy
from engines.john_company.names import Enterprise, Phase
from engines.john_company.rules import dues, revenue, scoring, upkeep
from engines.john_company.rules.india import armies
from engines.john_company.rules.london import retirement
from engines.john_company.rules.offices import operation
from engines.john_company.rules.offices.deploy import loot_in
from engines.john_company.rules.parliament import special_session, voting
from engines.john_company.rules.revenue import Expenses
from engines.john_company.state import State, copy_of

UNKNOWN_SETUP_CARD = -1


class FamilyFigures(Struct, frozen=True):
    vp: int
    power: int
    """The family's power, without the facedown blackmail that the viewer does not know."""
    windows: int
    shares: int
    """The family's Company shares, the Chairman's piece included."""
    supply: int
    """Family members not in play."""
    offices: tuple[str, ...]
    shipyards: tuple[str, ...]
    workshops: tuple[str, ...]
    luxuries: tuple[str, ...]
    prestige: tuple[str, ...]
    """The family's prestige enterprises."""
    promises: tuple[str, ...]
    """The promise cards in its hands, its own first, as ids of pieces."""
    facedown: tuple[int, ...]
    """The family's facedown blackmail, as indices into `board.secrets`."""
    votes: int
    """The votes that the family's enterprises, and any promised to it, can still cast."""
    bonus: int
    """What the Bonuses phase would pay it now."""
    upkeep: int


class CompanyFigures(Struct, frozen=True):
    expectations: int
    expenses: Expenses
    shares: int
    majority: int
    ribbon: tuple[str, ...]
    """The offices in acting order. One that is not in `board.offices` is closed."""
    finished: tuple[str, ...]
    """The offices on the ribbon that have had their turn in this Company Operation."""
    treasuries: tuple[str, ...]
    """The offices that have a treasury."""
    ship_tokens: int
    """Company or extra ships left in the supply."""


class RegionFigures(Struct, frozen=True):
    strength: int
    """The region's tower, or its whole empire's."""
    flag: int | None
    """Which set of flags it flies."""
    loot: int


class CrownFigures(Struct, frozen=True):
    """The Crown's AI cards as read. `board.crown` has the rest, with a stop's plan and favors."""

    arrows: tuple[str, ...]
    """The Presidencies, from its first choice to its last."""
    clockwise: bool
    splay: int
    strip: tuple[str, ...]
    board_is_open: bool
    """Whether the favors of the Crown's family board, which `board_offers` lists, can be asked."""
    free_votes: int
    supports: bool | None
    """Whether the Crown would vote for the law before Parliament, in the present climate."""


class FirmFigures(Struct, frozen=True):
    expenses: int
    spare: int
    """Both treasuries less the expenses still to pay. Below 0 it faces dissolution."""
    half_points: int
    """Twice the VP of each share."""


class DeregulationFigures(Struct, frozen=True):
    """The state of Deregulation. `Components.deregulation` has the lined and starred spaces."""

    in_force: bool
    lined: int
    """How many of Standing and Debt are on lined spaces. With any, shares cannot be invested."""
    forced: bool
    """Whether Standing or Debt is on a star, so that the vote must be called."""
    support: int
    """What the vote would start with."""
    firms: dict[int, FirmFigures]
    points: tuple[int, ...]
    """What each family's firm shares and pieces in the Debtor's Prison would score now."""
    special_retirements: tuple[int, ...]
    """The most that each family may spend on a special retirement."""


class View(Struct, frozen=True):
    seat: int | None
    board: State
    """A copy of the state, with blanks for all that the seat has not seen."""
    last_turn: int
    families: tuple[FamilyFigures, ...]
    company: CompanyFigures
    regions: dict[str, RegionFigures]
    armies: dict[str, int]
    """Each Army's ready strength."""
    ship_owners: dict[str, int]
    """Each ship's owner, by shipyard. A ship at sea has none if its shipyard has been lost."""
    unfitted: tuple[str, ...]
    crown: CrownFigures | None = None
    """The Crown's figures. None with three or more players, and until an AI card is turned up."""
    deregulation: DeregulationFigures | None = None
    """The figures of Deregulation. None in a scenario without it."""
    phases: tuple[Phase, ...] = ()
    """The phases of a turn, as things stand."""


def view(state: State, box: Components, seat: int | None) -> View:
    board = _known_part(state, box, seat)
    families = tuple(_family(board, box, family) for family in range(len(board.families)))
    owners = {ship: at for at, family in enumerate(families) for ship in family.shipyards}
    at_sea = holdings.afloat(board)
    return View(
        seat=seat,
        board=board,
        last_turn=box.scenarios[board.scenario].last_turn,
        families=families,
        company=_company(board, box),
        regions={name: _region(board, box, name) for name in board.regions},
        armies={home: armies.ready_strength(board, box, home) for home in board.presidencies},
        ship_owners=owners,
        unfitted=tuple(ship for ship in owners if ship not in at_sea),
        crown=_crown(board, box),
        deregulation=_deregulation(board, box),
        phases=_phases(board),
    )


def _known_part(state: State, box: Components, seat: int | None) -> State:
    board = copy_of(state)
    board.london_deck = sorted("" if card in box.blackmail else card for card in board.london_deck)
    for secret in board.secrets:
        if not holdings.knows(board, secret, seat):
            secret.card = ""
    strategy.mask(board, seat)
    for family, packet in enumerate(board.draft):
        if seat not in packet.seen_by:
            packet.cards = [UNKNOWN_SETUP_CARD] * len(packet.cards)
        if family != seat and packet.pick is not None:
            packet.pick = UNKNOWN_SETUP_CARD
    return board


def _family(board: State, box: Components, family: int) -> FamilyFigures:
    return FamilyFigures(
        vp=scoring.victory_points(board, box, family),
        power=holdings.power_of(board, box, family),
        windows=holdings.windows_of(board, box, family),
        shares=holdings.shares_of(board, family),
        supply=holdings.members_in_supply(board, family),
        offices=tuple(holdings.offices_of(board, family)),
        shipyards=tuple(holdings.owned(board, box, family, Enterprise.SHIPYARD)),
        workshops=tuple(holdings.owned(board, box, family, Enterprise.WORKSHOP)),
        luxuries=tuple(holdings.owned(board, box, family, Enterprise.LUXURY)),
        prestige=tuple(it for it in board.families[family].enterprises if box.cards[it].prestige),
        promises=tuple(holdings.promise_cards(board, family)),
        facedown=tuple(holdings.facedown(board, family)),
        votes=sum(voting.voting_cards(board, box, family).values()),
        bonus=revenue.bonus_of(board, box, family),
        upkeep=dues.total(upkeep.charges(board, box, family)),
    )


def _company(board: State, box: Components) -> CompanyFigures:
    ribbon, finished = operation.ribbon(board, box), 0
    if board.phase is Phase.COMPANY_OPERATION and board.operation is not None:
        finished = ribbon.index(board.operation.office)
    return CompanyFigures(
        expectations=company.expectations(board, box),
        expenses=revenue.expenses(board, box),
        shares=holdings.total_shares(board),
        majority=holdings.majority(board),
        ribbon=tuple(ribbon),
        finished=tuple(ribbon[:finished]),
        treasuries=tuple(company.treasuries(board, box)),
        ship_tokens=company.ship_tokens_left(board, box),
    )


def _region(board: State, box: Components, name: str) -> RegionFigures:
    empire = board.regions[name].empire
    flag = None if empire is None else board.flags.index(empire)
    return RegionFigures(india.strength(board, name), flag, loot_in(board, box, name))


def _crown(board: State, box: Components) -> CrownFigures | None:
    if board.crown is None or board.crown.card is None:
        return None
    card, law = ai_cards.face(board, box), board.bill.law if board.bill else None
    return CrownFigures(
        arrows=tuple(ai_cards.arrows(board, box)),
        clockwise=ai_cards.is_clockwise(board, box),
        splay=card.splay,
        strip=card.regions,
        board_is_open=exchanges.board_is_open(board),
        free_votes=votes.free_votes(board, box),
        supports=None if law is None else votes.supports(board, box, law),
    )


def _deregulation(board: State, box: Components) -> DeregulationFigures | None:
    in_force, families = company.is_deregulated(board), range(len(board.families))
    if not (in_force or box.scenarios[board.scenario].may_deregulate):
        return None
    return DeregulationFigures(
        in_force=in_force,
        lined=charter.lined_markers(board, box),
        forced=not in_force and special_session.is_forced(board, box),
        support=special_session.starting_support(board, box),
        firms={
            at: FirmFigures(charter.expenses(it), accounts.spare(it), charter.half_points(box, it))
            for at, it in board.firms.items()
        },
        points=tuple(charter.points(board, box, family) for family in families),
        special_retirements=tuple(retirement.special_limit(board, it) for it in families),
    )


def _phases(board: State) -> tuple[Phase, ...]:
    skipped = {Phase.SET_UP, Phase.FINAL_SCORING, Phase.GAME_OVER}
    skipped |= {Phase.SPECIAL_SESSION} - {board.phase}
    skipped |= set() if company.is_deregulated(board) else {Phase.FIRMS}
    return tuple(phase for phase in Phase if phase not in skipped)
