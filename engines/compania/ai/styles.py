"""The styles of the computer players. The leanings are in Kilogold, for the traits in `traits`."""

from engines.core.styles import Style

STYLES = (
    Style(
        "trader",
        "The Trader",
        "Builds shops and mills, and gathers the resources that run them.",
        {"trade_cards": 16, "area_cards": -16, "resources": 0.7},
    ),
    Style(
        "expansionist",
        "The Expansionist",
        "Spreads low dice widely, and builds what pays for each area.",
        {"area_cards": 14, "trade_cards": -14, "areas": 3, "high_dice": -5},
    ),
    Style(
        "financier",
        "The Financier",
        "Invests early and often, and collects abilities.",
        {"investments": 9},
    ),
    Style(
        "raider",
        "The Raider",
        "Sends a few high dice to take the tiles that others want.",
        {"high_dice": 6},
    ),
    Style(
        "recruiter",
        "The Recruiter",
        "Goes after more dice and workers before all else.",
        {"dice": 6, "workers": 10},
    ),
)
