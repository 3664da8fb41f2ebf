"""The styles of the computer families. `traits.py` says what each leaning is counted on."""

from engines.core.styles import Style

STYLES = (
    Style(
        "soldier",
        "The Soldier",
        "Enlists officers, and marches its Armies out for loot.",
        {"officers": 0.7, "deploys": 0.3},
    ),
    Style(
        "industrialist",
        "The Industrialist",
        "Buys workshops, for their votes and as a hedge against failure.",
        {"workshops": 1.5},
    ),
    Style(
        "shipwright",
        "The Shipwright",
        "Buys shipyards, and lives on what their ships earn.",
        {"shipyards": 0.8},
    ),
    Style(
        "socialite",
        "The Socialite",
        "Spends early on luxuries and fine retirements, and likes to marry.",
        {"luxuries": 0.8, "prize_points": 0.12, "spouses": 0.5},
    ),
)
