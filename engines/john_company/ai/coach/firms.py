"""What the rules say will follow for a firm, and for the seat's shares in it."""

from collections.abc import Iterator

from engines.ai.coach.explainer import Fact, Tone
from engines.core.wording import capitalised, counted
from engines.john_company.ai.coach.business import Business, Words
from engines.john_company.firms import charter, proposals
from engines.john_company.state import State, copy_of
from engines.john_company.vocabulary import Verb


def changes(words: Words, action: Business) -> Iterator[Fact]:
    """A refusal is explained by what it keeps from happening."""
    state, box, prompt = action.before, words.components, action.played[0].prompt
    proposal = proposals.at_hand(state, box, action.seat, prompt)
    if proposal is None or action.moves[0].verb not in (Verb.YES, Verb.NO):
        yield from _differences(words, action.seat, state, action.after, "")
        return
    proposals.carry_out(carried := copy_of(state), box, proposal)
    is_refused = action.moves[0].verb == Verb.NO
    lead = "with consent " if is_refused else "if it is carried "
    for fact in _differences(words, action.seat, state, carried, lead):
        yield fact._replace(tone=Tone.PLAIN) if is_refused else fact


def _differences(words: Words, seat: int, before: State, after: State, lead: str) -> Iterator[Fact]:
    had, has = (charter.points(it, words.components, seat) for it in (before, after))
    if had != has:
        said = f"{lead}your firm shares go from {had} VP to {has}."
        yield Fact(capitalised(said), Tone.GOOD if has > had else Tone.BAD)
    if imprisoned := after.prison.count(seat) - before.prison.count(seat):
        said = f"{lead}the Debtor's Prison takes {counted(imprisoned, 'share')} of yours."
        yield Fact(capitalised(said), Tone.BAD)
    for manager, firm in after.firms.items():
        old = before.firms.get(manager)
        if old is None or (old.shares, old.ships) != (firm.shares, firm.ships):
            whose = "your" if manager == seat else f"{words.name(manager)}'s"
            means = f"{counted(len(firm.ships), 'ship')} and £{firm.london} in London"
            held = (
                f"You hold {firm.shares.count(seat)} of its {counted(len(firm.shares), 'share')}."
            )
            yield Fact(capitalised(f"{lead}{whose} firm has {means}. {held}"), Tone.PLAIN)
