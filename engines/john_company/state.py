"""All that lies on the table.

A family is a number. The first `State.seats` families are the seats of the same numbers, and any
other is the Crown. Supplies are not stored: they are what is not in play.
"""

from enum import auto
from typing import TypeAlias

from msgspec import msgpack

from engines.core import table
from engines.core.events import Facts
from engines.core.moves import IdEnum, Move
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.crown.state import Crown
from engines.john_company.firms.state import Firm, Merger
from engines.john_company.names import (
    Action,
    Failure,
    Law,
    Moment,
    Phase,
    Spouse,
    Target,
    Undertaking,
    Venture,
    Verdict,
)
from engines.john_company.records import Entry, Record
from engines.john_company.vocabulary import Account


class Step(IdEnum):
    DEAL = auto()
    DRAFT = auto()
    TAKE_POSITIONS = auto()
    ATTRITION = auto()
    RETIRE = auto()
    RANK_RETIREMENTS = auto()
    PICK_CARD = auto()
    CLOSE_SEASON = auto()
    FAMILY_ACTION = auto()
    NEW_SHARES = auto()
    ELECT = auto()
    HIRE = auto()
    OPEN_OFFICE = auto()
    CHAIRMAN = auto()
    DIRECTOR = auto()
    GOVERNOR_GENERAL = auto()
    SHIPPING = auto()
    MILITARY = auto()
    OVERSIGHT = auto()
    PRESIDENCY = auto()
    COMMANDER = auto()
    GOVERNOR = auto()
    CHINA = auto()
    CLOSE_OFFICE = auto()
    BONUSES = auto()
    OPEN_REVENUE = auto()
    EXPENSES = auto()
    DIVIDENDS = auto()
    STORMS = auto()
    EVENT = auto()
    PROPOSE = auto()
    VOTE = auto()
    CLOSE_ROUND = auto()
    RESOLVE = auto()
    UPKEEP = auto()
    REFRESH = auto()
    SCORE = auto()
    OPEN_SESSION = auto()
    CLOSE_SESSION = auto()
    INVEST = auto()
    CROWN_INVESTS = auto()
    STRATEGIES = auto()
    FIRM_CHECKS = auto()
    FIRM_TRADES = auto()
    FIRM_ACCOUNTS = auto()
    FIRM_EXPENSES = auto()
    FIRM_DIVIDENDS = auto()
    SCORE_FIRMS = auto()


class Task(Entry, frozen=True):
    """A step, and the office, Presidency, region or family whose step it is."""

    step: Step
    subject: str = ""
    family: int = 0


class Family(Record):
    members: int
    """The number of pieces that the family has in all."""
    cash: int = 0
    shares: int = 0
    """The family's shares in the Court. The Chairman's piece is one more."""
    enterprises: list[str] = []
    spouses: list[Spouse] = []
    prizes: list[int] = []
    """An index into `Components.prizes` for each retired member."""
    pensioners: int = 0
    trophies: int = 0
    passed_laws: int = 0
    opportunity: Action | None = None
    setup_cards: list[int] = []
    retirements: list[int] = []
    """The cost of each of the family's retirements in this London Season."""
    discounts_used: list[Spouse] = []
    introduced: bool = False
    """Whether the family has played Letters of Introduction in this London Season."""
    retired_specially: bool = False
    governors_lost: int = 0
    """The Governors that the family has lost to Region Loss this turn."""
    final: dict[Account, int] = {}


class Office(Record):
    holder: int | None = None
    fatigue: int = 0
    treasury: int = 0


class Presidency(Record):
    """A Presidency's writers and its Army. Each list has a family for each piece, sorted."""

    writers: list[int] = []
    commander: int | None = None
    officers: list[int] = []
    exhausted_officers: list[int] = []
    regiments: int = 0
    exhausted_regiments: int = 0
    alliances: list[str] = []
    """The alliances that are bought and not yet exhausted."""


class Region(Record):
    tower: int = 0
    empire: str | None = None
    """The capital whose flag it flies, which may be itself."""
    presidency: str | None = None
    """The region's Presidency, while the Company controls it."""
    unrest: int = 0
    looted: bool = False
    hull: bool = False
    """Whether the region's Governor has a Company ship half built."""


class Fill(Entry, frozen=True):
    presidency: str
    writer: int | None
    """The family whose writer fills the order. None for a filled order token."""


class Elephant(Entry, frozen=True):
    tail: str
    facing: str | None
    """The region that the Elephant faces. None in the centre of a region."""


class EventStack(Record):
    """The event tiles, with no hidden order: each is drawn from those that fit what was seen."""

    layers: list[list[str]]
    """Tiles that were shuffled together, the top layer last."""
    top: str = ""
    """The region on the back of the top tile."""
    discards: list[str] = []
    current: str | None = None
    """The tile that is being resolved."""
    cascaded: list[str] = []
    storm_face: int | None = None
    """An index into the storm die's faces, as last rolled this turn."""


