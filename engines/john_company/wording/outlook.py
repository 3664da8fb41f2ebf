"""The words for what a favor does to the Crown's checks, and for what its plan leaves undone."""

from collections.abc import Sequence
from functools import partial

from engines.core.moves import Move
from engines.core.wording import capitalised, counted, listed, percent
from engines.john_company import ids, names
from engines.john_company.crown.rolls import dice_of
from engines.john_company.crown_steps.outlook import Change, Shortfall
from engines.john_company.mechanics.success import odds
from engines.john_company.vocabulary import Refusal, Verb
from engines.john_company.wording.nouns import Nouns

CHECKS: dict[str, tuple[str, str]] = {
    Verb.TRADE: ("trade", "the Trade"),
    Verb.TRADE_IN_CHINA: ("trade in China", "the Trade in China"),
    Verb.DEPLOY: ("deploy to {target:thing}", "the Deploy to {target:thing}"),
    Verb.GOVERN: ("govern", "its governing"),
    Verb.ADMINISTER: ("administer {region:region}", "the administering of {region:region}"),
}
"""Each check as a command and as a noun."""
LEFT = {
    "ship": ("Leave {things} unfitted", "It fits its own ships first, while its treasury lasts."),
    "writer": (
        "Leave {number} of your writers unplaced",
        "It places its own writers first, while the orders last.",
    ),
    "office": ("Give nothing to {things}", "It funds offices in its climate's order and sums."),
}
SHORTFALLS = {
    Verb.TRADE: (
        "Make no Trade: £{means} cannot buy {wanted:#die|dice}",
        "Each die costs £1, and the treasury will hold £{means}.",
    ),
    Verb.GOVERN: (
        "Do not govern: £{means} cannot buy {wanted:#die|dice}",
        "Each die costs £1, and the treasury holds £{means}.",
    ),
    Verb.ADMINISTER: (
        "Do not administer: it wants {wanted:#die|dice}",
        "The Governor has {means:#die|dice} left.",
    ),
    Verb.TRADE_IN_CHINA: (
        "Make no Trade: it wants {wanted:#ship} in China",
        "Each ship in China gives one die, and China has {means:#ship}.",
    ),
}
"""The step for a check that the Crown leaves out, and the figures behind it."""
TOO_FEW_DICE = (
    "It makes this check only with {wanted:#die|dice} or more. Its climate sets that number, and a "
    "favor can change it."
)
BARS: dict[str, tuple[str, str]] = {
    Refusal.NO_SHIPS: (
        "Make no Trade: there is no ship",
        "A Trade needs a ship in the Presidency's sea zone.",
    ),
    Refusal.PORT_CLOSED: (
        "Make no Trade: the home port is closed",
        "Every Trade starts at the Presidency's home port, so that order must be open.",
    ),
}


def in_words(words: Nouns, changes: Sequence[Change]) -> str:
    return capitalised("; ".join(_change(words, it) for it in changes))


def _change(words: Nouns, change: Change) -> str:
    before, after, (was, becomes) = change.before, change.after, change.takings
    check = after or before
    assert check is not None
    region = names.governed_by(ids.place_of(check.piece)) if check.verb == Verb.ADMINISTER else ""
    command, noun = (
        words.format(it, target=check.target, region=region) for it in CHECKS[check.verb]
    )
    if after is None:
        return f"cancel {noun}" + f", worth £{was}" * bool(was)
    text = f"{command} with {_dice(after)}"
    if before is None:
        return text + f" to earn £{becomes}" * bool(becomes)
    if dropped := change.dropped_regions:
        text += f", but drop {listed(map(words.region, dropped))}"
    if was != becomes:
        return f"{text} {'and' if dropped else 'to'} earn £{becomes}, not £{was}"
    return text + f", not {dice_of(before)}" * (not dropped and dice_of(before) != dice_of(after))


def _dice(check: Move) -> str:
    dice = dice_of(check)
    return f"{counted(dice, 'die|dice')} ({percent(odds(dice).success)})"


def no_check(words: Nouns, short: Shortfall) -> tuple[str, str]:
    """The step for a check that the plan leaves out, and its reason."""
    if short.bar is not None:
        return BARS[short.bar.kind]
    text, figures = SHORTFALLS[short.verb]
    fill = partial(words.format, wanted=short.wanted, means=short.means)
    return fill(text), fill(f"{TOO_FEW_DICE} {figures}")


def omission(words: Nouns, pieces: Sequence[str]) -> tuple[str, str]:
    """The step for the player's pieces that the plan passes over, and its reason."""
    text, why = LEFT[ids.kind_of(pieces[0])]
    things = listed(words.thing(it).replace("the ", "your ", 1) for it in pieces)
    return text.format(things=things, number=len(pieces)), why
