"""The whole table in sentences, for a screen reader."""

from collections.abc import Iterator, Sequence

from engines.compania.components import Components
from engines.compania.view import AreaView, Crew, CubesView, PlayerView, StackView, View
from engines.compania.wording import describe
from engines.core.wording import counted, listed


def position(view: View, box: Components, names: Sequence[str]) -> Iterator[str]:
    for player in sorted(view.players, key=lambda player: player.seat != view.viewer):
        yield from _player(player, box, names[player.seat])
    if (solo := view.solo) is not None:
        character = box.characters[solo.character]
        yield f"The target is {solo.target}. You have {counted(solo.points, 'solo point')}."
        yield f"{character.name}: {describe.character(character)}"
        for key in solo.tiles_on_offer:
            yield f"On offer, the {box.tiles[key].name}: {describe.tile(box.tiles[key])}"
    for area in view.board:
        yield from _area(area, box, names)
    for investment in view.investments:
        tile = box.investments[investment.tile]
        for level, ability in tile.abilities.items():
            holders = [names[seat] for seat in investment.cubes[level]]
            held = f" Held by {listed(holders)}." if holders else ""
            title = f"{tile.name} {describe.LETTERS[level]}, {ability.price} Kilogold"
            yield f"{title}: {describe.ability(ability)}{held}"
    yield f"Everybody's sponsor is {_sponsor(view.sponsor, box)}"
    yield f"The deck has {counted(view.deck, 'card')}."


def earning(stack: StackView) -> str:
    if stack.used:
        return "It has earned this round."
    return f"It would earn {stack.pays} Kilogold now." if stack.pays else ""


def _player(player: PlayerView, box: Components, name: str) -> Iterator[str]:
    yield (
        f"{name} has {player.kilogold} Kilogold, {describe.goods(player.resources)} in stock, "
        f"{counted(player.dice, 'die|dice')} adding up to at most {player.dice_sum_now}, and "
        f"{counted(player.hand_size, 'card')} in hand."
    )
    offer, plan = player.offer, player.plan
    for key in offer.companies if offer else filter(None, [player.company]):
        yield f"Company {box.companies[key].name}: {describe.company(box.companies[key])}"
    for key in offer.sponsors if offer else filter(None, [player.sponsor]):
        yield f"Private sponsor {_sponsor(key, box)}"
    for kind, dice in (("Dice", plan.dice), ("Subsidiary dice", plan.subsidiary)) if plan else ():
        if dice:
            yield f"{kind}: {listed(f'{face} on space {space}' for space, face in dice)}."
    for stack in player.stacks:
        top, *under = (box.cards[card] for card in stack.cards)
        extended = f", extended with the {listed(card.name for card in under)}" if under else ""
        yield f"Built, the {top.name}{extended}: {describe.building(top)} {earning(stack)}".strip()
    for card in (box.cards[card] for card in (offer.cards if offer else player.hand or ())):
        icon = f", {card.family} icon" if card.family else ""
        cost = describe.goods(card.cost)
        yield f"In hand, the {card.name}{icon}, for {cost}: {describe.building(card)}"


def _area(area: AreaView, box: Components, names: Sequence[str]) -> Iterator[str]:
    if area.tile is not None:
        tile, cubes = box.tiles[area.tile], (cubes_in_words(cubes, names) for cubes in area.cubes)
        yield " ".join((f"Space {area.space}, the {tile.name}: {describe.tile(tile)}", *cubes))


def cubes_in_words(cubes: CubesView, names: Sequence[str]) -> str:
    owner = "Saboteurs" if cubes.seat is None else names[cubes.seat]
    owner += "'s subsidiary" if cubes.crew is Crew.SUBSIDIARY else ""
    heaps = ((cubes.on_gear, "in control"), (cubes.off_gear, "waiting"))
    return f"{owner}: {listed(f'{number} {state}' for number, state in heaps if number)}."


def _sponsor(key: str, box: Components) -> str:
    return f"{box.sponsors[key].name}: {describe.sponsor(box.sponsors[key], box.limits)}"
