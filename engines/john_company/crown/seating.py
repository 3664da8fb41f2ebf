"""Adding the Crown's family, and its promise cubes, to a new game."""

from engines.core.chance import Chance
from engines.john_company.components import Components
from engines.john_company.crown import ai_cards
from engines.john_company.crown.state import Crown
from engines.john_company.crown.vocabulary import Level
from engines.john_company.state import Family, State


def join(state: State, box: Components, level: Level, chance: Chance) -> None:
    each, family = box.crown.levels[level].cubes[state.seats - 1], state.seats
    cubes = [each] * state.seats + [box.crown.cubes - each * state.seats]
    state.crown = Crown(family, level, cubes)
    state.families.append(Family(members=box.crown.family_members))
    state.seating.append(family)
    ai_cards.show_back(state.crown, box, chance)
