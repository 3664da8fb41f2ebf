"""Region control and Final Scoring."""

from collections.abc import Mapping, Sequence

from engines.core.events import note
from engines.core.game import Outcome
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, POINTS, PURE, Good
from engines.nomad_city.rules.acting import Act
from engines.nomad_city.state import Player, State
from engines.nomad_city.vocabulary import Account, Ending, Happened


def strengths(state: State, box: Components) -> dict[str, list[int]]:
    """Each seat's influence in each region, its city included."""
    board = box.boards[len(state.players)]
    found = {region: [0] * len(state.players) for region in board.regions}
    for place, owners in state.influence.items():
        for owner in owners:
            found[board.region_of[place]][owner] += 1
    for seat, player in enumerate(state.players):
        if player.city is not None:
            found[board.region_of[player.city]][seat] += box.rules.city_influence
    return found


def controller(strength: Sequence[int]) -> int | None:
    most = max(strength)
    return strength.index(most) if strength.count(most) == 1 else None


def leftover_points(stock: Mapping[Good, int], box: Components) -> int:
    return sum(stock[good] // per_point for good, per_point in box.rules.leftovers.items())


def points_in_hand(player: Player, box: Components) -> int:
    """The points of a facility that is paid for, and so is sure to be laid."""
    return 0 if player.holding is None else box.cards[player.holding].facility.points


def score_sheets(state: State, box: Components) -> list[dict[str, int]]:
    """What each seat would finish on if the game ended now."""
    regions = [0] * len(state.players)
    for region, strength in strengths(state, box).items():
        if (seat := controller(strength)) is not None:
            regions[seat] += box.boards[len(state.players)].regions[region]
    sheets: list[dict[str, int]] = []
    for player, controlled in zip(state.players, regions, strict=True):
        built = sum(box.cards[card].facility.points for card in player.cells if card)
        styles = sum(box.styles[key].points * each.markers for key, each in player.styles.items())
        sheets.append(
            {
                Account.FACILITIES: built,
                Account.STYLES: styles,
                Account.OTHER: player.stock[POINTS] - player.final_points - built - styles,
                Account.REGIONS: controlled,
                Account.LEFTOVERS: leftover_points(player.stock, box),
            }
        )
    return sheets


def _award(act: Act, points: int) -> None:
    act.player.stock[POINTS] += points
    act.player.final_points += points


async def score(act: Act) -> None:
    state = act.state
    for region, strength in strengths(state, act.box).items():
        if (seat := controller(strength)) is None:
            act.table.tell(Happened.REGION_UNWON, region=region)
        else:
            winner, points = act.by(seat), act.board.regions[region]
            _award(winner, points)
            winner.tell(Happened.REGION_WON, region=region, points=points)
    for each in map(act.by, state.clockwise(state.first)):
        if points := leftover_points(each.player.stock, act.box):
            _award(each, points)
            each.tell(Happened.LEFTOVERS, points=points)


def outcome(state: State) -> Outcome:
    seats, ending = list(range(len(state.players))), Ending.SHARED
    for good, reason in ((POINTS, Ending.POINTS), (GOLD, Ending.GOLD), (PURE, Ending.PURE)):
        most = max(state.players[seat].stock[good] for seat in seats)
        seats = [seat for seat in seats if state.players[seat].stock[good] == most]
        if len(seats) == 1:
            ending = reason
            break
    scores = tuple(player.stock[POINTS] for player in state.players)
    return Outcome(scores, tuple(seats), note(ending, winners=tuple(seats)))
