"""Sets with values that the standard one lacks: each is played and drawn, or named as a slip."""

import asyncio
from dataclasses import replace

import pytest
from msgspec import structs

from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.presenter import PRESENTER
from desktop.games.pampero.sheets import DRAWERS
from desktop.games.pampero.sketch import DRAWER
from desktop.shell.check import rehearsal
from desktop.shell.check.report import flaws_of
from engines.api import new_match_with
from engines.core import table as core
from engines.core.chance import Chance
from engines.core.components import is_within
from engines.core.seats import HUMAN, seats_for
from engines.pampero import previews
from engines.pampero.effects import Market
from engines.pampero.rules import gains
from engines.pampero.rules.table import Table
from engines.pampero.vocabulary import Refusal
from engines.pampero.wording import PamperoWording, describe
from engines.sets.draft import Draft
from tests.pampero.scenes import BOX, GAME


def edited(changes):
    draft = Draft(BOX)
    places = (tuple(int(it) if it.isdigit() else it for it in key.split(".")) for key in changes)
    draft.edit(dict(zip(places, changes.values(), strict=True)))
    assert draft.faults == []
    return draft.components


def table_of(box, drawer=""):
    sight = rehearsal.opening(box, 2)
    sight = replace(sight, draft={DRAWER: drawer})
    return PRESENTER(box, seats_for([HUMAN] * 2)).layout(sight).pieces


SLIPS = {
    "grid.towers.2.incomes": ([5, 3], "falls from $5 to $3 at tower 3"),
    "grid.towers.0.bonus": ({"money": 1}, "built in setup"),
    "grid.towers.3.energy": (5, "more than tower 3's 5"),
    "grid.towers.4.loan": ("loan_1", "so is grid.towers.0.loan"),
    "grid.towers.5": ({"incomes": [13, 14], "energy": 11, "zones": ["C"]}, "4 and 6 both unlock"),
    "grid.chains.0": ({"track": "resort", "column": 40, "advances": "remote"}, "end in column 14"),
    "grid.green_columns.0": (40, "end in column 14"),
    "grid.green_columns.2": (7, "the second on column 7"),
    "grid.cells.cell_7d": ({"column": 7, "at": [6.5, 9]}, "outside the rows"),
    "atlas.solar.solar_space_1": ({"at": [0, 0], "after": "solar_space_2"}, "after itself"),
    "atlas.solar.solar_space_12": ({"at": [-3, 0]}, "off the display"),
    "atlas.time": ([3, 6, 40], "the table fits 14"),
    "limits.display": (40, "write 6 or less"),
    "bonus_kinds.surge.slot": ([99, 99], "10 columns and 6 rows"),
    "bonus_kinds.depot.effect": ({"moves": [0, 2]}, "at least 1 arrow"),
    "scoring_tiles.reserves.top.0.per": ({"count": "batteries", "zone": "A"}, "go by zone"),
    "scoring_cards.merchant.awards.0": ({"repayment": 5}, "only a tower bonus tile"),
    "scoring_cards.merchant.awards.1": ({"lead": 1, "money": 5}, "pays nothing"),
}
EMPTIED = {
    "atlas.solar": {},
    "bonus_kinds": {},
    **{f"bonus_board.{zone}.tiles": [""] * 12 for zone in "ABC"},
    "bonus_board.A.printed.0": {},
    "scoring_tiles.reserves.top": [],
    "scoring_tiles.reserves.bottom": [],
}


def test_each_slip_is_named(qapp):
    flaws = flaws_of(edited({place: value for place, (value, _) in SLIPS.items()}))
    for place, (_, words) in SLIPS.items():
        assert any(it.startswith(place) and words in it for it in flaws), place


@pytest.mark.parametrize(
    "changes", [{place: value for place, (value, _) in SLIPS.items()}, EMPTIED]
)
def test_every_drawer_is_laid_with_slips_or_with_nothing_in_it(qapp, changes):
    box = edited(changes)
    for drawer in DRAWERS:
        pieces = table_of(box, drawer)
        assert len({piece.id for piece in pieces}) == len(pieces)
        assert min(size for piece in pieces for size in piece.box.size) >= 0
    assert all(min(item.detail.face.size) > 0 for item in Catalogue(box).gallery())


def test_a_kind_of_tile_that_no_zone_has_is_in_the_gallery(qapp):
    box = edited({"bonus_board.A.tiles.0": ""})
    details = {item.place: item.detail for item in Catalogue(box).gallery()}
    assert details["bonus_kinds.housing"].text.endswith("No zone has this tile.")


def test_a_solar_contract_waits_for_the_solar_market_whatever_it_shows():
    tiles = [key for key, tile in BOX.contracts.items() if tile.kind == "solar"]
    box = edited(
        {
            "grid.towers.0.markets": ["residential", "remote"],
            "grid.towers.4.markets": ["solar"],
            **{f"contracts.{key}.icons": [["residential", 1]] for key in tiles},
        }
    )
    view = new_match_with(box, "pampero", 2, 0, None, None).view(0)
    check = previews.contract_check(view, box, 0, view.state.contracts["solar_space_1"])
    locked = next(it for it in check.faults if it.kind == Refusal.MARKET_LOCKED)
    assert locked.facts == {"market": "solar", "level": 5}


def test_three_players_start_on_their_own_sites_in_whatever_order_they_are_listed():
    sites = dict(reversed(BOX.large_side.sites.items()))
    box = structs.replace(BOX, large_side=structs.replace(BOX.large_side, sites=sites))
    assert any(site.start and site.players == 4 for site in sites.values())
    for company in new_match_with(box, "pampero", 3, 0, None, None).view(0).state.companies:
        places = (*company.towers, *company.wind_farms, *company.bulldozers)
        assert max(sites[place].players for place in places) <= 3


def test_a_step_between_equal_incomes_raises_nothing():
    box = edited({"grid.towers.0.incomes": [0, 2, 2]})
    state = new_match_with(box, "pampero", 2, 0, None, None).view(0).state
    table = core.Table(GAME, box, state, Chance(0))
    table.events = []
    for _ in range(2):
        asyncio.run(gains.advance(Table(table, {}), 0, Market.RESORT))
    assert state.companies[0].income[Market.RESORT] == 2
    assert list(PamperoWording(box, ["Ada", "Bo"]).recap(table.events)) == ["raised income by $2"]


def test_the_energy_track_lies_beneath_the_towers_that_it_powers(qapp):
    box = edited({"grid.towers.1.energy": 2, "grid.towers.6.energy": 14})
    board = replace(Catalogue(box).grid_board, width=810, height=388)
    levels = [board.level_at(board.energy(amount)) for amount in range(1, 15)]
    assert levels == [1, 2, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 7]


def test_only_what_still_holds_a_stand_in_has_a_footnote(qapp):
    parts = [("mat", "rows", "top", 1, 0), ("mat", "rows", "top", 1, 1), ("mat", "batteries", "A")]
    parts += [("grid", "towers", 1), ("grid", "towers", 2, "incomes"), ("grid", "cells", "cell_1c")]
    draft = Draft(BOX)
    draft.confirm(it.place for it in draft.values if any(is_within(it.place, p) for p in parts))
    notes = {it.id: it.detail.footnote for it in table_of(draft.components) if it.detail}
    assert {notes[it] for it in ("tab top 1 A", "tower space 2", "transformer 0 cell_1c")} == {""}
    assert notes["tab top 1 B"] == describe.STAND_IN_BATTERIES
    ours = ("tab top 2 A", "tower space 3", "transformer 0 cell_1b")
    assert {notes[it] for it in ours} == {describe.STAND_IN}
