"""The parameters of a manager. The defaults are the regular solo rival's, and never change."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    """A manager's values, in money at the end of the game. A very large one is a rule of thumb."""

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

    # What a manager sees of its position beyond the move at hand. The regular rival sees none.
    next_tower: float = 0.0
    """Value of a tower beyond what it unlocks, for bringing the later ones nearer."""
    standard: float = 0.0
    """Value per remaining year of a standard contract beyond its income."""
    tower_card: float = 0.0
    """How much more a tower card is wanted than other cards, while towers are left."""
    contract_card: float = 0.0
    """The same for a card that takes a standard contract."""
    burial: float = 0.0
    """The harm of playing a card to the right of a tower card, which then cannot be taken back."""
    far_tab: float = 0.0
    """Value of having a tab of zone C open."""
    site_tab: float = 0.0
    """Value of having a tab open at which the next tower can be built."""
    rich_access: float = 0.0
    """Value per remaining year of each arrow on the contracts that a tower brings within reach."""
    onward: float = 0.0
    """The share that counts of the best bonus on the grid beyond a transformer."""
    front_marker: float = 0.0
    """Value of a step of the furthest income marker, toward the next specialist."""
    pace: float = 0.0
    """The harm of shortening the game, for each dollar by which the company's income leads."""
    driving: float = 0.0
    """Value of moving a bulldozer while none stands at a site for a tower."""
    shortage: float = 0.0
    """Value of a wind farm to a company with no energy."""

    @property
    def sees_the_mat(self) -> bool:
        return bool(self.burial or self.far_tab or self.site_tab)
