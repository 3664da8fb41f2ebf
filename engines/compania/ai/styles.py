"""The styles of the computer players. The leanings are in Kilogold, for the traits in `traits`."""

from engines.core.styles import Style

STYLES = (
    Style(
        "trader",
        "The Trader",
        "Builds the shops and mills that turn resources into Kilogold.",
        {"trade_cards": 8, "area_cards": -7},
    ),
    Style(
        "expansionist",
        "The Expansionist",
        "Spreads low dice widely, and builds what pays for each area.",
        {"area_cards": 12, "trade_cards": -12, "areas": 1, "high_dice": -3},
    ),
    Style(
        "financier",
        "The Financier",
        "Invests freely, and in the dearest abilities.",
        {"investments": 3, "outlay": 1.1},
    ),
    Style(
        "raider",
        "The Raider",
        "Sends high dice, to make sure of the tiles that it wants.",
        {"high_dice": 6},
    ),
    Style(
        "recruiter",
        "The Recruiter",
        "Goes after more dice and workers before all else.",
        {"dice": 10, "workers": 15},
    ),
)
