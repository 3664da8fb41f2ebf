"""The face of each component in the box, and what hovering over it tells."""

from collections.abc import Iterator

from desktop.games.compania import formulas
from desktop.games.compania.faces.board import AreaTile
from desktop.games.compania.faces.cards import BuildingCard, StackSummary
from desktop.games.compania.faces.investment import InvestmentTile, Offer
from desktop.games.compania.faces.patrons import Medallion, PatronCard
from desktop.games.compania.formulas import Term
from desktop.table.layout import Detail
from desktop.table.paint import art
from desktop.table.presenter import GalleryItem
from engines.compania.components import Building, Components, Investment, Level
from engines.compania.effects import Bonus, Count, Moment, Trigger
from engines.compania.view import StackView
from engines.compania.wording import describe, footnotes, phrases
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
    return face, Detail(tile.name, describe.tile(tile), face, footnotes.of(tile))


def card(components: Components, card: str) -> tuple[BuildingCard, Detail]:
    building = components.cards[card]
    face = BuildingCard(
        building.name,
        card_art(components, card),
        building.frame,
        _family(building),
        cost=formulas.each_of(building.cost, "cost", most_icons=5),
        action=formulas.action(building),
        strip=formulas.extension(building),
    )
    text = f"Costs {describe.goods(building.cost)}. {describe.building(building)}"
    return face, Detail(building.name, text, face, footnotes.of(building))


def stack(components: Components, stack: StackView) -> tuple[StackSummary, Detail]:
    top, *under = (components.cards[card] for card in stack.cards)
    whole, _ = card(components, stack.cards[0])
    cost = formulas.either(formulas.all_of(cost) for cost in stack.costs if cost)
    action = whole.action
    if stack.rate:
        earns = formulas.earning(top, (Term((), cost),), stack.rate)
        action = (*earns, Term((), formulas.signed("+", stack.yields)))
    depth = Term((), (str(len(under)), *formulas.COUNTS[Count.EXTENSIONS]))
    extensions = (depth,) if under else ()
    summary = StackSummary(top.name, whole.art, top.frame, whole.family, (), action, extensions)
    lines = [describe.building(top)]
    if under:
        lines.append(f"Extended with the {listed(card.name for card in under)}.")
    if now := earning(stack):
        lines.append(now)
    face = summary if under else whole
    return summary, Detail(top.name, "\n".join(lines), face, footnotes.of_stack(top, *under))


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
    note = footnotes.of_investment(tile)
    return Detail(tile.name, "\n".join(lines), investment(components, key), note)


def ability(components: Components, key: str, level: Level) -> Detail:
    tile = components.investments[key]
    ability = tile.abilities[level]
    text = f"{describe.ability(ability)} Costs {ability.price} Kilogold."
    title = f"{tile.name} {LETTERS[level]}"
    return Detail(title, text, investment(components, key), footnotes.of(ability))


def sponsor(components: Components, key: str, pays: int | None = None) -> tuple[PatronCard, Detail]:
    sponsor = components.sponsors[key]
    face = PatronCard("Sponsor", Medallion(sponsor.name, True), formulas.sponsor(sponsor))
    text = describe.sponsor(sponsor, components.limits)
    if pays is not None:
        text += f" As things stand: {pays}."
    return face, Detail(sponsor.name, text, face, footnotes.of(sponsor))


def company(components: Components, key: str) -> tuple[PatronCard, Detail]:
    company = components.companies[key]
    terms = tuple(Term(("effects", n), formulas.effect(it)) for n, it in enumerate(company.effects))
    start = formulas.each_of(company.start, "start")
    face = PatronCard("Company", Medallion(company.name, False), terms, start)
    return face, Detail(company.name, describe.company(company), face, footnotes.of(company))


def character(components: Components, key: str) -> tuple[PatronCard, Detail]:
    character = components.characters[key]
    face = PatronCard("Character", Medallion(character.name, True), formulas.character(character))
    text = describe.character(character)
    return face, Detail(character.name, text, face, footnotes.of(character))


def gallery(components: Components) -> Iterator[GalleryItem]:
    for key, area in components.tiles.items():
        yield GalleryItem(f"tiles.{key}", tile(components, key, area.space or "")[1])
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
        return "If a solely controlled tile gives it"
    triggers = [effect for effect in effects if isinstance(effect, Trigger)]
    if (
        len(triggers) == len(effects)
        and len(occasions := set(map(describe.occasion, triggers))) == 1
    ):
        rolls = all(it.only_if and it.only_if.count is Count.ROLL for it in triggers)
        is_planning = triggers[0].when is Moment.PLANNING
        return "Roll a die before you plan" if rolls and is_planning else occasions.pop()
    return f"In the {phrases.PHASES[tile.phase]} Phase"
