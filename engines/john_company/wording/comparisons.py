"""What a proposal about a firm would change, as a table of figures and in sentences."""

from collections import Counter
from collections.abc import Iterator

from engines.core.wording import Wording, capitalised, counted, listed
from engines.john_company import ids
from engines.john_company.components import Components
from engines.john_company.firms.previews import Comparison, Holding
from engines.john_company.firms.vocabulary import FirmVerb
from engines.john_company.state import State
from engines.john_company.wording.firms import halves

ROWS = ("Your shares", "Value", "London", "India", "Ships", "Your VP")
GONE = "–"

PROPOSALS: dict[str, str] = {
    FirmVerb.INVEST: "{family:name} would invest {piece:thing} in {target:thing}.",
    FirmVerb.FIT: "{target:thing} would fit {piece:thing} for £{amount}, to earn you its bonus.",
    FirmVerb.BUY_BACK: "{target:thing} would buy {piece:thing} from the Company for £{amount}.",
    FirmVerb.TAKE_OVER: (
        "{family:name} would manage the firm in place of {manager:name}, spend its money, "
        "declare its dividends and take the manager's £1 of each."
    ),
    FirmVerb.MERGE: "{piece:thing} would end, and {manager:name} would manage the merged firm.",
    FirmVerb.DISSOLVE: (
        "{target:thing} would end: its ships go home, its money to the bank and its shares to "
        "the Debtor's Prison."
    ),
}
RESCUE = "A Company share or a workshop of yours would leave the firm £{short} short."
SAVED = "A Company share or a workshop of yours would save the firm. What is left over is lost."
DOOMED = "Unless it is saved, the firm is dissolved and its shares go to the Debtor's Prison."
SETTLED = "Both firms' expenses are paid first."
NO_SHARE = "The firm is full, so no share is created."
OFF_A_PRIZE = "The new share takes a family member off a prize."
RETURNED = "{family:name} would give up {number:#share}, for which there is no room."
YOU_RETURN = "You would give up {number:#share}, for which there is no room."
HOLDING = "You hold {before}, worth {now} VP, and would hold {after}, worth {then} VP."
FIRST_HOLDING = "You hold no share in it, and would hold {after}, worth {then} VP."
SAME_HOLDING = "You would still hold {before}, worth {now} VP."
NO_HOLDING = "You would hold no share in it."
IMPRISONED = "Your {before}, now worth {now} VP, would score {then} VP."
FIRM = "The firm would have {figures}."
FIGURES = {
    "ships": ("{:#ship}", " (now {})"),
    "value": ("a value of {}", " (now {})"),
    "london": ("£{} in London", " (now £{})"),
    "india": ("£{} in India", " (now £{})"),
}
"""The words for each of a firm's figures, and for what it is now if it would change."""


def column(holding: Holding) -> tuple[str, ...]:
    """A firm's figures, in the order of `ROWS`."""
    return (
        f"{holding.held} of {holding.shares}",
        str(holding.value),
        f"£{holding.london}",
        f"£{holding.india}",
        str(holding.ships),
        halves(holding.half_points),
    )


def column_after(comparison: Comparison) -> tuple[str, ...]:
    if comparison.after is not None:
        return column(comparison.after)
    return (*[GONE] * (len(ROWS) - 1), halves(comparison.half_points[1]))


def in_words(words: Wording[State, Components], comparison: Comparison) -> str:
    return " ".join(map(capitalised, _sentences(words, comparison)))


def _sentences(words: Wording[State, Components], comparison: Comparison) -> Iterator[str]:
    proposal, after = comparison.proposal, comparison.after
    move, is_failing = proposal.move, any(it.short for it in comparison.before)
    if is_failing and after is not None and move.verb == FirmVerb.INVEST:
        yield RESCUE.format(short=after.short) if after.short else SAVED
        yield DOOMED
    else:
        yield words.format(
            PROPOSALS[move.verb],
            family=proposal.family,
            manager=proposal.manager,
            piece=move.piece,
            target=ids.firm(proposal.manager),
            amount=move.amount,
        )
        yield from [SETTLED] * is_failing
    for family, number in Counter(proposal.returned).items():
        phrase = YOU_RETURN if family == comparison.family else RETURNED
        yield words.format(phrase, family=family, number=number)
    yield from [NO_SHARE] * comparison.creates_no_share + [OFF_A_PRIZE] * comparison.needs_a_prize
    yield _holding(comparison)
    if after is not None:
        yield FIRM.format(figures=listed(_figures(words, comparison.before[-1], after)))


def _figures(words: Wording[State, Components], before: Holding, after: Holding) -> Iterator[str]:
    for name, (figure, change) in FIGURES.items():
        old, new = getattr(before, name), getattr(after, name)
        yield words.format(figure, new) + change.format(old) * (old != new)


def _part(holding: Holding) -> str:
    return f"{holding.held} of {counted(holding.shares, 'share')}"


def _holding(comparison: Comparison) -> str:
    before, after = [it for it in comparison.before if it.held], comparison.after
    if not before and not (after and after.held):
        return NO_HOLDING
    now, then = map(halves, comparison.half_points)
    held = listed(map(_part, before))
    if after is None:
        return IMPRISONED.format(before=held, now=now, then=then)
    phrase = SAME_HOLDING if (held, now) == (_part(after), then) else HOLDING
    return (phrase if before else FIRST_HOLDING).format(
        before=held, after=_part(after), now=now, then=then
    )