class Secret(Record):
    """A blackmail card that has left the deck. With no holder it is on display or discarded."""

    card: str
    """The card's id. Empty in the view of a seat that does not know it."""
    holder: int | None = None
    played: bool = False
    seen_by: list[int] = []


class Packet(Record):
    """Setup cards that go round in the draft. A view has -1 for each that it may not know."""

    cards: list[int]
    seen_by: list[int] = []
    pick: int | None = None


class Hiring(Record):
    office: str
    pool: list[int] = []
    """The families with a candidate, for any office but the Chair."""
    preferred: int | None = None
    """The family that played Hiring Preference."""
    nominee: str | None = None
    """The hirer's own piece, while consent to it is being sought."""
    consented: list[int] = []
    """The families that have consented to the hirer's nepotism."""
    support: dict[int, int] = {}
    """In an election, the candidate of each family that has named one."""


class Operation(Record):
    """What the acting office has done so far."""

    office: str
    loans: int = 0
    allocated: dict[str, int] = {}
    transfers: int = 0
    assigning: bool = False
    """Whether Military Affairs has begun to assign new officers, so that transfers are over."""
    acted: list[str] = []
    """The Presidency's Commander and Governors that have had their turn, by piece."""
    traded: bool = False
    regions: list[str] = []
    """The regions named for the Trade under way."""
    deployed: bool = False
    target: str | None = None
    troops: list[str] = []
    """The pieces exhausted for the Deploy under way."""
    pool: int = 0
    taxes: int = 0
    failed_last: bool = False
    bonus: int = 0
    """What the acting Governor has earned."""


class Check(Record):
    venture: Venture
    family: int
    place: str
    """The office, or for a Deploy the Presidency."""
    faces: list[int] = []


class Bill(Record):
    """The business before Parliament."""

    drawn: list[Law] = []
    law: Law | None = None
    policy: int | None = None
    added_window_tax: bool = False
    accused: str | None = None
    """The office whose holder faces impeachment."""
    support: int = 0
    round: int = 0
    """The round of voting, which is 0 until voting begins."""
    cast_this_round: bool = False
    against: dict[int, int] = {}
    """Each member of the opposition, with the votes that count toward its leading it."""
    backing: dict[int, int] = {}
    """Families whose votes against are cast on another's behalf."""
    bound_for: list[int] = []
    """Families that a deal had vote for the law, and that may not change their minds."""
    proxies: dict[int, int] = {}
    """Guarantors whose enterprises vote as the holder of their promise directs."""
    crown_has_spent: bool = False


class Pledge(Entry, frozen=True):
    """A binding pledge of version 2."""

    family: int
    undertaking: Undertaking
    to: int


class Refused(Entry, frozen=True):
    """A consent that is not asked again in this task, unless `by` strikes a deal."""

    by: int
    subject: str


class Deal(Record):
    opener: int
    other: int
    author: int
    """The family that is writing the terms, or has just offered them."""
    at_hand: str
    """The kind of prompt at which the deal was opened."""
    decider: int
    """The family whose decision was at hand when the deal was opened."""
    gives: dict[int, dict[str, int]]
    """The number of each item that each of the two families gives."""
    term: Move | None = None
    """The move that the decider must then make."""
    sequel: list[Move] = []
    """The moves that it must make after that one."""
    offers: int = 0
    last_gives: dict[int, dict[str, int]] = {}
    """The offer that the present terms answer."""
    last_term: Move | None = None
    last_sequel: list[Move] = []
    reason: str = ""
    """The id of the reason that came with the latest offer, which holds its figures."""
    matter: Facts = {}
    """The facts of the question at hand, if that asks for a consent."""

    @property
    def moves(self) -> list[Move]:
        """The whole of the binding term."""
        return [] if self.term is None else [self.term, *self.sequel]

    @property
    def last_moves(self) -> list[Move]:
        return [] if self.last_term is None else [self.last_term, *self.last_sequel]

    def partner_of(self, family: int) -> int:
        return self.other if family == self.opener else self.opener

    def paid_by(self, family: int) -> int:
        """The cash that one of the two hands over, less what it is handed."""
        own, theirs = self.gives[family], self.gives[self.partner_of(family)]
        return own.get(ids.CASH, 0) - theirs.get(ids.CASH, 0)


class Plan(Record):
    """The moves that a family has yet to make of those that it announced or was bound to."""

    family: int
    at_hand: str
    """The kind of prompt at which the plan began."""
    moves: list[Move]
    is_binding: bool = False
    matter: Facts = {}
    """The facts of the question at hand, if that asks for a consent."""


