"""The face of each component in the box, and what hovering over it tells."""

from collections.abc import Iterator

from desktop.games.compania import formulas
from desktop.games.compania.faces.board import AreaTile
from desktop.games.compania.faces.cards import BuildingCard, StackSummary
from desktop.games.compania.faces.investment import InvestmentTile, Offer
from desktop.games.compania.faces.patrons import Medallion, PatronCard
from desktop.table.layout import Detail
from desktop.table.paint import art
from desktop.table.paint.formula import Formula
from desktop.table.presenter import GalleryItem, stand_in_note
from engines.compania.components import Building, Components, Investment, Level
from engines.compania.effects import Bonus, Count, Trigger
from engines.compania.layout import Phase
from engines.compania.view import StackView
from engines.compania.wording import describe, phrases
from engines.compania.wording.describe import LETTERS
from engines.compania.wording.position import earning
from engines.core.wording import listed

NO_PICTURE = "compania/airship"


def tile_art(key: str) -> str:
    return art.or_else(f"compania/tiles/{key}", NO_PICTURE)


def card_art(components: Components, card: str) -> str:
    return art.or_else(f"compania/buildings/{components.kinds[card]}", NO_PICTURE)


def tile(components: Components, key: str, space: str = "") -> tuple[AreaTile, Detail]:
    tile = components.tiles[key]
    face = AreaTile(tile.name, tile_art(key), formulas.effect(tile.action), space)
    return face, Detail(tile.name, describe.tile(tile), face, stand_in_note(tile))


def card(components: Components, card: str) -> tuple[BuildingCard, Detail]:
    building = components.cards[card]
    face = BuildingCard(
        building.name,
        card_art(components, card),
        building.frame,
        _family(building),
        cost=formulas.all_of(building.cost, most_icons=5),
        action=formulas.revenue(building, formulas.running_cost(building), building.main),
        strip=formulas.extension(building),
    )
    text = f"Costs {describe.goods(building.cost)}. {describe.building(building)}"
    return face, Detail(building.name, text, face, stand_in_note(building))


def stack(components: Components, stack: StackView) -> tuple[StackSummary, Detail]:
    top, *under = (components.cards[card] for card in stack.cards)
    whole, _ = card(components, stack.cards[0])
    cost = formulas.either(formulas.all_of(cost) for cost in stack.costs if cost)
    action = formulas.revenue(top, cost, stack.rate)
    if stack.yields:
        action += ("+", *formulas.all_of(stack.yields))
    extensions: Formula = (str(len(under)), *formulas.COUNTS[Count.EXTENSIONS]) if under else ()
    summary = StackSummary(top.name, whole.art, top.frame, whole.family, (), action, extensions)
    lines = [describe.building(top)]
    if under:
        lines.append(f"Extended with the {listed(card.name for card in under)}.")
    if now := earning(stack):
        lines.append(now)
    face = summary if under else whole
    return summary, Detail(top.name, "\n".join(lines), face, stand_in_note(top, *under))


def investment(components: Components, key: str) -> InvestmentTile:
    tile = components.investments[key]
    offers = tuple(
        Offer(level, formulas.effect(ability.effect), ability.price)
        for level, ability in tile.abilities.items()
    )
    return InvestmentTile(tile.name, _occasion(tile), tile.phase, tile.repeatable, offers)


def abilities(components: Components, key: str) -> Detail:
    tile = components.investments[key]
    lines = (f"{LETTERS[level]}: {describe.ability(a)}" for level, a in tile.abilities.items())
    note = stand_in_note(tile, *tile.abilities.values())
    return Detail(tile.name, "\n".join(lines), investment(components, key), note)


def ability(components: Components, key: str, level: Level) -> Detail:
    tile = components.investments[key]
    ability = tile.abilities[level]
    text = f"{describe.ability(ability)} Costs {ability.price} Kilogold."
    title = f"{tile.name} {LETTERS[level]}"
    return Detail(title, text, investment(components, key), stand_in_note(ability))


def sponsor(components: Components, key: str, pays: int | None = None) -> tuple[PatronCard, Detail]:
    sponsor = components.sponsors[key]
    face = PatronCard("Sponsor", Medallion(sponsor.name, True), formulas.sponsor(sponsor))
    text = describe.sponsor(sponsor, components.limits)
    if pays is not None:
        text += f" As things stand: {pays}."
    return face, Detail(sponsor.name, text, face, stand_in_note(sponsor))


def company(components: Components, key: str) -> tuple[PatronCard, Detail]:
    company = components.companies[key]
    formula = tuple(token for effect in company.effects for token in formulas.effect(effect))
    start = formulas.all_of(company.start)
    face = PatronCard("Company", Medallion(company.name, False), formula, start)
    return face, Detail(company.name, describe.company(company), face, stand_in_note(company))


def character(components: Components, key: str) -> tuple[PatronCard, Detail]:
    character = components.characters[key]
    formula = (str(character.points), formulas.ARROW, *formulas.effect(character.effect))
    face = PatronCard("Character", Medallion(character.name, True), formula)
    text = describe.character(character)
    return face, Detail(character.name, text, face, stand_in_note(character))


def gallery(components: Components) -> Iterator[GalleryItem]:
    for key in components.tiles:
        yield GalleryItem(f"tiles.{key}", tile(components, key)[1])
    for kind, one_of_its_cards in {kind: id for id, kind in components.kinds.items()}.items():
        yield GalleryItem(f"buildings.{kind}", card(components, one_of_its_cards)[1])
    for key in components.investments:
        yield GalleryItem(f"investments.{key}", abilities(components, key))
    for key in components.sponsors:
        yield GalleryItem(f"sponsors.{key}", sponsor(components, key)[1])
    for key in components.companies:
        yield GalleryItem(f"companies.{key}", company(components, key)[1])
    for key in components.characters:
        yield GalleryItem(f"characters.{key}", character(components, key)[1])


def _family(building: Building) -> str:
    if building.extension_only:
        return f"compania/icons/{'area' if building.frame == 'area' else 'transaction'}_card"
    return f"compania/icons/family_{building.family}" if building.family else ""


def _occasion(tile: Investment) -> str:
    """What its three abilities have in common."""
    effects = [ability.effect for ability in tile.abilities.values()]
    if all(isinstance(effect, Bonus) for effect in effects):
        return "With sole control, gain extra"
    triggers = [effect for effect in effects if isinstance(effect, Trigger)]
    if tile.phase is Phase.PLANNING and all(
        trigger.only_if and trigger.only_if.count is Count.ROLL for trigger in triggers
    ):
        return "Roll a die before you plan"
    occasions = set(map(describe.occasion, triggers))
    if len(occasions) == 1:
        return occasions.pop()
    return f"In the {phrases.PHASES[tile.phase]} Phase"
