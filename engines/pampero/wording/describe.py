"""Each card, tile and space in words, made from its values."""

from collections.abc import Iterable, Sequence

from engines.core.components import Key, Source, Sourced, dotted
from engines.core.wording import capitalised, counted, listed
from engines.pampero.boards import Tab, Tower
from engines.pampero.components import (
    ActionCard,
    BonusKind,
    ConnectionTile,
    Contract,
    Frame,
    MarketCard,
    ScoringCard,
    ScoringTile,
)
from engines.pampero.effects import (
    BUILDINGS,
    NOTHING,
    TRACKS,
    Award,
    Cost,
    Count,
    Deed,
    Effect,
    Market,
    Perk,
    Tally,
    Zone,
)
from engines.pampero.maps import Site

RIVAL_NAME = "Rival"
SOLO_NOTICE = (
    "The printed solo rules are not available to us. You play a two-player game against a "
    "computer rival instead."
)
STAND_IN = "Stand-in values: the printed ones are not known to us."
STAND_IN_BATTERIES = "The batteries are a stand-in: the printed number is not known to us."

CONDITIONS = (
    "You can pay the zone cost",
    "The zone is unlocked",
    "You can pay the energy",
    "The sector has a tower",
    "Its markets are unlocked",
    "You can pay for the network line",
    "The transformer is unlocked",
    "The transformer is connected",
)
"""The checklist for a contract, in the rulebook's order."""

SCORINGS = ("first scoring", "second scoring", "end game scoring")

DEEDS = {
    Deed.TOWER: "tower",
    Deed.WIND_FARM: "wind farm",
    Deed.STANDARD: "standard contract",
    Deed.REMOTE: "remote contract",
    Deed.SOLAR: "solar contract",
    Deed.EXPORT: "foreign market",
    Deed.VENTURE_CAPITAL: "loan",
}
TASKS = {
    Deed.TOWER: "build a tower",
    Deed.WIND_FARM: "build a wind farm",
    Deed.STANDARD: "fulfil a standard contract",
    Deed.REMOTE: "fulfil a remote contract",
    Deed.SOLAR: "fulfil a solar contract",
    Deed.EXPORT: "sell to a foreign market",
    Deed.VENTURE_CAPITAL: "take venture capital",
}
COUNTS = {
    Count.BATTERIES: "battery|batteries",
    Count.ENERGY: "energy in store|energy in store",
    Count.ENERGY_SPENT: "energy spent on contracts|energy spent on contracts",
    Count.TOWERS: "tower",
    Count.WIND_FARMS: "wind farm",
    Count.SECTORS: "sector built in|sectors built in",
    Count.BULLDOZERS: "bulldozer in play|bulldozers in play",
    Count.CONTRACTS: "contract",
    Count.ICONS: "icon",
    Count.TRANSFORMERS: "transformer",
    Count.MARKED_CELLS: "contract on a starred grid space|contracts on starred grid spaces",
    Count.NETWORK_TILES: "network tile used|network tiles used",
    Count.CONNECTION_TILES: "connection tile",
    Count.BONUS_TILES: "tower bonus tile",
    Count.EXPORTS: "foreign market card",
    Count.LOANS: "venture capital tile",
    Count.SPECIALISTS: "specialist action card",
}
TIMES = {1: "", 2: " twice"}


def sentence(words: str) -> str:
    return f"{capitalised(words)}." if words else ""


def sentences(*clauses: str) -> str:
    return " ".join(sentence(clause) for clause in clauses if clause)


def footnote(component: Sourced, *path: Key) -> str:
    """The footnote that tells our values from the printed ones, in a component or a part of it."""
    if not path:
        return STAND_IN if component.stand_ins() else ""
    within = (it for name, it in component.sources.items() if name.startswith(f"{dotted(path)}."))
    return STAND_IN if Source.STAND_IN in (component.source_of(*path), *within) else ""


def goods(cost: Cost | Effect) -> str:
    parts = [f"${cost.money}"] * bool(cost.money) + [f"{cost.energy} energy"] * bool(cost.energy)
    return listed(parts + [counted(cost.batteries, "battery|batteries")] * bool(cost.batteries))


def any_goods(costs: Iterable[Cost]) -> str:
    ways = list(map(goods, costs))
    return ", or ".join(ways) if any(" and " in way for way in ways) else listed(ways, "or")


def _often(times: int) -> str:
    return TIMES.get(times, f" {times} times")