class Sale(Record):
    """The bidding for the decision at hand."""

    bids: list[Deal] = []
    bidders: list[int] = []
    """The family that made each bid, a raised one too."""
    is_invited: bool = False


class Obligation(Record):
    """A pledge in the Ledger."""

    family: int
    to: int
    item: str
    amount: int
    left: int
    """How much of the amount has not been made good."""
    last_turn: int
    """The turn with which it ends, or in which it was settled."""
    verdict: Verdict | None = None
    is_implied: bool = False
    """Whether it only stands behind a bought vote or ballot, so that keeping it earns no credit."""


class Rebuff(Entry, frozen=True):
    """An offer that was not accepted."""

    author: int
    reader: int
    terms: str
    """All but the cash, as a key."""
    pays: int
    turn: int

    def is_like(self, other: "Rebuff") -> bool:
        """Whether the two offers differ only in price."""
        return (self.author, self.reader, self.terms) == (other.author, other.reader, other.terms)


class Talk(Entry, frozen=True):
    """A negotiation that is over."""

    opener: int
    other: int
    task: Task
    struck: bool


class State(Record, kw_only=True):
    scenario: str
    seats: int
    families: list[Family]
    seating: list[int]
    """The families, clockwise."""

    turn: int
    phase: Phase = Phase.SET_UP
    task: Task
    """The step under way."""
    agenda: list[Task] = []
    """The rest of the phase."""

    standing: int
    """The space of the Company's Standing, where 0 is failure."""
    debt: int
    balance: int
    share_value: int
    exchange: list[int | None]
    offices: dict[str, Office]
    """The offices in play."""
    chair_marker: int = 0
    """The Chairman, or the former Chairman while the office is vacant."""
    presidencies: dict[str, Presidency]
    trainees: list[int] = []
    seas: dict[str, list[str]]
    """The ships in each sea zone, and in China once it is open."""
    fatigued: list[str] = []

    regions: dict[str, Region]
    flags: list[str | None]
    """The capital that holds each set of flags."""
    closed: list[str]
    filled: dict[str, Fill] = {}
    """The orders that the Company has filled."""
    firm_fills: list[str] = []
    elephant: Elephant
    events: EventStack
    regions_lost: int = 0

    prime_minister: int = 0
    opposition_leader: int | None = None
    policy: int
    power: list[Target]
    """The marker on each space of the Power track."""
    laws: list[Law]
    """The laws in force, oldest first."""
    law_deck: list[Law]
    law_discards: list[Law] = []
    silent: list[str] = []
    """Enterprises that cannot vote again this turn."""
    newcome_gifts: list[str] = []
    """The `silent` enterprises that Lady Newcome's family dealt away, which no new vote revives."""
    dismissed: bool = False
    """Whether the Board of Control has been used this turn."""

    london_deck: list[str]
    """The prestige cards, sorted and drawn by chance. A view has "" for each blackmail card."""
    display: list[str] = []
    """The London Season Display, as the ids of faceup cards and secrets."""
    london_discards: list[str] = []
    secrets: list[Secret] = []
    promises: dict[str, int] = {}
    """The holder of each promise card that is away from its guarantor."""
    failure: Failure | None = None

    crown: Crown | None = None
    firms: dict[int, Firm] = {}
    """The firms, by manager."""
    prison: list[int] = []
    """The family of each piece in the Debtor's Prison."""
    merger: Merger | None = None
    passes: int = 0
    """How many families in a row have finished with their Firm Investments."""
    invested: list[str] = []
    """Workshops that have been turned over for a firm."""
    fresh_shares: list[int] = []
    """The family of each Company share that was created this turn."""
    spent_shares: list[tuple[int, int]] = []
    """The manager and holder of each firm share used for a special retirement this Season."""

    draft: list[Packet] = []
    """The draft's packets, by the family that holds each."""
    hiring: Hiring | None = None
    operation: Operation | None = None
    check: Check | None = None
    """The acting office's latest check."""
    bill: Bill | None = None
    moment: Moment | None = None
    playing: int | None = None
    """The secret that has been played and has not yet taken effect."""

    deal: Deal | None = None
    term: Move | None = None
    """The binding term of a deal just struck, on its way to the open question."""
    pledges: list[Pledge] = []
    refusals: list[Refused] = []
    talks: list[Talk] = []
    """The negotiations that have ended this turn."""
    plan: Plan | None = None
    askers_plan: Plan | None = None
    """A plan that is set aside while another family's answer to a consent is announced."""
    sale: Sale | None = None
    ledger: list[Obligation] = []
    """The pledges that are open."""
    past_pledges: list[Obligation] = []
    rebuffs: list[Rebuff] = []


Table: TypeAlias = table.Table[State, Components]

_encode, _decode = msgpack.Encoder().encode, msgpack.Decoder(State).decode


def copy_of(state: State) -> State:
    return _decode(_encode(state))
