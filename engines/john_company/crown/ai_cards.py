"""The AI cards: the climate, and the ties that they and the Player Button break."""

from collections.abc import Collection, Iterable
from math import comb

from engines.core.chance import Chance
from engines.john_company.common.company import expectations, is_deregulated
from engines.john_company.common.holdings import afloat, total_shares
from engines.john_company.common.india import controlled
from engines.john_company.components import Components
from engines.john_company.crown import survey
from engines.john_company.crown.components import AiCard
from engines.john_company.crown.state import Crown
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.vocabulary import Climate, CrownEvent, Measure, Tie
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.state import State, Table

CLIMATES = list(Climate)
FACES = 6
HIGHEST_LOW_FACE = 2


def face(state: State, box: Components) -> AiCard:
    return box.crown.cards[crown_of(state).card or 0]


def arrows(state: State, box: Components) -> list[str]:
    """The Presidencies, from the first choice to the last."""
    listed = box.crown.cards[crown_of(state).back].back.presidencies
    return list(dict.fromkeys([*(listed[at] for at in face(state, box).arrows), *listed]))


def is_clockwise(state: State, box: Components) -> bool:
    return box.crown.cards[crown_of(state).back].back.clockwise[face(state, box).finger]


def by_arrows(state: State, box: Components, homes: Collection[str]) -> tuple[str, Tie | None]:
    return min(homes, key=arrows(state, box).index), Tie.ARROWS if len(set(homes)) > 1 else None


def by_strip(state: State, box: Components, regions: Collection[str]) -> tuple[str, Tie | None]:
    first = min(regions, key=face(state, box).regions.index)
    return first, Tie.STRIP if len(set(regions)) > 1 else None


def by_button(state: State, players: Iterable[int]) -> tuple[int, Tie | None]:
    """Pick one of the players. Between both it is the holder of the Button, which then passes."""
    crown, (first, *others) = crown_of(state), set(players)
    if not others:
        return first, None
    crown.button = 1 - crown.button
    return 1 - crown.button, Tie.BUTTON


def own_first(state: State, families: Collection[int]) -> tuple[int, Tie | None]:
    return (state.seats, None) if state.seats in families else by_button(state, families)


def reading(state: State, box: Components, measure: Measure) -> int:
    homes = state.presidencies
    match measure:
        case Measure.EXPECTATIONS:
            return expectations(state, box)
        case Measure.CONQUERING_PRESIDENCIES:
            return sum(bool(controlled(state, home)) for home in homes)
        case Measure.DEBT:
            return state.debt
        case Measure.BUSY_SEAS:
            return sum(survey.ships(state, box, home) > 1 for home in homes)
        case Measure.SHARES:
            return total_shares(state)
        case Measure.TREASURY:
            return state.families[state.seats].cash
        case Measure.STAFFED_PRESIDENCIES:
            return sum(survey.writers(state, home) > 1 for home in homes)
        case Measure.COMMANDERS:
            return sum(survey.commands(state, home) for home in homes)
        case Measure.FITTED_SHIPS:
            return len(afloat(state) & box.ship_names.keys())


def climate_by(state: State, box: Components, card: AiCard) -> Climate:
    value = reading(state, box, card.measure)
    band = next((it for it in reversed(card.chart) if value >= it.least), card.chart[0])
    return band.deregulated if band.deregulated and is_deregulated(state) else band.climate


def show_back(crown: Crown, box: Components, chance: Chance) -> None:
    backs = [card.back for card in box.crown.cards]
    crown.deck = crown.deck or list(range(len(backs)))
    crown.back = backs.index(backs[chance.pick(crown.deck)])


def turn_up(table: Table) -> None:
    state, box, crown = table.state, table.components, crown_of(table.state)
    cards = box.crown.cards
    crown.card = table.chance.pick(
        [it for it in crown.deck if cards[it].back == cards[crown.back].back]
    )
    crown.deck.remove(crown.card)
    show_back(crown, box, table.chance)
    card = cards[crown.card]
    crown.climate = climate_by(state, box, card)
    table.tell(
        CrownEvent.AI_CARD,
        card=crown.card,
        measure=card.measure,
        value=reading(state, box, card.measure),
        climate=crown.climate,
    )


def _shifted(before: Climate, standing: int, low: int, high: int) -> Climate:
    """Shift the climate step by step. Each stops at the track's end, so steps need not cancel."""
    at = min(CLIMATES.index(before) + (low >= standing) + (low > standing), len(CLIMATES) - 1)
    return CLIMATES[max(at - (high <= standing) - (high < standing), 0)]


def _foretell_climate(table: Table, dice: int) -> None:
    before, ways = crown_of(table.state).climate, dict.fromkeys(Climate, 0)
    for low in range(dice + 1):
        rolls = comb(dice, low) * HIGHEST_LOW_FACE**low * (FACES - HIGHEST_LOW_FACE) ** (dice - low)
        ways[_shifted(before, table.state.standing, low, dice - low)] += rolls
    table.foretell(Foretold.CLIMATE, chances=tuple(ways.values()))


def shift_climate(table: Table) -> None:
    crown, standing = crown_of(table.state), table.state.standing
    dice = table.components.crown.shift_dice
    if table.is_previewed:
        _foretell_climate(table, dice)
    faces = tuple(table.chance.roll() for _ in range(dice))
    low, before = sum(face <= HIGHEST_LOW_FACE for face in faces), crown.climate
    crown.climate = _shifted(before, standing, low, dice - low)
    table.tell(
        CrownEvent.CLIMATE_SHIFTED,
        faces=faces,
        standing=standing,
        before=before,
        climate=crown.climate,
    )
