"""Laws, policies and votes."""

from collections.abc import Iterator

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.names import Law
from engines.john_company.rules.deals.interests import laws
from engines.john_company.rules.deals.interests.items import Change, Effect, Item, Proposal, Stage
from engines.john_company.rules.deals.interests.vocabulary import Figure, Gist, Title
from engines.john_company.rules.parliament import policy, voting
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb

IF_IT_FAILS: dict[str, Figure] = {
    Figure.PASSING_PAYS: Figure.FAILING_DENIES,
    Figure.PASSING_COSTS: Figure.FAILING_SAVES,
    Figure.PASSING_HELPS: Figure.FAILING_LEAVES_UNHELPED,
    Figure.PASSING_HURTS: Figure.FAILING_SPARES,
    Figure.PASSING_RISKS: Figure.FAILING_RISKS_INVASION,
    Figure.PASSING_AFFECTS: Figure.FAILING_LEAVES,
    Figure.PASSING_EMPOWERS: Figure.FAILING_KEEPS_POWER,
    Figure.PASSING_DISMISSES: Figure.FAILING_KEEPS_POST,
    Figure.MINISTRY: Figure.FAILING_MINISTRY,
}


def propose(proposal: Proposal) -> Iterator[Item]:
    box = proposal.box
    for stage in proposal.stages(lambda move: move):
        move = stage.moves[0]
        if move.verb == Verb.SELECT:
            law = Law(ids.name_of(move.piece))
            figures = note(Figure.SUPPORT, n=box.laws[law].support)
            yield proposal.item(move, figures, laws.of_law(stage.before, box, law), move.piece)
        elif move.verb == Verb.TURN_DIAL:
            effects = _of_policy(proposal, stage.before, ids.number_of(move.target))
            is_sure = proposal.at_hand == Prompt.NEW_POLICY
            yield proposal.item(
                move, note(Figure.AT_ONCE if is_sure else Figure.IF_PASSED), effects
            )


def _of_policy(proposal: Proposal, state: State, space: int) -> Iterator[Effect]:
    box, law = proposal.box, voting.before_the_house(state).law
    spaces = policy.adjacent(state, box) if law is None else policy.reachable(state, box, law)
    other = next((it for it in spaces if it != space), space)
    cash, instead = (laws.cash_of(state, box, it, added=False) for it in (space, other))
    for family, gain in laws.empowered(state, box, space):
        yield Effect(family, Change.of(gain), note(Gist.POWER, n=gain))
    for family, gain in enumerate(cash):
        if gain or instead[family]:
            gist = note(Gist.WOULD_RECEIVE if gain >= 0 else Gist.WOULD_PAY, n=abs(gain))
            figures = None if other == space else note(Figure.OTHER_POLICY, n=instead[family])
            change = Change.of(gain or -instead[family])
            yield Effect(family, change, gist if gain else _without(instead[family]), figures)


def _without(other_gain: int) -> Note:
    return note(Gist.WOULD_RECEIVE if other_gain > 0 else Gist.WOULD_PAY, n=0)


def accuse(proposal: Proposal) -> Iterator[Item]:
    move = proposal.moves[0]
    if move.verb != Verb.ACCUSE:
        return
    accused, office = ids.number_of(move.piece), ids.office(ids.place_of(move.piece))
    holders = {it.holder for it in proposal.state.offices.values() if it.holder is not None}
    figures = note(Figure.PASSING_DISMISSES, post=office)
    effects = [Effect(accused, Change.WORSE, note(Gist.POST_AT_RISK), figures)]
    effects += [Effect(it, Change.BETTER, note(Gist.NOT_ACCUSED)) for it in holders - {accused}]
    yield proposal.item(move, None, effects, office)


def tax_windows(proposal: Proposal) -> Iterator[Item]:
    state, box = proposal.state, proposal.box
    plain, taxed = (laws.cash_of(state, box, state.policy, it) for it in (False, True))
    effects = [
        Effect(family, Change.WORSE, note(Gist.WOULD_PAY_MORE, n=tax))
        if proposal.is_agreed
        else Effect(family, Change.BETTER, note(Gist.SPARED, n=tax))
        for family in proposal.families
        if (tax := plain[family] - taxed[family])
    ]
    yield proposal.item(proposal.moves[0], None, effects)


