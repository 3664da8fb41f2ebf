"""The face of each component in the box, and what hovering over it tells."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.faces import cards, corporations, facilities
from desktop.games.nomad_city.faces.cards import CharacterCard, EventCard, StyleCard
from desktop.games.nomad_city.faces.corporations import CorporationBoard, Prospectus, Step
from desktop.games.nomad_city.faces.facilities import FacilityCard, FacilityTile
from desktop.games.nomad_city.faces.marks import DUSK
from desktop.table.layout import Detail, Face
from desktop.table.paint import art
from desktop.table.paint.formula import Formula
from desktop.table.parts.labels import Option
from desktop.table.presenter import GalleryItem, stand_in_note
from engines.core.wording import listed
from engines.nomad_city.components import (
    Card,
    Character,
    Components,
    Department,
    Event,
    Facility,
    Pile,
    Style,
)
from engines.nomad_city.goods import GOLD
from engines.nomad_city.patterns import Colour
from engines.nomad_city.vocabulary import Side
from engines.nomad_city.wording import describe

F = TypeVar("F", bound=Face)

PROSPECTUS = (290, 250)
WIDE_PROSPECTUS = 456
"""The width for levels that show the reward of every department."""
SHORT_NAMES = {
    "administrative_district": "Admin",
    "auxiliary_energy_facility": "Energy",
    "federal_council_office": "Council",
    "logistics_hub": "Logistics",
    "urbanized_area": "Urban",
    "trade_district": "Trade",
    "orirock_purification_plant": "Purifier",
    "industrial_district": "Industry",
    "high_performance_power_facility": "Power",
    "mercenary_hq": "Mercs",
    "escort_dispatch_center": "Escort",
}
"""For a city's small tiles, where the last word of the name would not do."""
LIVERIES = {
    "blacksteel": "#3A4C78",
    "hydebro": "#A4532E",
    "raythean": "#74489E",
    "rim_billiton": "#8A6A28",
    "fusen_bank": "#267A5A",
    "mama_johns": "#A83450",
    "rhine_lab": "#1F7484",
    "rhodes_island": "#2C5AA4",
}


class Entry(NamedTuple, Generic[F]):
    face: F
    detail: Detail


class Corporation(NamedTuple):
    board: CorporationBoard
    prospectus: Prospectus
    detail: Detail
    levels: tuple[Detail, ...]


class Catalogue:
    def __init__(self, components: Components) -> None:
        self.cards = {key: _facility(components, card) for key, card in components.cards.items()}
        self.tiles = {key: facility_tile(card) for key, card in components.cards.items()}
        self.characters = {
            key: _character(components, key, card) for key, card in components.characters.items()
        }
        self.styles = {key: _style(components, card) for key, card in components.styles.items()}
        self.departments = {
            key: department_entry(components, key, tile)
            for key, tile in components.departments.items()
        }
        self.events = {key: _event(components, card) for key, card in components.events.items()}
        self._box = components
        self._corporations: dict[tuple[str, str | None], Corporation] = {}

    def corporation(self, key: str, department: str | None) -> Corporation:
        """Showing the rewards of the active department, if it has departments."""
        which = key, department if self._box.corporations[key].has_departments else None
        if which not in self._corporations:
            self._corporations[which] = corporation_faces(self._box, *which)
        return self._corporations[which]

    def gallery(self) -> Iterator[GalleryItem]:
        for kind, facility in self._box.facilities.items():
            yield GalleryItem(
                f"facilities.{kind}", _facility(self._box, sample_of(kind, facility)).detail
            )
        piles: dict[str, Mapping[str, Entry[Any]]] = {
            "styles": self.styles,
            "characters": self.characters,
            "events": self.events,
        }
        for pile, entries in piles.items():
            for key, entry in entries.items():
                yield GalleryItem(f"{pile}.{key}", entry.detail)
        for key in self._box.corporations:
            yield GalleryItem(f"corporations.{key}", self.corporation(key, None).detail)
        for key, tile in self.departments.items():
            yield GalleryItem(f"departments.{key}", tile.detail)


def sample_of(kind: str, facility: Facility) -> Card:
    """One card to stand for its kind, even while the set has no copy of it."""
    return Card(kind, next(reversed(facility.copies), Colour.MULTI), facility)


def _art(folder: str, key: str) -> str:
    return art.or_else(f"nomad_city/{folder}/{key}", "nomad_city/icons/mobile_city")


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(line for line in lines if line)


def _facility(box: Components, card: Card) -> Entry[FacilityCard]:
    facility = card.facility
    face = FacilityCard(
        *facilities.CARD,
        facility.name,
        _art("facilities", card.kind),
        card.colour,
        facility.points,
        facility.unique,
        formulas.effects(facility.entry),
        formulas.goods(facility.cost),
        () if facility.set_aside else formulas.lot(GOLD, facility.gold_cost),
    )
    colour = "Counts as any colour." if card.colour is Colour.MULTI else f"{card.colour.title()}."
    cost = "" if facility.set_aside else f"Costs {describe.facility_cost(facility)}."
    text = _lines((f"{colour} {describe.facility(box, facility)}".strip(), cost))
    return Entry(face, Detail(facility.name, text, face, stand_in_note(facility)))


