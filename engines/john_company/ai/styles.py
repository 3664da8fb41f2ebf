"""The styles of the computer families. `traits.py` says what each leaning is counted on."""

from engines.core.styles import Style

STYLES = (
    Style(
        "soldier",
        "The Soldier",
        "Enlists officers, and marches its Armies out for loot.",
        {"officers": 1.1, "deploys": 0.3},
    ),
    Style(
        "industrialist",
        "The Industrialist",
        "Buys workshops, for their votes and as a hedge against failure.",
        {"workshops": 1.3},
    ),
    Style(
        "shareholder",
        "The Shareholder",
        "Buys into the Company turn after turn, and so pays down its Debt.",
        {"shares": 0.7},
    ),
    Style(
        "socialite",
        "The Socialite",
        "Buys luxuries, and likes to marry.",
        {"luxuries": 1.0, "spouses": 0.6},
    ),
)
