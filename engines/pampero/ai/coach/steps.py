"""An action in words: a title, and a step for each choice, with all that is paid for it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from msgspec.structs import astuple

from engines.ai.coach.actions import Action, Played
from engines.ai.coach.explainer import Step
from engines.core.events import Event
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.wording import capitalised, listed, lowered
from engines.pampero.boards import TABS
from engines.pampero.components import Components
from engines.pampero.effects import Cost
from engines.pampero.ids import LOAN, bulldozer_id
from engines.pampero.rules.table import DECLINE
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened, Prompt, Verb
from engines.pampero.wording import PamperoWording, describe

Turn: TypeAlias = Action[State, Components]
Words: TypeAlias = PamperoWording

LONGEST_TITLE = 72
PAYING = (Verb.PAY, Verb.CONNECT, Verb.FREE_WAY)
DEEDS = (Verb.BUILD, Verb.FULFIL, Verb.EXPORT, Verb.BORROW)
DECLINED = {
    Prompt.LINK: "Leave {tile:contract}, the linked contract",
    Prompt.SOLAR: "Take no solar contract",
    Prompt.BULLDOZER: "Leave your bulldozers where they stand",
    Prompt.CONNECTION: "Keep your connection tiles",
    Prompt.CROWN: "Keep your remaining cards out of the majorities",
    Prompt.SCORE: "Leave your remaining scoring cards unplayed",
}
BRIEFLY = {
    Verb.BUILD: "build a {piece:deed} in {target:sector}",
    Verb.FULFIL: "fulfil {piece:contract}",
    Verb.EXPORT: "sell to {piece:card}",
    Verb.BORROW: "take a loan",
    Verb.MOVE: "move a bulldozer to {target:sector}",
    Verb.ACTIVATE: "play {piece:connection}",
    Verb.RETRIEVE_ALL: "retrieve all your cards",
}


def steps(words: Words, action: Turn) -> Iterator[Step]:
    for run in _runs(action):
        yield Step(_line(words, action, run), len(run))


def title(words: Words, action: Turn) -> str:
    """What is done, and as many of its details as there is room for."""
    first = action.played[0]
    if first.move.verb == Verb.PLAY:
        row, zone = TABS[first.move.target]
        card, (deed, *more) = words.card(first.move.piece), _deeds(words, action)
        where = f" ({card}, {row} tab {zone})"
        tiles = [words.bonus(str(it.facts["tile"])) for it in told(action, Happened.BONUS_TAKEN)]
        whole = listed([deed, *more]) + (f" for {listed(tiles)}" if tiles and not more else "")
        return _fitting([whole + where, listed([deed, *more]) + where, whole, deed + where, deed])
    said = [_briefly(words, run) for run in _runs(action)]
    return _fitting(", then ".join(said[:count]) for count in range(len(said), 0, -1))


def substance(words: Words, action: Turn) -> Hashable:
    """A card play is its first deed, whichever card does it. Anything else is its first choice."""
    if action.moves[0].verb == Verb.PLAY:
        return _deeds(words, action)[0]
    if action.played[0].prompt.kind == Prompt.FIRST_BONUS:
        return frozenset(it for it in action.moves if it.verb == Verb.SELECT)
    return _briefly(words, _runs(action)[0])


def gist(position: Position[State, Components], moves: Sequence[Move]) -> Hashable:
    """A rough `substance`, which needs no move to be played."""
    sites = position.components.side(len(position.state.companies)).sites
    is_card = moves[0].verb == Verb.PLAY
    chief = moves[1] if is_card and moves[1:] and moves[1].verb in (*DEEDS, Verb.MOVE) else moves[0]
    if chief.verb == Verb.MOVE:
        chief = Move(Verb.MOVE, target=[it.target for it in moves if it.verb == Verb.MOVE][-1])
    if chief.target in sites:
        return chief.verb, chief.piece, sites[chief.target].sector, sites[chief.target].takes
    if chief.verb == Verb.SELECT:
        return frozenset(moves[:2])
    return (chief.verb, chief.piece) if chief.verb in (Verb.PLAY, Verb.FULFIL) else chief


def told(action: Turn, *kinds: Happened) -> list[Event]:
    """The events of these kinds that befall the seat itself."""
    return [it for it in action.events if it.kind in kinds and it.seat == action.seat]


def deed_of(event: Event) -> Move | None:
    """The move that the event reports, which is not asked for if there is no other."""
    facts = {name: str(fact) for name, fact in event.facts.items()}
    match event.kind:
        case Happened.BUILT:
            return Move(Verb.BUILD, facts["building"], facts["site"])
        case Happened.FULFILLED:
            return Move(Verb.FULFIL, facts["tile"], facts["cell"])
        case Happened.EXPORTED:
            return Move(Verb.EXPORT, facts["card"])
        case Happened.BORROWED:
            return Move(Verb.BORROW, LOAN, facts["slot"])
    return None


def brief(words: Words, move: Move) -> str:
    return words.format(BRIEFLY[Verb(move.verb)], piece=move.piece, target=move.target)


def _fitting(titles: Iterable[str]) -> str:
    *longer, shortest = titles
    return capitalised(next((it for it in longer if len(it) <= LONGEST_TITLE), shortest))


def _deeds(words: Words, action: Turn) -> list[str]:
    """What a card is played for."""
    done = [deed for it in action.events if it.seat == action.seat and (deed := deed_of(it))]
    if not done:
        done = [it for it in action.moves if it.verb == Verb.MOVE][-1:]
    done += [it for it in action.moves if it.verb == Verb.ACTIVATE]
    said = [brief(words, it) for it in done[:1]]
    said += (
        words.contract(it.piece) if it.verb == earlier.verb == Verb.FULFIL else brief(words, it)
        for earlier, it in pairwise(done)
    )
    return said or ["use up a space of your mat"]


def _runs(action: Turn) -> list[list[Played]]:
    runs: list[list[Played]] = []
    for played in action.played:
        if runs and (played.move.verb in PAYING or _drives_on(runs[-1][-1], played)):
            runs[-1].append(played)
        else:
            runs.append([played])
    return runs


def _drives_on(earlier: Played, played: Played) -> bool:
    """Whether it moves the same bulldozer on, or declines to."""
    if earlier.move.verb != Verb.MOVE or played.prompt.kind != Prompt.BULLDOZER:
        return False
    return played.move == DECLINE or played.move.piece == bulldozer_id(earlier.move.target)


def _briefly(words: Words, run: Sequence[Played]) -> str:
    move = run[0].move
    if move.verb in PAYING and (price := _price(words, run)):
        return f"pay {price}{_way(words, run)}"
    if move.verb == Verb.MOVE:
        *_, last = (it.move for it in run if it.move != DECLINE)
        return f"move a bulldozer to {words.place(last.target)}"
    if move.verb == Verb.FULFIL:
        return f"{brief(words, move)} on {words.cell(move.target)}"
    said = _label(words, run[0])
    if move.verb in (Verb.SELECT, Verb.DISCARD):
        said = said.rpartition(" (")[0]
    return lowered(said)


def _line(words: Words, action: Turn, run: Sequence[Played]) -> str:
    first, events = run[0], [it for played in run for it in played.events if it.seat == action.seat]
    unasked = [it for it in map(deed_of, events) if it and it != first.move]
    deeds = [lowered(words.deed_label(it)) for it in unasked]
    price, way = _price(words, run), _way(words, run)
    if first.move.verb == Verb.MOVE:
        onward = (it.move for it in run[1:])
        stops = (
            "stop there" if it == DECLINE else f"on to {words.place(it.target)}" for it in onward
        )
        return ", and ".join([first.label, *stops])
    if first.move.verb in PAYING and price:
        return f"Pay {price}" + (f" to {listed(deeds)}{way}" if deeds else way)
    return ", and ".join([_label(words, first), *deeds]) + way + f", paying {price}" * bool(price)


def _way(words: Words, run: Sequence[Played]) -> str:
    """The network line by which a contract is reached, if there is anything to say of it."""
    for event in (it for played in run for it in played.events):
        if event.kind == Happened.CONNECTED:
            return f" by {words.network(str(event.facts['network'])).rpartition(' (')[0]}"
    return " by the free way" * any(it.move.verb == Verb.FREE_WAY for it in run)


def _label(words: Words, played: Played) -> str:
    if played.move.verb == Verb.DECLINE:
        return words.format(DECLINED[Prompt(played.prompt.kind)], **played.prompt.facts)
    if played.move.verb == Verb.RETRIEVE_ALL:
        return capitalised(brief(words, played.move))
    return played.label


def _price(words: Words, run: Sequence[Played]) -> str:
    """All that is paid, including the parts that have only one form and so are not asked about."""
    paid: dict[object, list[Cost]] = {}
    for event in (it for played in run for it in played.events):
        if event.kind in (Happened.PAID, Happened.PAID_RIVAL) and event.seat is not None:
            costs = paid.setdefault(event.facts.get("payee"), [])
            costs.append(Cost.read(str(event.facts["goods"])))
    parts = []
    for payee, costs in paid.items():
        goods = describe.goods(Cost(*map(sum, zip(*map(astuple, costs), strict=True))))
        parts.append(f"{goods} to {words.name(payee)}" if isinstance(payee, int) else goods)
    return ", and ".join(parts)
