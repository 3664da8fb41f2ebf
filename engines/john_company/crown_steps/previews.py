"""What a move would cost or earn in cubes, worked out from a view's board before it is made."""

from collections.abc import Iterator

from msgspec import Struct

from engines.core.events import Note
from engines.core.moves import Move
from engines.john_company import ids, names
from engines.john_company.common import routes
from engines.john_company.common.company import acting
from engines.john_company.common.holdings import is_crown
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.components import Components
from engines.john_company.crown import cubes, election, exchanges, rewards
from engines.john_company.crown.consents import NEPOTISM
from engines.john_company.crown.state import Offer
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.firms import dividends
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.rules.india import armies
from engines.john_company.rules.offices import director, hiring, trade
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb


class Cubes(Struct, frozen=True):
    favors: tuple[Favor, ...]
    cubes: int
    """What the family gains, or below 0 pays."""
    certain: bool
    """Whether the cubes are sure, and do not hang on a roll or on what follows."""


def board_offers(board: State, box: Components, family: int) -> list[Offer]:
    """The favors of the Crown's family board, even while it is closed or they are too dear."""
    return cubes.offers(board, box, family, exchanges.board_favors(board, box, family))


def cubes_for(board: State, box: Components, family: int, prompt: Note, move: Move) -> Cubes | None:
    """The cubes that a move or an aside would earn or cost. None if no cube depends on it."""
    if board.crown is None or prompt.facts.get("for_crown"):
        return None
    if move.verb in cubes.FAVORS:
        offers = cubes.offers(board, box, family, [move])
        return Cubes((Favor(move.verb),), offers[0].cubes, True) if offers else None
    sure = [*rewards.for_move(board, box, prompt, move), *_sure(board, box, family, move)]
    favors = sure or list(_hoped_for(board, box, prompt, move))
    favors = [favor for favor in favors if cubes.price(board, box, favor)]
    total = sum(cubes.price(board, box, favor) or 0 for favor in favors)
    if not (total := cubes.within_means(board, family, total)):
        return None
    return Cubes(tuple(dict.fromkeys(favors)), total, bool(sure))


def _sure(board: State, box: Components, family: int, move: Move) -> Iterator[Favor]:
    crown = board.seats
    if move.verb == Verb.SUPPORT and move.target == ids.family(crown):
        if election.controller(board) == family:
            yield Favor.HIRING_ELECT_CROWN
    elif move.verb == Verb.FILL and move.piece == ids.writer(board.task.subject, crown):
        yield Favor.TRADE_CROWN_WRITERS
    elif move.verb == FirmVerb.DECLARE and (firm := board.firms.get(family)) is not None:
        if not dividends.shortfall(firm, move.amount):
            times = dividends.crown_reward(board, firm, dividends.in_full(firm, move.amount))
            yield from [Favor.REVENUE_FIRM_DIVIDEND] * times
    elif move == trade.FILL_ALL:
        yield from _crown_writers(board, box, family, acting(board).regions)


def _crown_writers(board: State, box: Components, family: int, regions: list[str]) -> list[Favor]:
    home = board.task.subject
    route = routes.best_routes(board, box, home).get(tuple(regions), ())
    placed = routes.writers_in_turn(board, home, family)[: len(route)]
    return [Favor.TRADE_CROWN_WRITERS] * placed.count(board.seats)


def _hoped_for(board: State, box: Components, prompt: Note, move: Move) -> Iterator[Favor]:
    favor, home = None, board.task.subject
    if prompt.kind in NEPOTISM and move.verb == Verb.YES and prompt.facts["asker"] == board.seats:
        favor = rewards.for_nepotism(board, _rivals(board, str(prompt.facts["subject"])))
    elif move.verb == Verb.DEPLOY:
        officers = board.presidencies[home].officers
        favor = rewards.for_deploy(board, home, ids.name_of(move.target), officers)
    elif move.verb == Verb.ROLL:
        officers = armies.officers_among(acting(board).troops)
        favor = rewards.for_deploy(board, home, str(acting(board).target), officers)
    elif move.verb == Verb.TRADE:
        president = board.offices[names.president_of(home)].holder or 0
        yield from _crown_writers(board, box, president, ids.each_of(move.piece))
    elif prompt.kind == Prompt.DIRECT and move.verb in (Verb.TRANSFER, Verb.FINISH):
        table = Rehearsal(board, box)
        if move.verb == Verb.TRANSFER:
            director.transfer(table, 0, move)
        favor = Favor.DIRECTOR_BALANCED if rewards.is_balanced(table.state, box) else None
    if favor is not None:
        yield favor


def _rivals(board: State, subject: str) -> list[int]:
    name = ids.name_of(subject)
    if name in board.presidencies:
        pool = {*board.presidencies[name].officers, board.presidencies[name].commander}
    else:
        pool = {*hiring.families_in_pool(board, name)}
    return [it for it in pool if it is not None and not is_crown(board, it)]
