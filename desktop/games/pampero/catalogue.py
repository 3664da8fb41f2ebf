"""The face of each component in the box, and what hovering over it tells."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias, TypeVar

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.cards import CARD, ActionCard, MarketCard, ScoringCard
from desktop.games.pampero.faces.grid import Band, GridBoard
from desktop.games.pampero.faces.tiles import BonusTile, ConnectionTile, ContractTile, ScoringTile
from desktop.table.layout import Detail, Face
from desktop.table.paint import art
from desktop.table.paint.formula import Formula
from desktop.table.presenter import GalleryItem
from engines.core.components import Sourced
from engines.pampero.components import Components, Frame
from engines.pampero.effects import NOTHING, Deed, Zone
from engines.pampero.wording import describe

F = TypeVar("F", bound=Face)
Entries: TypeAlias = dict[str, tuple[F, Detail]]

OFF_THE_MAP = (Deed.SOLAR, Deed.VENTURE_CAPITAL)


def picture(name: str) -> str:
    return art.or_else(f"pampero/cards/{name}", "pampero/cards/wild")


def _entry(face: F, name: str, text: str, component: Sourced, place: str = "") -> tuple[F, Detail]:
    return face, Detail(name, text, face, describe.footnote(component), place)


class Catalogue:
    """Each kind is worked out once, when it is first needed."""

    def __init__(self, components: Components) -> None:
        self.box = components

    @cached_property
    def action_cards(self) -> Entries[ActionCard]:
        found = {}
        for key, card in self.box.action_cards.items():
            deeds: Formula = tuple(formulas.DEEDS[deed] for deed in card.deeds)
            extras = formulas.extras(card)
            extra = "then" if card.then != NOTHING else "perk" if card.perk else "energy"
            fields = "deeds", extra
            if extras and not deeds:
                deeds, extras, fields = extras[0], extras[1:], (extra, extra)
            face = ActionCard(
                *CARD.size,
                card.name,
                picture(card.art),
                card.frame,
                card.batteries and card.frame is Frame.COST,
                deeds,
                extras,
                zoned=any(deed not in OFF_THE_MAP for deed in card.deeds),
                own_only=card.own_only,
                specialist=not card.basic,
                fields=fields,
            )
            found[key] = _entry(face, card.name, describe.action_card(card), card)
        return found

    @cached_property
    def scoring_cards(self) -> Entries[ScoringCard]:
        found = {}
        for key, card in self.box.scoring_cards.items():
            options = tuple(formulas.flat(formulas.award(award)) for award in card.awards)
            fields = tuple(
                next(
                    (it for it in ("money", "income", "icons", "lead") if getattr(award, it)),
                    "money",
                )
                for award in card.awards
            )
            face = ScoringCard(*CARD.size, card.name, picture(card.art), options, fields)
            found[key] = _entry(face, card.name, describe.scoring_card(card), card)
        return found

    @cached_property
    def market_cards(self) -> Entries[MarketCard]:
        found = {}
        for key, card in self.box.market_cards.items():
            face = MarketCard(
                136,
                CARD.h,
                card.name,
                picture("foreign_market"),
                formulas.icon(card.country).art,
                card.batteries,
                formulas.markets(card.incomes),
                formulas.markets(card.icons),
            )
            found[key] = _entry(face, card.name, describe.market_card(card), card)
        return found

    @cached_property
    def contracts(self) -> Entries[ContractTile]:
        found = {}
        for key, tile in self.box.contracts.items():
            face = ContractTile(tile.icons, tile.zone)
            found[key] = _entry(face, tile.name, describe.contract(tile), tile, f"contracts.{key}")
        return found

    @cached_property
    def connection_tiles(self) -> Entries[ConnectionTile]:
        found = {}
        for key, tile in self.box.connection_tiles.items():
            face = ConnectionTile(tuple(map(formulas.effect, tile.effects)), tile.icons)
            found[key] = _entry(face, tile.name, describe.connection_tile(tile), tile)
        return found

    @cached_property
    def bonus_formulas(self) -> dict[str, formulas.Parts]:
        """By kind of tile."""
        return {
            key: (
                *formulas.effect(kind.effect),
                *(formulas.perk(kind.perk) if kind.perk else ()),
                *(formulas.award(kind.award) if kind.award else ()),
            )
            for key, kind in self.box.bonus_kinds.items()
        }

    @cached_property
    def bonus_tiles(self) -> Entries[BonusTile]:
        return {key: self.bonus_tile(it.kind, it.zone) for key, it in self.box.bonus_tiles.items()}

    @cached_property
    def bonus_kinds(self) -> Entries[BonusTile]:
        """One tile of each kind, even of a kind that no zone has."""
        zones = {kind: zone for zone, area in self.box.bonus_board.items() for kind in area.tiles}
        return {key: self.bonus_tile(key, zones.get(key)) for key in self.box.bonus_kinds}

    def bonus_tile(self, key: str, zone: Zone | None) -> tuple[BonusTile, Detail]:
        kind = self.box.bonus_kinds[key]
        timing = "end" if kind.award else "lasting" if kind.perk else ""
        face = BonusTile(self.bonus_formulas[key], zone or Zone.A, timing)
        where = f"A zone {zone} tile." if zone else "No zone has this tile."
        return _entry(face, kind.name, f"{describe.bonus_kind(kind)} {where}".strip(), kind)

    @cached_property
    def scoring_tiles(self) -> Entries[ScoringTile]:
        found = {}
        for key, tile in self.box.scoring_tiles.items():
            top = tuple(formulas.flat(formulas.award(each)) for each in tile.top)
            bottom = tuple(
                formulas.flat(formulas.award(each, majority=True)) for each in tile.bottom
            )
            face = ScoringTile(top, bottom)
            found[key] = _entry(face, tile.name, describe.scoring_tile(tile), tile)
        return found

    @cached_property
    def grid_board(self) -> GridBoard:
        """The board as it is printed, for a table to give a size and a level."""
        grid = self.box.grid
        places = {key: cell.at for key, cell in grid.cells.items()}
        bands = tuple(
            Band(
                tower.incomes,
                tower.energy,
                formulas.markets(tower.markets) + (formulas.BATTERY,) * tower.battery,
                tuple(formulas.ZONES[zone] for zone in tower.zones)
                + formulas.flat(formulas.effect(tower.bonus)),
            )
            for tower in grid.towers
        )
        cables = (pair for line in grid.lines for pair in pairwise(line))
        branches = ((it.at, cell) for it in grid.networks.values() for cell in it.cells)
        return GridBoard(
            0,
            0,
            bands,
            chains=tuple((it.track, it.column, it.advances) for it in grid.printed_chains.values()),
            cables=tuple((places[a], places[b]) for a, b in cables if a in places and b in places),
            networks=tuple((at, places[cell]) for at, cell in branches if cell in places),
            entries=tuple(cell.at for cell in grid.cells.values() if cell.entry),
            most_energy=self.box.limits.energy,
            green_columns=tuple(grid.printed_greens.values()),
        )

    def gallery(self) -> Iterator[GalleryItem]:
        families: dict[str, Mapping[str, tuple[Face, Detail]]] = {
            "action_cards": self.action_cards,
            "scoring_cards": self.scoring_cards,
            "market_cards": self.market_cards,
            "contracts": self.contracts,
            "connection_tiles": self.connection_tiles,
            "bonus_kinds": self.bonus_kinds,
            "scoring_tiles": self.scoring_tiles,
        }
        for family, entries in families.items():
            for key, (_, detail) in entries.items():
                yield GalleryItem(f"{family}.{key}", detail)
