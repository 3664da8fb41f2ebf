"""Whether a family could still turn a vote that is going against its score."""

from contextlib import closing, suppress
from typing import NamedTuple

from engines.core.chance import Chance
from engines.core.forecast import totals_of
from engines.core.game import Game
from engines.core.table import Table
from engines.john_company.common.holdings import knows
from engines.john_company.components import Components
from engines.john_company.foresight.forecast import forecast
from engines.john_company.rules.parliament import meeting, special_session, voting
from engines.john_company.state import State, copy_of
from engines.john_company.vocabulary import Verb


class Turning(NamedTuple):
    passes: bool
    """Whether the law passes as the vote stands."""
    votes: int
    cost: int
    """The price of the votes that the family's enterprises cannot supply."""
    points: int
    """How much better the other result is for the family, in the ending that it helps most."""


def turning(
    game: Game[State, Components], board: State, box: Components, family: int
) -> Turning | None:
    support = voting.before_the_house(board).support
    passes = support >= 0
    side, votes = (Verb.VOTE_AGAINST, support + 1) if passes else (Verb.VOTE_FOR, -support)
    bought = max(0, votes - sum(voting.voting_cards(board, box, family).values()))
    cost = bought * voting.price_of_a_vote(board, box)
    if voting.why_not_side(board, family, side) or cost > board.families[family].cash:
        return None
    turned = copy_of(board)
    voting.before_the_house(turned).support = -1 if passes else 0
    stands, other = (_totals(game, it, box, family) for it in (copy_of(board), turned))
    # Where the verdict fails the Company, that one ending stands against both of the other's.
    gains = [
        other.get(fate, min(other.values())) - stands.get(fate, min(stands.values()))
        for fate in stands | other
    ]
    return Turning(passes, votes, cost, max(gains)) if max(gains) > 0 else None


class _LeftToChance(Exception):
    pass


class _NoChance(Chance):
    def below(self, bound: int) -> int:
        raise _LeftToChance


def _totals(
    game: Game[State, Components], state: State, box: Components, family: int
) -> dict[str, int]:
    """The family's forecast once the verdict is carried out, up to a question or a roll."""
    resolve = special_session.close_session if voting.is_special_session(state) else meeting.resolve
    step = resolve(Table(game, box, state, _NoChance(0)))
    with closing(step), suppress(StopIteration, _LeftToChance):
        step.send(None)
    # A shared screen's board lacks the faces of the family's own blackmail.
    is_shown = all(it.card for it in state.secrets if knows(state, it, family))
    cases = forecast(state, box, family if is_shown else None).cases
    return {fate: totals_of(sheets)[family] for fate, sheets in cases.items()}
