"""Colony: how long a game lasts, and how often each card is built and upgraded."""

from collections import Counter
from collections.abc import Iterator

from benchmarks.hook import Hook
from benchmarks.report import Catalogue, Figure
from benchmarks.schedule import Played
from engines.colony.ai.baskets import room_in
from engines.colony.game import GAME
from engines.colony.ids import kind_of
from engines.colony.layout import CardType, Group
from engines.colony.vocabulary import Happened

BOX = GAME.components
STARTING = BOX.of_group(Group.STARTING)
UPGRADES = (Happened.UPGRADED, Happened.UPGRADED_FREE)


def cards_in(played: Played, *kinds: Happened) -> Counter[tuple[int | None, str]]:
    """The number of such events for each seat and kind of card."""
    events = (event for event in played.events if event.kind in kinds)
    return Counter((event.seat, kind_of(str(event.facts["card"]))) for event in events)


def figures(played: Played) -> Iterator[Figure]:
    """A card's figures count only the games that had its stack."""
    yield "A game", "turns a player", played.state.round
    for kind in (Happened.OFFERED, Happened.TRADED, Happened.ATTACKED, Happened.DISCARDED):
        yield "A game", kind, sum(event.kind == kind for event in played.events)
    built, upgraded = cards_in(played, Happened.BUILT), cards_in(played, *UPGRADES)
    for seat in played.seats:
        for card in played.state.stacks:
            yield "Copies built by a player", BOX.cards[card].name, built[seat, card]
            if built[seat, card]:
                yield "Wins of those who built it", BOX.cards[card].name, played.win(seat)
        for card in (*played.state.stacks, *STARTING):
            yield "Copies upgraded by a player", BOX.cards[card].name, upgraded[seat, card]


def catalogue(played: Played) -> Catalogue:
    return {
        "cards": [f"build {card}" for card in played.state.stacks],
        "upgrades": [f"upgrade {card}" for card in (*played.state.stacks, *STARTING)],
    }


def used(played: Played) -> Iterator[str]:
    yield from (f"build {card}" for _, card in cards_in(played, Happened.BUILT))
    yield from (f"upgrade {card}" for _, card in cards_in(played, *UPGRADES))


def habits(played: Played, seat: int) -> dict[str, float]:
    own = [event for event in played.events if event.seat == seat]
    cards = (kind_of(str(it.facts["card"])) for it in own if it.kind == Happened.BUILT)
    built = [BOX.cards[kind] for kind in cards]
    types, deeds = Counter(it.type for it in built), Counter(event.kind for event in own)
    return {
        "Production": types[CardType.PRODUCTION],
        "Shelters": sum(bool(design.basic.chart) for design in built),
        "Upgrades": sum(deeds[kind] for kind in UPGRADES),
        "Discards": deeds[Happened.DISCARDED],
        "Attack": types[CardType.ATTACK],
        "Exchange, Trade": types[CardType.EXCHANGE] + types[CardType.TRADE],
        "Room": room_in(played.state.players[seat].cards, BOX),
        "Thefts": deeds[Happened.STOLE] + deeds[Happened.SWINDLED],
        "Trades": deeds[Happened.TRADED],
    }


HOOK = Hook(figures, catalogue, used, habits=habits)
