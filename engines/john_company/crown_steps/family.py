"""The Crown in the Family phase."""

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.company import vacancies
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards, stops, survey
from engines.john_company.crown.state import Deed
from engines.john_company.crown.vocabulary import Rule
from engines.john_company.names import Action
from engines.john_company.rules import family
from engines.john_company.state import State, Table


def _deed(state: State, box: Components, action: Action, rule: Rule) -> Deed | None:
    """The Crown's deed for a family action. None if it is impossible or too dear."""
    crown = state.seats
    moves = family.action_moves(state, box, crown, [action], main=rule is Rule.FAMILY_ACTION)
    moves = [move for move in moves if move.piece != family.BROKER]
    if not moves or not (action in family.PURCHASES or members_in_supply(state, crown)):
        return None
    if action is Action.ENLIST_WRITER:
        homes = survey.preferring(state.presidencies, lambda home: survey.presides(state, home))
        homes = survey.unstaffed(state) or survey.fewest(
            homes, lambda home: survey.writers(state, home)
        )
        home, tie = ai_cards.by_arrows(state, box, homes)
        return Deed(Move(action, ids.MEMBER, ids.writers(home)), rule, tie)
    if action is Action.SEEK_SHARE:
        prices = box.tracks.stock_exchange
        moves = survey.fewest(moves, lambda move: prices[ids.number_of(move.target)])
    return Deed(moves[-1], rule)


async def _try(table: Table, action: Action, rule: Rule) -> bool:
    deed = _deed(table.state, table.components, action, rule)
    if deed is not None:
        await family.carry_out(table, table.state.seats, stops.adopt(table, deed))
    return deed is not None


async def act(table: Table) -> None:
    state, box = table.state, table.components
    if vacancies(state) >= family.VACANCIES_FOR_A_WRITER:
        await _try(table, Action.ENLIST_WRITER, Rule.FREE_WRITER)
        if survey.unstaffed(state):
            await _try(table, Action.ENLIST_WRITER, Rule.FREE_WRITER)
    law = family.extra_law(state, box)
    extra = None if law is None else box.laws[law].extra_action
    quota = box.crown.actions[state.seats - 1]
    for action in survey.conduct(state, box).actions:
        if not quota:
            break
        if action is extra and await _try(table, action, Rule.EXTRA_ACTION):
            extra = None
        elif await _try(table, action, Rule.FAMILY_ACTION):
            quota -= 1
    if extra is not None:
        await _try(table, extra, Rule.EXTRA_ACTION)
