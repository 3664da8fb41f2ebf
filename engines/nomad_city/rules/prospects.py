"""What a preview says of the things that lie beyond the point where it halts."""

from engines.nomad_city.rules.acting import Act
from engines.nomad_city.rules.scoring import controller, strengths
from engines.nomad_city.vocabulary import Remark


def foretell_facility(act: Act, card: str) -> None:
    if act.is_previewed and act.box.cards[card].facility.entry:
        act.table.foretell(Remark.ENTRY, origin=act.box.cards[card].kind)


def foretell_deposit(act: Act, site: str) -> None:
    """The Event cards that may be drawn there, which anybody can work out."""
    if act.is_previewed:
        deck = act.state.events[act.board.sites[site].terrain]
        act.table.foretell(Remark.DEPOSIT, place=site, deck=tuple(sorted(deck)))


def foretell_placing(act: Act, *places: str) -> None:
    """The influence that is placed once an event is over, and the regions that it would turn."""
    if not act.is_previewed:
        return
    found, markers = strengths(act.state, act.box), act.player.markers
    for place in places:
        if (
            place in act.state.highways
            or len(act.state.influence[place]) >= act.board.spaces[place]
        ):
            continue
        if not markers:
            act.table.foretell(Remark.NO_MARKER, place=place)
            continue
        markers -= 1
        region = act.board.region_of[place]
        before = controller(found[region])
        found[region][act.seat] += 1
        after, points = controller(found[region]), act.board.regions[region]
        kind = Remark.THEN_TIES if after is None else Remark.THEN_WINS
        kind = Remark.THEN_PLACES if after == before else kind
        act.table.foretell(kind, place=place, region=region, points=points, rival=before)
