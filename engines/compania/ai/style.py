"""The judgement that tells one player from another. Prices are in Kilogold."""

from dataclasses import dataclass

from engines.compania.layout import ROUNDS


@dataclass(frozen=True)
class Style:
    """The defaults were tuned by simulation."""

    horizon: int = ROUNDS
    """How many rounds ahead it thinks."""
    unit: float = 3.0
    """The price of a Machine or an Electricity that is kept for the last round."""
    unit_per_round: float = 0.38
    """How much dearer it is for each round that is left."""
    crystal: float = 1.8
    """The price of a Crystal, in units."""
    glut: float = 0.88
    """The worth of each resource in stock, against the one before."""
    running: float = 3.6
    """What a unit of running cost is expected to cost in later rounds."""
    patience: float = 0.55
    """The worth of the best card in hand, against the profit of building it."""
    crowding: float = 0.7
    """The worth of each card in hand, against the next better one."""
    draw: float = 0.9
    """The worth of an unseen card, against the mean of the deck."""
    growth: float = 0.7
    """The worth of dice and workers, against the areas that they should win."""
    stray: float = 0.8
    """The worth of a cube that stays on the board, in units."""
    trust: float = 1.0
    """How much of an ability's expected gain it will pay for."""
    spite: float = 0.5
    """The worth of a loss to all rivals together, against a gain of its own."""
    minds_sponsors: bool = True


EXPERT = Style()

BEGINNER = Style(horizon=5, patience=0.3, trust=0.6, spite=0, minds_sponsors=False)
"""Underrates growth, builds the card at hand, invests timidly and forgets the sponsors."""
