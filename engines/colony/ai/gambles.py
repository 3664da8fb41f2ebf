"""The exact odds of winning in this turn by one roll: a discard's, a reroll's or a tracker's."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf
from time import monotonic
from typing import NamedTuple

from engines.colony import abilities as a
from engines.colony import odds
from engines.colony.ai.baskets import Basket
from engines.colony.ai.colony import arrival
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.victory import Finish
from engines.colony.dice import FACES, HIGHEST, STABLE, UNSTABLE, Dice, is_stable, without
from engines.colony.exchanges import Step
from engines.colony.rules import building
from engines.colony.state import Card
from engines.colony.vocabulary import Verb
from engines.core.moves import Move

MOST_REROLLED = 3
MOST_SALVAGED = 8
"""The dice of a discard that are counted. With more, its odds are at least those given."""
CARDS_TRIED = 3
"""The most cards whose discard is worked out."""


class Gamble(NamedTuple):
    odds: float
    steps: Sequence[Step]
    """Up to the roll."""


def gambles(outlook: Outlook, moves: Sequence[Move], deadline: float = inf) -> list[Gamble]:
    """The rolls that might win, the likeliest first. Only wins found by the deadline count."""
    if outlook.state.solo:
        return []
    found = (
        *_discards(outlook, moves, deadline),
        *_rerolls(outlook, moves, deadline),
        *_trackers(outlook),
    )
    return sorted((gamble for gamble in found if gamble.odds), key=lambda gamble: -gamble.odds)


class Roll:
    """The chance that dice which are still to be rolled complete a win."""

    def __init__(self, finish: Finish, deadline: float) -> None:
        self.finish, self._deadline = finish, deadline
        self._known: dict[tuple[Dice, tuple[bool, ...]], float] = {}

    def odds(self, dice: Sequence[str], stable: tuple[bool, ...]) -> float:
        """`stable` says of each die to come whether it is."""
        return self._odds(tuple(sorted(dice)), stable, self.finish.baskets)

    def _odds(self, dice: Dice, stable: tuple[bool, ...], baskets: Sequence[Basket]) -> float:
        if (known := self._known.get((dice, stable))) is not None:
            return known
        if monotonic() > self._deadline:
            return 0.0
        hoped, held = self.finish.means(dice, len(stable)), self.finish.means(dice)
        baskets = [it for it in baskets if hoped.with_gift(it.gifts).may_meet(it.price)]
        near = [it for it in baskets if held.with_gift(it.gifts).may_meet(it.price)]
        if self.finish.steps(dice, near) is not None:
            chance = 1.0
        elif baskets and stable:
            faces = (STABLE if stable[0] else UNSTABLE).values()
            rolls = (tuple(sorted((*dice, die))) for die in faces)
            chance = sum(self._odds(rolled, stable[1:], baskets) for rolled in rolls) / HIGHEST
        else:
            chance = 0.0
        self._known[dice, stable] = chance
        return chance


def _discards(outlook: Outlook, moves: Sequence[Move], deadline: float) -> Iterator[Gamble]:
    """Those of the cards that are worth the fewest points, and least missed."""
    state, colony, dice = outlook.state, outlook.colony, outlook.player.dice
    number = min(MOST_SALVAGED, building.deficit(state, outlook.seat))
    discards = [move for move in moves if move.verb == Verb.DISCARD]
    discards.sort(key=lambda move: (-colony.after(move).points, -colony.gain(move)))
    for move in discards[:CARDS_TRIED]:
        cards = [card for card in outlook.player.cards if card.id != move.piece]
        finish = Finish(state, outlook.box, cards, dice, number)
        yield Gamble(Roll(finish, deadline).odds(dice, (True,) * number), [Step(move)])


def _rerolls(outlook: Outlook, moves: Sequence[Move], deadline: float) -> Iterator[Gamble]:
    player = outlook.player
    for card, ability in player.able_to(a.Reroll, outlook.box):
        if (move := Move(Verb.USE, card.id)) not in moves:
            continue
        most = min(ability.dice or MOST_REROLLED, MOST_REROLLED, len(player.dice))
        roll = Roll(Finish(outlook.state, outlook.box, player.cards, player.dice, most), deadline)
        if roll.finish.baskets:
            sizes = range(1, most + 1)
            lots = {lot: None for n in sizes for lot in combinations(sorted(player.dice), n)}
            chances = {
                lot: roll.odds(without(player.dice, lot), tuple(map(is_stable, lot)))
                for lot in lots
            }
            best = max(chances, key=chances.__getitem__)
            yield Gamble(chances[best], [Step(move, best)])


def _trackers(outlook: Outlook) -> Iterator[Gamble]:
    """The purchases that win if a Prize Safe's roll is high enough."""
    player, box = outlook.player, outlook.box
    for least in reversed(FACES[1:]):
        finish = Finish(outlook.state, box, player.cards, player.dice, roll=least)
        if (steps := finish.steps(player.dice)) is None:
            return
        chance = 1.0
        for action in (it.action for it in steps if it.action.verb in (Verb.BUILD, Verb.UPGRADE)):
            card = player.card(action.piece) or Card(action.piece, action.piece)
            if isinstance(roll := arrival(card, action, box), a.RollTracker):
                kept = odds.of_kept(roll.dice, roll.keep)
                chance *= sum(kept[face].ways / kept[face].outcomes for face in FACES[least - 1 :])
        yield Gamble(chance, steps)
