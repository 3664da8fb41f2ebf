"""The Cleanup phase, and the ways in which a game ends."""

from msgspec.structs import replace

from engines.colony.abilities import Block, Construct, CountStored, Track, Upgrade
from engines.colony.components import Components
from engines.colony.dice import HIGHEST, stable_among, unstable_among, without
from engines.colony.rules import scoring, storage, supply
from engines.colony.state import Phase, Player, State, Table, Turn
from engines.colony.vocabulary import Ending, Happened, Remark
from engines.core.events import note
from engines.core.game import Outcome

STANDSTILL_ROUNDS = 10


async def clean_up(table: Table) -> None:
    state, box = table.state, table.components
    player = state.player
    if decayed := tuple(unstable_among(player.dice)):
        player.dice = stable_among(player.dice)
        table.tell(Happened.DECAYED, state.active, dice=decayed)
    await storage.store(table)
    for card in player.cards:
        card.used = card.fresh = False
    for seat in state.opponents():
        for card, barricade in state.players[seat].able_to(Block, box):
            card.used = card.used and not barricade.every_turn
    player.stockpiled = storage.in_store(player, box)
    before, player.score = player.score, scoring.total(player, box)
    state.idle_turns = 0 if player.score > player.best_score else state.idle_turns + 1
    player.best_score = max(player.best_score, player.score)
    _summarise(table, player.score - before)
    if table.is_previewed:
        _foretell(table, before)
    state.turn, state.ending = Turn(), _ending(state, box)
    if state.ending is not None:
        state.phase = Phase.GAME_OVER
    else:
        state.phase, state.active = Phase.PREPARE, (state.active + 1) % len(state.players)


def coming_sheet(player: Player, box: Components) -> dict[str, int]:
    """What Cleanup would score now, with the dice stored as it proposes."""
    kept = without(stable_among(player.dice), storage.left_out(player, box))
    cards = [replace(card, fresh=False) for card in player.cards]
    return scoring.score_sheet(cards, (*storage.in_store(player, box), *kept), box)


def turns_to_standstill(state: State) -> int:
    return STANDSTILL_ROUNDS * len(state.players) - state.idle_turns


def outcome(state: State, ending: Ending) -> Outcome:
    scores = tuple(player.score for player in state.players)
    best = max(scores)
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    reason = note(ending, winners=winners, score=best, rounds=state.round, idle=STANDSTILL_ROUNDS)
    return Outcome(scores, winners, reason)


def _foretell(table: Table, before: int) -> None:
    state, box = table.state, table.components
    if state.player.score != before:
        table.foretell(Remark.MARKER_MOVES, before=before, after=state.player.score)
    if state.solo and (short := supply.shortage(state, box)):
        can_return = len(storage.in_store(state.player, box)) >= short
        table.foretell(Remark.MUST_RETURN if can_return else Remark.RUNS_OUT, number=short)


def _summarise(table: Table, change: int) -> None:
    state, turn = table.state, table.state.turn
    table.tell(
        Happened.SUMMARY,
        state.active,
        built=tuple(turn.built),
        upgraded=tuple(turn.upgraded),
        discarded=turn.discarded,
        traded_with=tuple(dict.fromkeys(turn.traded_with)),
        stolen=turn.stolen,
        chipis=turn.chipis,
        score=state.player.score,
        change=change,
    )


def _ending(state: State, box: Components) -> Ending | None:
    target = box.target(len(state.players))
    if target is None:
        return None
    if state.player.score >= target:
        return Ending.TARGET
    if not any(_can_score(state, box, player) for player in state.players):
        return Ending.DEADLOCK
    if turns_to_standstill(state) <= 0:
        return Ending.STANDSTILL
    return None


def _can_score(state: State, box: Components, player: Player) -> bool:
    """Whether anything could ever raise this player's score. In doubt, True."""
    for card in player.cards:
        match card.ability(box):
            case Construct() if any(state.stacks.values()):
                return True
            case Upgrade() if not all(other.upgraded for other in player.cards):
                return True
            case Track(growth, deposit) if (growth or deposit) and card.tracker < HIGHEST:
                return True
            case CountStored():
                return True
    return False