def vote(proposal: Proposal) -> Iterator[Item]:
    for stage in proposal.stages(lambda move: move.verb):
        move = stage.moves[0]
        if move.verb == Verb.BACK:
            yield proposal.item(move, None, [_backed(ids.number_of(move.target))], "")
        else:
            yield _cast(proposal, stage)
    if proposal.is_whole and len(proposal.moves) == 1:
        support = voting.before_the_house(proposal.state).support
        figures = _tally(proposal, support, support)
        yield proposal.item(proposal.moves[0], figures, _unturned(proposal, support))


def _backed(leader: int) -> Effect:
    return Effect(leader, Change.BETTER, note(Gist.BACKED), note(Figure.OPPOSITION))


def _cast(proposal: Proposal, stage: Stage) -> Item:
    before, after = (voting.before_the_house(it).support for it in (stage.before, stage.after))
    is_for, turns = after > before, (before >= 0) != (after >= 0)
    effects = [*_of_result(proposal, passes=is_for, is_stake=turns)]
    had, has = (it.families[proposal.family].cash for it in (stage.before, stage.after))
    if has < had:
        effects.insert(0, Effect(proposal.family, Change.WORSE, note(Gist.PAYS, n=had - has)))
    leader = stage.after.opposition_leader
    if leader is not None and leader != stage.before.opposition_leader:
        gist, figures = note(Gist.LEADS_OPPOSITION), note(Figure.MAY_TAKE_POWER)
        effects.append(Effect(leader, Change.BETTER, gist, figures, is_stake=False))
    title = note(Title.VOTE_FOR if is_for else Title.VOTE_AGAINST, n=abs(after - before))
    figures = _tally(proposal, before, after)
    return Item((*stage.moves,), title, figures, "", (*effects,))


def _of_result(proposal: Proposal, *, passes: bool, is_stake: bool) -> Iterator[Effect]:
    """What that result would do to each family. Which result it wants is for the family to say."""
    for effect in laws.of_bill(proposal.state, proposal.box):
        assert effect.figures is not None
        kind = effect.figures.kind if passes else IF_IT_FAILS[effect.figures.kind]
        change = Change(effect.change if passes else -effect.change)
        gist = Note(kind, effect.figures.facts)
        yield Effect(effect.family, change, gist, None, is_stake and effect.is_stake)


def _tally(proposal: Proposal, before: int, after: int) -> Note:
    """The count, and what it comes to if the others cast the votes that they have pledged."""
    others = (it for it in proposal.families if it != proposal.family)
    swing = sum(
        max((it.left for it in ledger.owed_by(proposal.state, family, duty)), default=0)
        * (1 if side is Verb.VOTE_FOR else -1)
        for family in others
        for duty, side in ledger.SIDES.items()
    )
    if swing:
        kind = Figure.TALLY_STAYS_PLEDGED if before == after else Figure.TALLY_PLEDGED
        return note(kind, before=before, after=after, kept=after + swing)
    if before == after:
        return note(Figure.TALLY_STAYS, n=after)
    return note(Figure.TALLY, before=before, after=after)


def _unturned(proposal: Proposal, support: int) -> Iterator[Effect]:
    """The families that would have the result turned, if the voter's enterprises could do it."""
    state, family, passes = proposal.state, proposal.family, support >= 0
    side, needed = (Verb.VOTE_AGAINST, support + 1) if passes else (Verb.VOTE_FOR, -support)
    votes = sum(voting.voting_cards(state, proposal.box, family).values())
    if votes >= needed and voting.why_not_side(state, family, side) is None:
        for effect in _of_result(proposal, passes=passes, is_stake=True):
            if effect.change is Change.WORSE:
                yield replace(effect, gist=note(Gist.COULD_TURN, n=votes), figures=effect.gist)


def allow_coalition(proposal: Proposal) -> Iterator[Item]:
    effects = [proposal.answer_to(proposal.state.task.family)]
    effects += [_backed(proposal.family)] * proposal.is_agreed
    yield proposal.item(proposal.moves[0], None, effects)


def close_vote(proposal: Proposal) -> Iterator[Item]:
    move, support = proposal.moves[0], voting.before_the_house(proposal.state).support
    if move == Move(Verb.RESOLVE):
        effects = _of_result(proposal, passes=support >= 0, is_stake=True)
        yield proposal.item(move, note(Figure.RESULT, n=support), effects)
    else:
        yield proposal.item(move, _tally(proposal, support, support))