def _repeats(markets: Sequence[Market]) -> str:
    return listed(f"{m} income{_often(markets.count(m))}" for m in dict.fromkeys(markets))


def _icons(markets: Sequence[Market]) -> str:
    return listed(counted(markets.count(m), f"{m} icon") for m in dict.fromkeys(markets))


def effect(what: Effect) -> str:
    """A clause, such as "gain $3 and advance resort income"."""
    parts = [
        (what.money or what.energy or what.batteries, f"gain {goods(what)}"),
        (what.advance, f"advance {_repeats(what.advance)}"),
        (what.advance_any, f"advance any income{_often(what.advance_any)}"),
        (what.best_income, f"collect your highest income{_often(what.best_income)}"),
        (what.specialists, f"take {counted(what.specialists, 'specialist')}"),
        (what.bulldozers, f"bring in {counted(what.bulldozers, 'new bulldozer')}"),
        *(
            (True, f"move {'another' if place else 'a'} bulldozer{_often(arrows)}")
            for place, arrows in enumerate(what.moves)
        ),
        (what.solar, f"fulfil {counted(what.solar, 'solar contract')}"),
        (what.connection, "play a connection tile"),
        (what.turn_order, "move up in next year's turn order"),
    ]
    return listed([words for present, words in parts if present] or ["gain nothing"])


def perk(what: Perk) -> str:
    where = "the zone cost" if what.zone is None else f"the zone cost in zone {what.zone}"
    fewer = counted(what.export_batteries, "battery|batteries")
    parts = [
        (what.discount, f"{where} is ${what.discount} less"),
        (what.wind_energy, f"a wind farm gains {what.wind_energy} more energy"),
        (what.contract_energy, f"a contract needs {what.contract_energy} less energy"),
        (what.export_batteries, f"a foreign market takes {fewer} fewer, but at least 1"),
    ]
    return listed([words for present, words in parts if present] or ["nothing changes"])


def tally(what: Tally, *, plural: bool = False, brief: bool = False) -> str:
    """A noun, such as "zone B tower bonus tile".

    Only standard contracts belong to a zone, which it says unless it is to be brief.
    """
    standard = "" if brief or what.kinds else "standard "
    noun = counted(1 + plural, COUNTS[what.count]).partition(" ")[2]
    before = ["lucrative"] * what.lucrative + [what.market or ""]
    before += [listed(what.kinds, "or") if what.kinds else ""]
    after = ["with two or more icons"] * what.two_icons
    if what.columns:
        after.append(f"from column {listed(map(str, what.columns), 'or')}")
    if what.zone and what.count is Count.ICONS:
        after.append(f"on {standard or 'zone '}{what.zone} contracts")
    elif what.zone and what.count is Count.CONTRACTS:
        before.insert(0, f"zone {what.zone} {standard}".strip())
    elif what.zone:
        before.insert(0, f"zone {what.zone}")
    return " ".join(word for word in (*before, noun, *after) if word)


def _reward(what: Award) -> str:
    which = "any one" if set(what.income) == set(TRACKS) else f"your {listed(what.income, 'or')}"
    income = f"{which} income{_often(what.times)}"
    income += " that matches an icon on your foreign market cards" * what.exported
    return listed([f"${what.money}"] * bool(what.money) + [income] * bool(what.income))


def award(what: Award, *, majority: bool = False) -> str:
    """A clause, such as "gain $3 per battery"."""
    if what.repayment is not None:
        return f"pay back one venture capital tile with ${what.repayment}"
    if what.is_crown:
        parts = [f"count {_icons(what.icons)} toward majorities"] * bool(what.icons)
        return listed(parts + [f"count {what.lead} more in every majority"] * bool(what.lead))
    if what.per is None:
        return f"gain {_reward(what)}"
    if majority:
        return f"gain {_reward(what)} for the most {tally(what.per, plural=True)}"
    return f"gain {_reward(what)} per {tally(what.per)}"


def task(deeds: Sequence[Deed], zone: Zone | None = None) -> str:
    on_map = all(deed in (*BUILDINGS, Deed.STANDARD, Deed.REMOTE) for deed in deeds)
    return listed((TASKS[deed] for deed in deeds), "or") + f" in zone {zone}" * bool(
        zone and on_map
    )


