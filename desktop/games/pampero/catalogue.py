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
from engines.pampero.components import Components
from engines.pampero.effects import Deed
from engines.pampero.wording import describe

F = TypeVar("F", bound=Face)
Entries: TypeAlias = dict[str, tuple[F, Detail]]

OFF_THE_MAP = (Deed.SOLAR, Deed.VENTURE_CAPITAL)


def picture(name: str) -> str:
    return art.or_else(f"pampero/cards/{name}", "pampero/cards/wild")


def _entry(face: F, name: str, text: str, component: Sourced) -> tuple[F, Detail]:
    return face, Detail(name, text, face, describe.footnote(component))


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
            if extras and not deeds:
                deeds, extras = extras[0], extras[1:]
            face = ActionCard(
                *CARD.size,
                card.name,
                picture(card.art),
                card.frame,
                card.batteries,
                deeds,
                extras,
                zoned=any(deed not in OFF_THE_MAP for deed in card.deeds),
                own_only=card.own_only,
                specialist=not card.basic,
            )
            found[key] = _entry(face, card.name, describe.action_card(card), card)
        return found

    @cached_property
    def scoring_cards(self) -> Entries[ScoringCard]:
        found = {}
        for key, card in self.box.scoring_cards.items():
            options = tuple(formulas.flat(formulas.award(award)) for award in card.awards)
            face = ScoringCard(*CARD.size, card.name, picture(card.art), options)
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
        return {
            key: _entry(
                ContractTile(tile.icons, tile.zone), tile.name, describe.contract(tile), tile
            )
            for key, tile in self.box.contracts.items()
        }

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
        found = {}
        for key, tile in self.box.bonus_tiles.items():
            kind = tile.face
            timing = "end" if kind.award else "lasting" if kind.perk else ""
            face = BonusTile(self.bonus_formulas[tile.kind], tile.zone, timing)
            text = f"{describe.bonus_kind(kind)} A zone {tile.zone} tile."
            found[key] = _entry(face, kind.name, text, kind)
        return found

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
                formulas.markets(tower.markets) + (formulas.BATTERY,) * tower.battery,
                tuple(formulas.ZONES[zone] for zone in tower.zones)
                + formulas.flat(formulas.effect(tower.bonus)),
            )
            for tower in grid.towers
        )
        return GridBoard(
            0,
            0,
            bands,
            chains=tuple((chain.track, chain.column, chain.advances) for chain in grid.chains),
            cables=tuple((places[a], places[b]) for line in grid.lines for a, b in pairwise(line)),
            networks=tuple((n.at, places[c]) for n in grid.networks.values() for c in n.cells),
            entries=tuple(cell.at for cell in grid.cells.values() if cell.entry),
            most_energy=self.box.limits.energy,
        )

    def gallery(self) -> Iterator[GalleryItem]:
        families: dict[str, Mapping[str, tuple[Face, Detail]]] = {
            "action_cards": self.action_cards,
            "scoring_cards": self.scoring_cards,
            "market_cards": self.market_cards,
            "contracts": self.contracts,
            "connection_tiles": self.connection_tiles,
            "bonus_kinds": {t.kind: self.bonus_tiles[k] for k, t in self.box.bonus_tiles.items()},
            "scoring_tiles": self.scoring_tiles,
        }
        for family, entries in families.items():
            for key, (_, detail) in entries.items():
                yield GalleryItem(f"{family}.{key}", detail)
