"""What an action does on the map: the regions that it turns, and the replies to fear."""

from collections.abc import Iterator, Mapping, Sequence

from engines.core.wording import counted, listed
from engines.nomad_city.ai.coach.change import Change, Prospect
from engines.nomad_city.rules import influence, movement, reach
from engines.nomad_city.rules.scoring import controller, strengths
from engines.nomad_city.state import State, Step

TAKEN, A_STEP, A_REPLY = 1.5, 0.25, 0.4
"""Taking a region, a change in its lead and a rival's reply, as shares of its points."""
AN_INFLUENCE = 0.6
"""Its rough worth in points."""
MOST_SOURCES = 2
"""The most regions in one sentence for which it says who loses them."""
WITHIN_REACH = 2
"""The greatest gap in a region that is worth telling."""


def regions(change: Change) -> Iterator[Prospect]:
    before, after = (strengths(it, change.box) for it in (change.before, change.after))
    changed = [region for region in before if before[region] != after[region]]
    taken = [it for it in changed if controller(after[it]) == change.seat != controller(before[it])]
    if taken:
        yield _taken(change, {it: (controller(before[it]), after[it]) for it in taken})
    for region in changed:
        if region not in taken:
            yield from _region(change, region, before[region], after[region])
    replies = (it for region in changed for it in _replies(change, region, after[region]))
    yield from sorted(replies, key=lambda it: it.worth)[:1]


def threats(change: Change) -> Iterator[Prospect]:
    """The most that a rival's city can clear with one move, if the action has altered that."""
    for rival in filter(change.acts_again, change.before.opponents(change.seat)):
        before, after = (_raids(change, it, rival) for it in (change.before, change.after))
        (was, site), (now, target) = _greatest(before), _greatest(after)
        if now > was:
            said = "{:owner} city can move to {} and clear {} of your influence."
            yield Prospect(change.say(said, rival, target, now), -AN_INFLUENCE * now)
        elif now < was and site not in after:
            said = "Ends the threat of {:owner} city moving to {} to clear {} of your influence."
            yield Prospect(change.say(said, rival, site, was), AN_INFLUENCE * (was - now))


def raids(change: Change) -> Iterator[Prospect]:
    """The same for the seat's own city."""
    seat = change.seat
    was, _ = _greatest(_raids(change, change.before, seat))
    now, site = _greatest(_raids(change, change.after, seat))
    if now > was and change.acts_again(seat):
        said = f"You can then pay to move your city to {site} and clear {now} rival influence."
        yield Prospect(said, AN_INFLUENCE * now)


def _taken(change: Change, taken: Mapping[str, tuple[int | None, Sequence[int]]]) -> Prospect:
    """`taken` has the seat that held each region, and the strengths there now."""
    seat, named = change.seat, []
    for region, (holder, strength) in taken.items():
        source = (
            ""
            if holder is None or len(taken) > MOST_SOURCES
            else change.say(" from {:name}", holder)
        )
        named.append(
            f"{region}{source} ({strength[seat]} to {strength[seat] - lead_in(strength, seat)})"
        )
    points = sum(change.board.regions[it] for it in taken)
    noun, holds = ("region", "it holds") if len(taken) == 1 else ("regions", "they hold")
    said = f"Takes {noun} {listed(named)}: +{counted(points, 'point')} if {holds}."
    return Prospect(said, TAKEN * points)


def _region(
    change: Change, region: str, before: Sequence[int], after: Sequence[int]
) -> Iterator[Prospect]:
    seat, points = change.seat, change.board.regions[region]
    old, new = controller(before), controller(after)
    own, lead = after[seat], lead_in(after, seat)
    gain = lead - lead_in(before, seat)

    def told(phrase: str, worth: float) -> Prospect:
        facts = {"own": own, "best": own - lead, "most": max(after), "old": old, "new": new}
        return Prospect(change.say(phrase, region=region, points=points, **facts), worth)

    if old == seat != new:
        yield told("Gives up region {region} ({points:#point}): {own} against {best}.", -points)
    elif old is not None and new is None:
        yield told(
            "Ties region {region} at {most}, so {old:name} loses its {points:#point}.", points
        )
    elif old != new:
        said = "Leaves region {region} ({points:#point}) to {new:name}, {most} against your {own}."
        yield told(said, -points / 2)
    elif gain and new == seat and any(map(change.acts_again, change.before.opponents(seat))):
        said = " your lead in region {region} ({points:#point}): {own} against {best}."
        yield told(("Widens" if gain > 0 else "Narrows") + said, A_STEP * points * gain / abs(gain))
    elif gain > 0 and -WITHIN_REACH <= lead <= 0 < own and change.acts_again(seat):
        said = "Closes the gap in region {region} ({points:#point}): {own} against {best}."
        yield told(said, A_STEP * points)
    elif change.before.step is Step.END_PHASE and gain < 0:
        said = "Region {region} stays yours" if new == seat else "Region {region} was not yours"
        yield told(said + ": {own} against {best}.", A_STEP)._replace(is_plain=True)


def lead_in(strength: Sequence[int], seat: int) -> int:
    return strength[seat] - max(it for other, it in enumerate(strength) if other != seat)


def _replies(change: Change, region: str, strength: Sequence[int]) -> Iterator[Prospect]:
    state, board = change.after, change.board
    if controller(strength) != change.seat:
        return
    for rival in filter(change.acts_again, state.opponents(change.seat)):
        places = reach.open_places(state, change.box, rival)
        places = [it for it in places if board.region_of[it] == region]
        can_deploy = influence.placements(change.act(state, rival), places)
        if can_deploy and strength[rival] + 1 == strength[change.seat]:
            said = change.say("{:name} can tie region {} with one Deploy.", rival, region)
            yield Prospect(said, -A_REPLY * board.regions[region])


def _greatest(raids: Mapping[str, int]) -> tuple[int, str]:
    return max(((cleared, site) for site, cleared in raids.items()), default=(0, ""))


def _raids(change: Change, state: State, mover: int) -> dict[str, int]:
    """The influence that the mover can pay to clear, by site. For a rival, only the seat's."""
    act, found = change.act(state, mover), dict[str, int]()
    for site in (move.target for move in movement.paid_drives(act)):
        for route in change.board.neighbours[act.city][site]:
            cleared = movement.in_the_way(state.influence, mover, route, site)
            if count := sum(change.seat in (owner, mover) for _, owner in cleared):
                found[site] = max(count, found.get(site, 0))
    return found