def action_card(card: ActionCard) -> str:
    deeds = set(card.deeds)
    pieces = ["a bulldozer at the site"] * bool(deeds & set(BUILDINGS))
    pieces += ["a tower in the sector"] * bool(deeds & {Deed.STANDARD, Deed.REMOTE})
    whose = "your own" if card.own_only else "yours, or a rival's, who is then paid"
    frame = {
        Frame.COST: "pay the zone value" + ", or batteries instead" * card.batteries,
        Frame.BENEFIT: "receive the zone value",
        Frame.NEITHER: "there is no zone cost",
    }
    then = "" if card.then == NOTHING else effect(card.then)
    return sentences(
        task(card.deeds) if deeds else then,
        f"then {then}" if deeds and then else "",
        frame[card.frame],
        "gain the tab's energy" * card.energy,
        "a wind farm gains the tab's energy" * (Deed.WIND_FARM in deeds and not card.energy),
        perk(card.perk) if card.perk else "",
        f"it needs {listed(pieces, 'or')}: {whose}" * bool(pieces),
        "it needs a zone B tab" * (Deed.EXPORT in deeds),
        "the highest income in the slot's band is added" * (Deed.VENTURE_CAPITAL in deeds),
    )


def scoring_card(card: ScoringCard) -> str:
    flips = any(option.income for option in card.awards)
    return sentences(
        f"once, at any scoring: {', or '.join(map(award, card.awards))}",
        "only one card can take each income in a scoring" * flips,
    )


def scoring_tile(tile: ScoringTile) -> str:
    return sentences(*map(award, tile.top), *(award(a, majority=True) for a in tile.bottom))


def contract(tile: Contract) -> str:
    idle = [market for market in dict.fromkeys(tile.markets) if market not in tile.steps]
    return sentences(
        f"a {'lucrative ' * tile.is_lucrative}{DEEDS[tile.kind]} with {_icons(tile.markets)}",
        f"advance {_repeats(tile.steps)}" * bool(tile.steps),
        f"it has no arrow for {listed(idle, 'or')} income" * bool(idle),
        f"it costs {any_goods(tile.costs)}" * bool(tile.costs),
        "in scorings it belongs to no zone" * (tile.kind is Deed.REMOTE),
    )


def connection_tile(tile: ConnectionTile) -> str:
    shows = f"scorings count the {_icons(tile.icons)} on its rim" * bool(tile.icons)
    return sentences(f"when played, {', or '.join(map(effect, tile.effects))}", shows)


def market_card(card: MarketCard, eased: int | None = None) -> str:
    """`eased` is the number of batteries that a company's perks leave it to spend."""
    batteries = eased or card.batteries
    return sentences(
        f"spend {counted(batteries, 'battery|batteries')} to collect {_repeats(card.incomes)}",
        f"without discounts it takes {card.batteries}" * (batteries != card.batteries),
        f"once it is yours, scorings count the {_icons(card.icons)} at its top right"
        * bool(card.icons),
    )


def bonus_kind(kind: BonusKind) -> str:
    return sentences(
        f"at once, {effect(kind.effect)}" * (kind.effect != NOTHING),
        f"for the rest of the game, {perk(kind.perk)}" if kind.perk else "",
        f"at the end of the game, {award(kind.award)}" if kind.award else "",
        f"it shows {_icons(kind.icons)}" * bool(kind.icons),
    )


def unlocked_by(space: Tower) -> str:
    unlocks = [f"zone {zone}" for zone in space.zones] + [f"{m} contracts" for m in space.markets]
    unlocks += ["a venture capital slot"] * bool(space.loan)
    return listed([f"incomes up to ${space.incomes[-1]}", "its transformers", *unlocks])


def tower(space: Tower) -> str:
    return sentences(
        f"unlocks {unlocked_by(space)}",
        f"produces a battery a year with {space.energy} energy or more" * space.battery,
        f"when built, {effect(space.bonus)}" * (space.bonus != NOTHING),
    )


def tab(printed: Tab, eased: Tab) -> str:
    """A tab as it is `eased` by a company's perks."""
    return sentences(
        f"zone {eased.zone}: ${eased.value}, and {eased.energy} energy from a wind farm",
        f"without discounts it is ${printed.value}, which a card that receives the zone value gets"
        * (eased.value != printed.value),
    )


def site(what: Site) -> str:
    """A noun, such as "mixed site in B1"."""
    return f"{DEEDS[what.takes[0]] if len(what.takes) == 1 else 'mixed'} site in {what.sector}"
