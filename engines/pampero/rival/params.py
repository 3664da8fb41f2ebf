"""What a manager believes things to be worth."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    """Money is counted at the end of the game. "A year" means for each year that is left."""

    foresight: float = 1.0
    """The share of the years to come whose income is counted."""
    extra_incomes: float = 0.62
    """How often exports and specialists will collect an income again."""
    liquidity: float = 0.16
    """What the first dollar in hand adds to its face value, a year."""
    energy: float = 0.77
    """Of the first unit, a year."""
    energy_use: float = 1.1
    """How much can be put to use, for each turn that is left."""
    battery: float = 4.3
    tower: float = 1.1
    """Of what the second tower unlocks, a year."""
    tower_decay: float = 0.17
    """How much less each further tower unlocks."""
    threshold: float = 1.2
    """Of freeing a marker that stands at its threshold, a year."""
    access: float = 0.14
    """Of each contract that a tower brings within reach, a year."""
    specialist: float = 13.0
    action_card: float = 1.2
    """Of a specialist action card, a year."""
    growth: float = 0.092
    """Of a scoring card's payout, a year."""
    solar: float = 1.5
    """The share of a solar contract's worth that the right to take one has."""
    connection: float = 1.1
    """Of a connection tile, a year."""
    perk: float = 0.77
    """How often a lasting bonus applies, a year."""
    bulldozer: float = 0.33
    """Of a spare one, a year."""
    stranded: float = 2.9
    """The harm of having no bulldozer at a site, a year."""
    later: float = 0.46
    """What is left of a chance that must wait for another card to be played."""
    flexibility: float = 2.9
    """Of keeping a card with a choice of effects in hand."""
    retrieval: float = 6.0
    """Of getting back a card that builds or takes a contract."""
    haste: float = 7.0
    """The harm of moving along the time track."""
    scoring: float = 1.3
    """The share of a scoring tile's rewards that is heeded."""
    majority: float = 0.39
    """The chance that one more of a thing decides a close majority."""
    debt: float = 1.0
    """The share of a loan's repayment that is heeded."""
    spite: float = 1.4
    """The harm of each dollar that goes to the only rival."""
