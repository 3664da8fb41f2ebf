"""The Crown's choices in the London Season, in Hiring and in Revenue."""

from collections.abc import Iterator, Sequence

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common.holdings import is_crown, is_over, total_shares
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, cubes, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Favor, Rule, Tie
from engines.john_company.state import State
from engines.john_company.vocabulary import Verb

CANDIDATES = ("writer", "officer", "holder", "commander", "trainee")
"""The kinds of candidate, in the order of the Crown's liking."""


def retire(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    """Choose the Crown's retirement: pensioners first, and then any special retirement."""
    own = state.families[state.seats]
    spends_all = is_over(state) and box.crown.levels[crown_of(state).level].spends_all
    budget = own.cash if spends_all else (own.cash + 1) // 2

    def points(move: Move) -> int:
        return box.prizes[ids.number_of(move.target)].vp

    ordinary = Rule.FINAL_RETIREMENT if spends_all else Rule.RETIREMENT
    deeds = [
        *(Deed(it, ordinary) for it in moves if it.piece == ids.PENSIONER and it.amount <= budget),
        *(Deed(it, Rule.SPECIAL_RETIREMENT) for it in moves if it.piece == ids.MEMBER),
    ]
    earns_a_card = not (own.retirements or is_over(state))
    worthwhile = [it for it in deeds if points(it.move)] or deeds * earns_a_card
    ranked = sorted(
        worthwhile, key=lambda it: (it.rule is not ordinary, -points(it.move), it.move.amount)
    )
    return ranked[:1] or [Deed(Move(Verb.FINISH), ordinary)]


def pick_card(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    splay, at = crown_of(state).splay or state.display, ai_cards.face(state, box).splay
    card = next(it for it in splay[at:] + splay[:at] if it in state.display)
    return [Deed(Move(Verb.TAKE, card), Rule.PRESTIGE_CARD, Tie.SPLAY)]


def break_deadlock(
    state: State, box: Components, prompt: Note, moves: Sequence[Move]
) -> list[Deed]:
    candidates = {ids.number_of(move.target): move for move in moves}
    family, tie = ai_cards.own_first(state, candidates)
    return [Deed(candidates[family], Rule.ELECTION, tie)]


def appoint(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    candidates = {ids.number_of(move.piece): move for move in moves}
    family, tie = ai_cards.own_first(state, candidates)
    return [Deed(candidates[family], Rule.COMMANDER, tie)]


def hire(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    hires = {move.piece: move for move in moves}
    for favor in cubes.use(state, Favor.HIRING_DECIDE):
        if favor.piece in hires:
            return [Deed(hires[favor.piece], Rule.FAVOR)]
    pool = survey.preferring(hires, lambda piece: is_crown(state, ids.number_of(piece)))
    pool = survey.fewest(pool, lambda piece: CANDIDATES.index(ids.kind_of(piece)))
    rule = Rule.HIRE_OWN if is_crown(state, ids.number_of(pool[0])) else Rule.HIRE_OTHER
    piece, tie = _break_tie(state, box, pool)
    return [Deed(hires[piece], rule, tie)]


def _break_tie(state: State, box: Components, pool: list[str]) -> tuple[str, Tie | None]:
    """Pick one of tied candidates: the AI card picks the place, and the Button the player."""
    if len(pool) == 1:
        return pool[0], None
    tie = None
    if ids.kind_of(pool[0]) == "holder":
        offices = {ids.place_of(piece): piece for piece in pool}
        if regions := [it for it in map(names.governed_by, offices) if it is not None]:
            region, tie = ai_cards.by_strip(state, box, regions)
            return offices[names.governor_of(region)], tie
        along = sorted(offices, key=box.offices.index)
        return offices[along[0 if ai_cards.is_clockwise(state, box) else -1]], Tie.DIRECTION
    if ids.kind_of(pool[0]) != "trainee":
        home, tie = ai_cards.by_arrows(state, box, [_home_of(state, piece) for piece in pool])
        pool = [piece for piece in pool if _home_of(state, piece) == home]
    family, button = ai_cards.by_button(state, map(ids.number_of, pool))
    return next(piece for piece in pool if ids.number_of(piece) == family), button or tie


def _home_of(state: State, piece: str) -> str:
    place = ids.place_of(piece)
    return state.filled[place].presidency if place in state.filled else place


def hiring_favors(state: State, meant: Move, moves: Sequence[Move]) -> list[Move]:
    return [Move(Favor.HIRING_DECIDE, it.piece, it.target) for it in moves if it != meant]


def order_traders(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    if ids.kind_of(moves[0].piece) == "office":
        return [Deed(moves[0], Rule.INITIATIVE)]
    firms = {ids.number_of(move.piece): move for move in moves}
    manager, tie = ai_cards.by_button(state, firms)
    return [Deed(firms[manager], Rule.INITIATIVE, tie)]


def dividends(state: State, box: Components, prompt: Note, moves: Sequence[Move]) -> list[Deed]:
    spare = state.balance - survey.conduct(state, box).balance_kept
    fewer = len(cubes.use(state, Favor.REVENUE_FEWER_DIVIDENDS))
    more = len(cubes.use(state, Favor.REVENUE_MORE_DIVIDENDS))
    number = max(1, spare // total_shares(state)) + more - fewer
    move = max((it for it in moves if it.amount <= number), key=lambda it: it.amount)
    return [Deed(move, Rule.FAVOR if more != fewer else Rule.DIVIDENDS)]


def dividend_favors(state: State, meant: Move, moves: Sequence[Move]) -> Iterator[Move]:
    if meant != moves[0]:
        yield Move(Favor.REVENUE_FEWER_DIVIDENDS)
    if meant != moves[-1]:
        yield Move(Favor.REVENUE_MORE_DIVIDENDS)