def facility_tile(card: Card) -> FacilityTile:
    name = SHORT_NAMES.get(card.kind, card.facility.name.rpartition(" ")[2])
    return FacilityTile(*facilities.TILE, name, _art("facilities", card.kind), card.colour)


def _character(box: Components, key: str, card: Character) -> Entry[CharacterCard]:
    sides = tuple(formulas.skill(card.skill(side)) for side in Side)
    emblem, operator = _art("characters", key), card.pile is Pile.OPERATOR
    large = CharacterCard(*cards.LARGE_CHARACTER, card.name, emblem, operator, sides)
    detail = Detail(card.name, describe.character(box, card), large, stand_in_note(card))
    return Entry(CharacterCard(*cards.CHARACTER, card.name, emblem, operator, sides), detail)


def _style(box: Components, card: Style) -> Entry[StyleCard]:
    formula = formulas.style(card)
    face = StyleCard(
        *cards.STYLE, card.name, card.level, card.points, card.pattern, formula, bool(card.action)
    )
    return Entry(face, Detail(card.name, describe.style(box, card), face, stand_in_note(card)))


def _event(box: Components, card: Event) -> Entry[EventCard]:
    words = describe.event_options(box, card)
    options = tuple(
        Option(*cards.OPTION, formulas.effects(effects), text.removesuffix("."))
        for effects, text in zip(card.options, words, strict=True)
    )
    paths = tuple(tuple(formulas.paths(it, "options", n)) for n, it in enumerate(card.options))
    face = EventCard(card.name, card.terrain, formulas.goods(card.marker), options, paths)
    text = f"Choose one reward. From then on the site yields {describe.goods(card.marker)}."
    return Entry(face, Detail(card.name, text, face, stand_in_note(card)))


def department_entry(box: Components, key: str, tile: Department) -> Entry[Prospectus]:
    steps = tuple(
        (level, Step(formulas.effects(reward), False, ("rewards", str(level))))
        for level, reward in sorted(tile.rewards.items())
    )
    face = Prospectus(
        *PROSPECTUS, tile.name, _art("departments", key), LIVERIES["rhine_lab"], steps
    )
    return Entry(face, Detail(tile.name, describe.department(box, tile), face, stand_in_note(tile)))


def _short_name(tile: Department) -> str:
    return tile.name.strip().partition(" ")[0]


def _any_reward(components: Components, level: int) -> Formula:
    """What the level gives with each department, in the order of the tiles."""
    rewards = (tile.rewards.get(level, ()) for tile in components.departments.values())
    return tuple(
        token for it in rewards for token in ("  or  ", *(formulas.effects(it) or formulas.NOTHING))
    )[1:]


def corporation_faces(components: Components, key: str, department: str | None) -> Corporation:
    corporation = components.corporations[key]
    name, rewards = (
        corporation.name,
        components.departments[department].rewards if department else {},
    )
    brief, full, details, lines = [], [], [], []
    advancing = describe.advancing(components)
    for number, level in enumerate(corporation.levels, 1):
        effects = level.reward + rewards.get(number, ()) * level.department + level.effect
        blank = (formulas.DEPARTMENT,) if level.department else ()
        path = "levels", number - 1
        brief.append(Step(formulas.gist(effects) or blank, bool(level.effect), path))
        formula = formulas.effects(effects)
        if level.department and department is None:
            formula += (formulas.THEN,) * bool(formula) + _any_reward(components, number)
        full.append(Step(formula, bool(level.effect), path))
        token = Option(220, 48, full[-1].formula) if effects else None
        text = describe.level(components, level, number, department)
        lines.append(f"{number}. {text}")
        text = _lines((text, describe.TRIGGERING if level.effect else advancing))
        details.append(Detail(f"{name}, level {number}", text, token, stand_in_note(level)))
    if department:
        name += f": {_short_name(components.departments[department])}"
    livery = name, _art("corporations", key), LIVERIES.get(key, DUSK)
    prospectus = Prospectus(*PROSPECTUS, *livery, tuple(enumerate(full, 1)))
    if corporation.has_departments and department is None:
        tiles = listed(map(_short_name, components.departments.values()), "or")
        prospectus = replace(prospectus, width=WIDE_PROSPECTUS, name=f"{name}: {tiles}")
    text = _lines((*lines, f"{advancing} {describe.TRIGGERING}"))
    return Corporation(
        CorporationBoard(*corporations.BOARD, *livery, tuple(brief)),
        prospectus,
        Detail(name, text, prospectus, stand_in_note(corporation, *corporation.levels)),
        tuple(details),
    )
