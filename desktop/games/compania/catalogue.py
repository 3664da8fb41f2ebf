"""The face of each component in the box, and what hovering over it tells."""

from collections.abc import Iterator

from desktop.games.compania import formulas
from desktop.games.compania.faces.board import AreaTile
from desktop.games.compania.faces.cards import BuildingCard, StackSummary
from desktop.games.compania.faces.investment import LETTERS, InvestmentTile, Offer
from desktop.games.compania.faces.patrons import Medallion, PatronCard
from desktop.table import art
from desktop.table.formula import Formula
from desktop.table.layout import Detail
from desktop.table.presenter import Specimen, stand_in_note
from engines.compania.components import Building, Components, Investment, Level
from engines.compania.effects import Bonus, Count, Trigger
from engines.compania.layout import Phase
from engines.compania.view import StackView
from engines.compania.wording import describe, phrases
from engines.compania.wording.position import earning
from engines.core.wording import listed

NO_PICTURE = "compania/airship"


def tile_art(key: str) -> str:
    return art.or_else(f"compania/tiles/{key}", NO_PICTURE)


def card_art(box: Components, card: str) -> str:
    return art.or_else(f"compania/buildings/{box.kinds[card]}", NO_PICTURE)


def tile(box: Components, key: str, space: str = "") -> tuple[AreaTile, Detail]:
    tile = box.tiles[key]
    face = AreaTile(tile.name, tile_art(key), formulas.effect(tile.action), space)
    return face, Detail(tile.name, describe.tile(tile), face, stand_in_note(tile))


def card(box: Components, card: str) -> tuple[BuildingCard, Detail]:
    building = box.cards[card]
    face = BuildingCard(
        building.name,
        card_art(box, card),
        building.frame,
        _family(building),
        cost=formulas.all_of(building.cost, most_icons=5),
        action=formulas.revenue(building, formulas.running_cost(building), building.main),
        strip=formulas.extension(building),
    )
    text = f"Costs {describe.goods(building.cost)}. {describe.building(building)}"
    return face, Detail(building.name, text, face, stand_in_note(building))


def stack(box: Components, stack: StackView) -> tuple[StackSummary, Detail]:
    top, *under = (box.cards[card] for card in stack.cards)
    whole, _ = card(box, stack.cards[0])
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


def investment(box: Components, key: str) -> InvestmentTile:
    tile = box.investments[key]
    offers = tuple(
        Offer(level, formulas.effect(ability.effect), ability.price)
        for level, ability in tile.abilities.items()
    )
    return InvestmentTile(tile.name, _occasion(tile), tile.phase, tile.repeatable, offers)


def abilities(box: Components, key: str) -> Detail:
    tile = box.investments[key]
    lines = (f"{LETTERS[level]}: {describe.ability(a)}" for level, a in tile.abilities.items())
    note = stand_in_note(tile, *tile.abilities.values())
    return Detail(tile.name, "\n".join(lines), investment(box, key), note)


def ability(box: Components, key: str, level: Level) -> Detail:
    tile = box.investments[key]
    ability = tile.abilities[level]
    text = f"{describe.ability(ability)} Costs {ability.price} Kilogold."
    title = f"{tile.name} {LETTERS[level]}"
    return Detail(title, text, investment(box, key), stand_in_note(ability))


def sponsor(box: Components, key: str, pays: int | None = None) -> tuple[PatronCard, Detail]:
    sponsor = box.sponsors[key]
    face = PatronCard("Sponsor", Medallion(sponsor.name, True), formulas.sponsor(sponsor))
    text = describe.sponsor(sponsor, box.limits)
    if pays is not None:
        text += f" As things stand: {pays}."
    return face, Detail(sponsor.name, text, face, stand_in_note(sponsor))


def company(box: Components, key: str) -> tuple[PatronCard, Detail]:
    company = box.companies[key]
    formula = tuple(token for effect in company.effects for token in formulas.effect(effect))
    start = formulas.all_of(company.start)
    face = PatronCard("Company", Medallion(company.name, False), formula, start)
    return face, Detail(company.name, describe.company(company), face, stand_in_note(company))


def character(box: Components, key: str) -> tuple[PatronCard, Detail]:
    character = box.characters[key]
    formula = (str(character.points), formulas.ARROW, *formulas.effect(character.effect))
    face = PatronCard("Character", Medallion(character.name, True), formula)
    text = describe.character(character)
    return face, Detail(character.name, text, face, stand_in_note(character))


def gallery(box: Components) -> Iterator[Specimen]:
    for key in box.tiles:
        yield Specimen(f"tiles.{key}", tile(box, key)[1])
    for kind, one_of_its_cards in {kind: id for id, kind in box.kinds.items()}.items():
        yield Specimen(f"buildings.{kind}", card(box, one_of_its_cards)[1])
    for key in box.investments:
        yield Specimen(f"investments.{key}", abilities(box, key))
    for key in box.sponsors:
        yield Specimen(f"sponsors.{key}", sponsor(box, key)[1])
    for key in box.companies:
        yield Specimen(f"companies.{key}", company(box, key)[1])
    for key in box.characters:
        yield Specimen(f"characters.{key}", character(box, key)[1])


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
