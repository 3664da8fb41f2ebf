"""How a solo plan fares under each face of the saboteurs' dice, which fall a column apiece."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from msgspec import Struct

from engines.compania import saboteurs
from engines.compania.components import Components
from engines.compania.layout import COLUMNS, FACES
from engines.compania.rules.control import settle
from engines.compania.saboteurs import PLAYER
from engines.compania.state import SABOTEURS, Area, State
from engines.compania.vocabulary import Remark
from engines.core.events import Note, note


class Odds(Struct, frozen=True):
    """On how many of the six faces the player controls a tile solely, and on how many shares it."""

    solely: int
    shared: int

    @property
    def controlled(self) -> int:
        return self.solely + self.shared

    @property
    def lost(self) -> int:
        return len(FACES) - self.controlled


class SoloOdds(Struct, frozen=True):
    tiles: dict[str, tuple[Odds, ...]]
    """By space, for each number of workers that can be sent there, from none to six."""
    all_tiles: tuple[int, int]
    """In so many of so many cases the plan controls every tile that it can control at all."""
    at_best: tuple[int, int]
    """The same for each of those tiles going as well as it can: solely, wherever that may be."""
    points: tuple[int, int]
    """The fewest and the most solo points."""
    lost: tuple[str, ...]
    """The tiles that the plan sends workers to, and cannot control on any face."""

    def chances(self, wins_any: bool) -> Iterator[Note]:
        if self.lost:
            yield note(Remark.SURE_LOSS, tiles=self.lost)
        if wins_any:
            yield note(Remark.OTHER_TILES if self.lost else Remark.ALL_TILES, odds=self.all_tiles)
            if self.at_best != self.all_tiles:
                yield note(Remark.NO_NEW_TIE, odds=self.at_best)


def solo_odds(state: State, box: Components) -> SoloOdds:
    plan = state.players[PLAYER].ledger.plan
    columns = [column for column in COLUMNS if column[0] in state.board]
    tiles: dict[str, tuple[Odds, ...]] = {}
    sweeps, bests, points = [], [], []
    for column in columns:
        by_workers = [
            _outcomes(state, box, column, dict.fromkeys(column, workers)) for workers in (0, *FACES)
        ]
        planned = _outcomes(state, box, column, plan)
        tiles |= {space: tuple(_odds(it, space) for it in by_workers) for space in planned[0]}
        hoped = [space for space in planned[0] if _odds(planned, space).controlled]
        alone = [space for space in hoped if _odds(planned, space).solely]
        held = [it for it in planned if all(PLAYER in it[space].leaders for space in hoped)]
        sweeps.append(len(held))
        bests.append(sum(all(it[space].leaders == (PLAYER,) for space in alone) for it in held))
        met = saboteurs.meetings(_manned(state, space, plan) for space in planned[0])
        contests = (saboteurs.contests(list(areas.values())) for areas in planned)
        points.append([met + won - lost for won, lost in contests])
    fewest, most = (max(0, sum(map(pick, points))) for pick in (min, max))
    cases = len(FACES) ** len(columns)
    hopeless = tuple(state.board[it].tile for it in plan if not tiles[it][plan[it]].controlled)
    return SoloOdds(tiles, (prod(sweeps), cases), (prod(bests), cases), (fewest, most), hopeless)


def _manned(state: State, space: str, plan: Mapping[str, int]) -> Area:
    area = Area(state.board[space].tile, state.board[space].cubes.copy())
    area.cubes[PLAYER] += plan.get(space, 0)
    return area


def _outcomes(
    state: State, box: Components, column: Sequence[str], plan: Mapping[str, int]
) -> list[dict[str, Area]]:
    """A column's tiles after the reveal, for each face of its die."""
    outcomes = []
    for face in FACES:
        areas = {}
        for space, cubes in saboteurs.sent(box, column, face):
            if space in state.board:
                areas[space] = area = _manned(state, space, plan)
                area.cubes[SABOTEURS] += cubes
                if any(area.cubes):
                    settle(area, is_solo=True)
        outcomes.append(areas)
    return outcomes


def _odds(outcomes: Sequence[Mapping[str, Area]], space: str) -> Odds:
    leaders = [areas[space].leaders for areas in outcomes]
    return Odds(leaders.count((PLAYER,)), leaders.count((PLAYER, SABOTEURS)))
