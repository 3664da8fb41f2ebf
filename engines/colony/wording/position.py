"""The whole table in sentences, for a screen reader."""

from collections.abc import Iterator, Sequence

from engines.colony.abilities import Guard
from engines.colony.components import Components
from engines.colony.ids import kind_of
from engines.colony.state import Offer
from engines.colony.view import CardView, PlayerView, View
from engines.colony.wording import describe
from engines.core.wording import counted, listed


def position(view: View, box: Components, names: Sequence[str]) -> Iterator[str]:
    if view.round and view.ending is None:
        yield f"It is {names[view.active]}'s turn."
    if view.target is not None:
        yield f"The first to end a turn on {view.target} VP wins."
    if (supply := view.supply) is not None:
        yield (
            f"The supply has {supply.stable} stable and {supply.unstable} unstable dice, "
            f"and {supply.boxed} have left the game."
        )
    if view.draft:
        yield f"Scavenged and not yet taken: {describe.dice(view.draft)}."
    if view.focus is not None and view.laid:
        yield f"Laid on the {box.cards[kind_of(view.focus)].name}: {describe.dice(view.laid)}."
    if view.offer is not None:
        yield from _offer(view.offer, names)
    for step in range(len(view.players)):
        seat = (view.active + step) % len(view.players)
        yield from _player(view.players[seat], box, names[seat], names)
    for kind, left in view.stacks.items():
        design = box.cards[kind]
        worth = f" and {design.basic.points} VP" if design.basic.points else ""
        terms = f"{left} left{worth}, for {describe.price(design.cost)}" if left else "sold out"
        yield f"In the market, the {design.name}, {terms}: {describe.card(design)}"


def _offer(offer: Offer, names: Sequence[str]) -> Iterator[str]:
    for seat, dice in ((offer.maker, offer.gives), (offer.other, offer.takes)):
        if seat is not None and dice:
            yield f"In the deal on the table, {names[seat]} gives {describe.dice(dice)}."


def _player(player: PlayerView, box: Components, name: str, names: Sequence[str]) -> Iterator[str]:
    yield f"{name} is on {player.score} VP and has {counted(player.chipis, 'CHIPI')}."
    if player.dice:
        yield f"In the play area: {describe.dice(player.dice)}."
    if player.capacity:
        stored = describe.dice(player.warehouse) if player.warehouse else "nothing"
        yield f"In the Warehouse, which holds {player.capacity}: {stored}."
    if player.guard is not Guard.NONE:
        yield f"A trade wards off {describe.GUARDS[player.guard]} until their next turn."
    if player.muted:
        yield f"They hear no offers from {listed(names[seat] for seat in player.muted)}."
    for card in player.cards:
        yield _card(card, box)


def _card(card: CardView, box: Components) -> str:
    design = box.cards[card.kind]
    facts = [describe.name(design, card.upgraded), f"{card.points} VP"]
    if card.fresh or card.used:
        facts.append("built this turn" if card.fresh else "used")
    if card.tracker:
        facts.append(f"tracker at {card.tracker}")
    if card.dice:
        facts.append(f"holding {describe.dice(card.dice)}")
    return f"{', '.join(facts)}: {describe.card(design, card.upgraded)}"
