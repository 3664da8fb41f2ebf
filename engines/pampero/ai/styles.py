"""The styles of the computer players. Their leanings are in money.

Each also leans toward towers, so that its habit crowds out other deeds and not its growth.
"""

from engines.core.styles import Style

READY_FOR_TOWERS = {"tower_site": 2, "hire_tower": 6, "take_back_tower": 0.4}

STYLES = (
    Style(
        "wind_farmer",
        "The Wind Farmer",
        "Builds wind farms early and often.",
        {"wind_farm": 25, "hire_wind_farm": 3, "tower": 19, **READY_FOR_TOWERS},
    ),
    Style(
        "exporter",
        "The Exporter",
        "Sells its batteries abroad, again and again.",
        {"sound_export": 22, "hire_export": 3, "tower": 15, **READY_FOR_TOWERS},
    ),
    Style(
        "builder",
        "The Builder",
        "Races to raise its towers, and takes contracts afterwards.",
        {"tower": 15, **READY_FOR_TOWERS},
    ),
    Style(
        "pioneer",
        "The Pioneer",
        "Prefers remote and solar contracts to those of the towns.",
        {
            "remote": 15,
            "solar": 7,
            "hire_remote": 3,
            "hire_solar": 6,
            "tower": 10,
            **READY_FOR_TOWERS,
        },
    ),
    Style(
        "borrower",
        "The Borrower",
        "Takes a loan to grow on, and pays it back at the end.",
        {"sound_loan": 21, "tower": 3},
    ),
)
