"""What the company mat holds in store: the tabs within reach, and the cards to be taken back."""

from typing import TypeAlias

from engines.pampero.boards import Row, Tab
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Zone
from engines.pampero.rival.worth import Worth
from engines.pampero.rules.reach import kept

Waits: TypeAlias = dict[Zone, tuple[int, Tab]]

DEPTH = {zone: number for number, zone in enumerate(Zone)}


def deeds_in_hand(worth: Worth) -> list[Deed]:
    return [deed for card in worth.company.hand for deed in worth.box.action_cards[card].deeds]


def tower_zones(worth: Worth) -> set[Zone]:
    """The zones in which the company has a bulldozer at a site for a tower."""
    sites, zones = worth.box.side(len(worth.state.companies)).sites, worth.box.zones
    standing = [sites[place] for place in worth.company.bulldozers if place in sites]
    return {zones[site.sector] for site in standing if Deed.TOWER in site.takes}


def waits(worth: Worth) -> Waits:
    """Each zone's nearest tab, and how many cards away it is, forward or by taking back."""
    return kept(_waits, worth.box)(*_counts(worth))


def playing_to(worth: Worth, row: Row, builds_tower: bool) -> float:
    """The value of what one more card on the row does to the tabs and to the card before it."""
    params, box, played = worth.params, worth.box, worth.company.rows[row]
    open_zones = kept(_open_zones, box)
    before, after = open_zones(*_counts(worth)), open_zones(*_counts(worth, row))
    value = params.far_tab * ((Zone.C in after) - (Zone.C in before))
    if worth.has_towers_left and not builds_tower:
        if played and Deed.TOWER in box.action_cards[played[-1].card].deeds:
            value -= params.burial
        if params.site_tab and Deed.TOWER in deeds_in_hand(worth):
            zones = tower_zones(worth)
            value += params.site_tab * (bool(zones & after) - bool(zones & before))
    return value * min(1, worth.turns)


def _counts(worth: Worth, one_more: Row | None = None) -> list[int]:
    return [len(worth.company.rows[row]) + (row is one_more) for row in worth.box.mat.rows]


def _open_zones(box: Components, *counts: int) -> set[Zone]:
    return {zone for zone, (wait, _) in _waits(box, *counts).items() if not wait}


def _waits(box: Components, *counts: int) -> Waits:
    found: Waits = {}
    for spaces, filled in zip(box.mat.rows.values(), counts, strict=True):
        for place, tabs in enumerate(spaces):
            wait = place - filled if place >= filled else 1 + place
            for tab in tabs:
                if tab.zone not in found or wait < found[tab.zone][0]:
                    found[tab.zone] = wait, tab
    return found
