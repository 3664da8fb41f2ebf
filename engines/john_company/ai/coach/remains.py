"""What stands after an action of which the rules foretell nothing, such as doing no more."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import counted, listed, percent
from engines.john_company import ids, names, previews
from engines.john_company.ai.coach.business import FAMILY_TURN, Business, Words
from engines.john_company.ai.coach.prizes import upkeep_of
from engines.john_company.common import holdings, india
from engines.john_company.rules import scoring
from engines.john_company.rules.india import armies
from engines.john_company.vocabulary import ELECTION, Prompt, Verb

OF_ARMIES = (Prompt.MILITARY, Prompt.APPOINT, Prompt.OVERSIGHT, Prompt.ALLOW_COMMAND)
FORFEITING = (Prompt.SHORT_OF_TAX, Prompt.SHORT_OF_UPKEEP)


def remains(words: Words, action: Business) -> Iterator[Fact]:
    if action.moves[0].aside_of is None:
        yield from (Fact(it, Tone.PLAIN) for it in _sentences(words, action))


def _sentences(words: Words, action: Business) -> Iterator[str]:
    state, box, seat, kind = (
        action.after,
        words.components,
        action.seat,
        action.played[0].prompt.kind,
    )
    if kind == Prompt.COMMAND and action.moves[0].verb == Verb.FINISH:
        yield from _standing_down(words, action)
    elif kind in OF_ARMIES:
        strengths = (
            f"{armies.ready_strength(state, box, it)} in {words.region(it)}"
            for it in box.presidencies
        )
        yield f"The Armies then have a strength of {listed(strengths)}."
    elif kind == Prompt.SHIPPING:
        yield f"Shipping keeps £{state.offices[names.SHIPPING].treasury} for its next turn."
    elif kind in ELECTION:
        shares = counted(holdings.shares_of(action.before, seat), "share")
        yield f"You hold {shares}, and a Chairman needs {holdings.majority(action.before)}."
    elif kind in FORFEITING:
        points, due = scoring.victory_points(state, box, seat), upkeep_of(state, box, seat)
        yield f"You are left with {points} VP, and with upkeep of £{due} a turn."
    elif kind in FAMILY_TURN:
        members = counted(holdings.members_in_supply(state, seat), "family member")
        yield f"You keep £{state.families[seat].cash} and {members} in your supply."


def _standing_down(words: Words, action: Business) -> Iterator[str]:
    state, box, question = action.before, words.components, action.start.question
    assert question is not None
    home = state.task.subject
    held = counted(len(india.controlled(state, home)), "region")
    ready = armies.ready_strength(state, box, home)
    yield f"A strength of {ready} stays ready, with {held} to hold."
    plans = {
        ids.name_of(it.target): previews.deploy_plan(state, box, home, ids.name_of(it.target))
        for it in question.moves
        if it.verb == Verb.DEPLOY
    }
    if plans:
        target = max(plans, key=lambda it: plans[it].odds.dice)
        chance = percent(plans[target].odds.success)
        yield f"The likeliest Deploy, to {words.region(target)}, has a {chance} chance."
