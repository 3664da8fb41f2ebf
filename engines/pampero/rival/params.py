"""The parameters of a manager. The defaults are the solo rival's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    """A manager's values, in money at the end of the game."""

    foresight: float = 1.0
    """The share of the years to come whose income is counted."""
    extra_incomes: float = 0.62
    """How often exports and specialists will collect an income again."""
    liquidity: float = 0.16
    """Value per remaining year that the first dollar in hand adds to its face value."""
    energy: float = 0.77
    """Value per remaining year of the first unit of energy."""
    energy_use: float = 1.1
    """The energy that can be put to use for each turn that is left."""
    battery: float = 4.3
    tower: float = 1.1
    """Value per remaining year of what the second tower unlocks."""
    tower_decay: float = 0.17
    """How much less each further tower unlocks."""
    threshold: float = 1.2
    """Value per remaining year of freeing a marker that stands at its threshold."""
    access: float = 0.14
    """Value per remaining year of each contract that a tower brings within reach."""
    specialist: float = 13.0
    action_card: float = 1.2
    """Value per remaining year of a specialist action card."""
    growth: float = 0.092
    """Growth per remaining year of a scoring card's payout."""
    solar: float = 1.5
    """The share of a solar contract's worth that the right to take one has."""
    connection: float = 1.1
    """Value per remaining year of a connection tile."""
    perk: float = 0.77
    """Uses per remaining year of a lasting bonus."""
    bulldozer: float = 0.33
    """Value per remaining year of a spare bulldozer."""
    stranded: float = 2.9
    """Harm per remaining year of having no bulldozer at a site."""
    later: float = 0.46
    """What is left of a chance that must wait for another card to be played."""
    flexibility: float = 2.9
    """Value of keeping a card with a choice of effects in hand."""
    retrieval: float = 6.0
    """Value of getting back a card that builds or takes a contract."""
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
