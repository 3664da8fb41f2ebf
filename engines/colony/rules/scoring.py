"""Victory points."""

from collections.abc import Sequence

from engines.colony.abilities import CountStored, CountUpgrades, Scoring, Track
from engines.colony.components import Components
from engines.colony.dice import tally
from engines.colony.state import Card, Player
from engines.colony.vocabulary import Account


def card_points(cards: Sequence[Card], stored: Sequence[str], box: Components) -> list[int]:
    """What each card adds to the score. Each Shelter adds its own step up the chart."""
    points = []
    copies: dict[tuple[str, bool], int] = {}
    for card in cards:
        side = box.cards[card.kind].side(card.upgraded)
        worth, ability = side.points, side.ability
        if side.chart:
            before = copies.get((card.kind, card.upgraded), 0)
            copies[card.kind, card.upgraded] = before + 1
            worth += side.points_for(before + 1) - side.points_for(before)
        if type(ability) is Track:
            worth += card.tracker
        elif type(ability) is CountUpgrades:
            worth += sum(other.upgraded for other in cards) // ability.per
        elif type(ability) is CountStored and not card.fresh:
            worth += stockpile_points(ability, stored)
        points.append(worth)
    return points


def stockpile_points(ability: CountStored, stored: Sequence[str]) -> int:
    heaps = tally(stored) if ability.matching else [len(stored)]
    return sum(heap // ability.per for heap in heaps)


def total(player: Player, box: Components) -> int:
    return sum(card_points(player.cards, player.stockpiled, box))


def score_sheet(cards: Sequence[Card], stored: Sequence[str], box: Components) -> dict[str, int]:
    sheet: dict[str, int] = dict.fromkeys(Account, 0)
    for card, worth in zip(cards, card_points(cards, stored, box), strict=True):
        side = box.cards[card.kind].side(card.upgraded)
        if side.chart:
            sheet[Account.SHELTERS] += worth
        elif isinstance(side.ability, Scoring):
            sheet[Account.PARAGONS] += worth
        else:
            sheet[Account.CARDS] += worth
    return sheet
