"""What an action changes on the company mat, the map, the bonus board and the time track."""

from collections.abc import Iterator

from engines.core.wording import counted, listed
from engines.pampero.ai.coach.prospects import Point
from engines.pampero.ai.coach.steps import Turn, Words, told
from engines.pampero.boards import Row
from engines.pampero.components import Components
from engines.pampero.effects import Deed, Zone
from engines.pampero.ids import UTILITY
from engines.pampero.rules import building, scoring, year
from engines.pampero.rules.frames import open_tabs, perks_of, with_perks
from engines.pampero.rules.reach import towers_in
from engines.pampero.state import Company, State
from engines.pampero.vocabulary import Happened, Prompt
from engines.pampero.wording import describe

A_TAB, A_SITE, A_CONTRACT, A_BLOCKED_CARD = 3, 6, 4, -5
A_TOWER_CARD, A_DISCARD, A_YEAR = 10, 20, 30
"""Their rough worth in dollars."""


def layout(words: Words, action: Turn) -> Iterator[Point]:
    yield from _cards(words, action)
    yield from _tabs(words, action)
    yield from _sector(words, action)
    yield from _site(words, action)
    if action.played[0].prompt.kind == Prompt.DISCARD:
        for event in told(action, Happened.BONUS_DISCARDED):
            face = words.components.bonus_tiles[str(event.facts["tile"])].face
            text = describe.bonus_kind(face)
            yield Point(
                f"Nobody can then take this {face.name} tile, which reads “{text[:-1]}”.", A_DISCARD
            )


def time_disc(words: Words, action: Turn) -> Iterator[Point]:
    if not told(action, Happened.RETRIEVED_ALL):
        return
    was, now = (
        year.years_until(it, words.components, scoring.FINAL)
        for it in (action.before, action.after)
    )
    if now < was:
        left = "this year is the last" if now == 1 else f"at most {now} years are left, not {was}"
        yield Point(f"Your time disc was the slowest, so {left}.", A_YEAR, cuts_both_ways=True)
    elif told(action, Happened.TIME_PASSED) and now > 1:
        yield Point(f"Your time disc moves on, but up to {now} years are still left.", 0)


def _cards(words: Words, action: Turn) -> Iterator[Point]:
    """A card that builds towers is the one that a company most often waits for."""
    box = words.components
    old, new = (it.companies[action.seat] for it in (action.before, action.after))
    if not building.in_supply(new, box, Deed.TOWER):
        return
    builders = {it for it in new.action_cards if Deed.TOWER in box.action_cards[it].deeds}
    if back := [words.card(it.card) for it in old.played if it.card in builders & {*new.hand}]:
        said = f"You have the {back[0]} card in hand again, for tower {new.level + 1}."
        yield Point(said, A_TOWER_CARD)
    for event in told(action, Happened.PLAYED):
        *under, _ = new.rows[Row(str(event.facts["row"]))]
        if under and under[-1].card in builders and year.has_next(action.after, box):
            said = f"It blocks your {words.card(under[-1].card)} card"
            yield Point(f"{said}: a year's end gives back only a row's last card.", A_BLOCKED_CARD)


def _tabs(words: Words, action: Turn) -> Iterator[Point]:
    box = words.components
    was, now = (_prices(it.companies[action.seat], box) for it in (action.before, action.after))
    if opened := [zone for zone in Zone if zone in now and zone not in was]:
        tabs = listed(f"zone {zone} at ${now[zone]}" for zone in opened)
        yield Point(f"Your mat then offers {tabs}.", A_TAB)
    elif closed := [zone for zone in Zone if zone in was and zone not in now]:
        yield Point(f"Your mat then has no open tab for zone {listed(closed, 'or')}.", -A_TAB)


def _prices(company: Company, box: Components) -> dict[Zone, int]:
    """What each zone costs on its cheapest open tab."""
    tabs = (with_perks(it, perks_of(company, box)) for it in open_tabs(company, box).values())
    return {tab.zone: tab.value for tab in sorted(tabs, key=lambda it: -it.value)}


def _sector(words: Words, action: Turn) -> Iterator[Point]:
    """The contracts that a new tower serves."""
    box, seat = words.components, action.seat
    for event in told(action, Happened.BUILT):
        sector = words.sector(str(event.facts["site"]))
        owners = towers_in(action.before, box).owners.get(sector, ())
        count = _contracts_left(words, action.after, sector)
        if event.facts["building"] == Deed.TOWER and seat not in owners and count:
            said = f"It is {'your' if owners else 'the'} first tower in {sector}"
            spared = ", so you need no rival's for" if owners else ", and serves"
            yield Point(
                f"{said}{spared} the {counted(count, 'contract')} there.", A_CONTRACT * count
            )


def _contracts_left(words: Words, state: State, sector: str) -> int:
    return sum(
        key in state.contracts and it.sector == sector for key, it in words.side.spaces.items()
    )


def _site(words: Words, action: Turn) -> Iterator[Point]:
    box, state = words.components, action.after
    company = state.companies[action.seat]
    for event in told(action, Happened.BULLDOZER_MOVED)[-1:]:
        if (place := str(event.facts["place"])) == UTILITY:
            yield Point("From the utility area one move reaches any free site.", A_TAB)
        elif site := words.side.sites.get(place):
            kinds = [it for it in site.takes if building.in_supply(company, box, it)]
            count = _contracts_left(words, state, site.sector)
            said = f"The bulldozer is ready for a {listed(map(words.deed, kinds), 'or')}"
            left = f", which has {counted(count, 'contract')} left" * (Deed.TOWER in kinds)
            if kinds:
                yield Point(f"{said} in {site.sector}{left}.", A_SITE)
