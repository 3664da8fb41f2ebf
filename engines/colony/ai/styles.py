"""The styles of the computer players. All but the Raider have cards to lean on in every game."""

from engines.core.styles import Style

STYLES = (
    Style(
        "industrialist",
        "The Industrialist",
        "Builds one Production card after another.",
        {"production": 0.4, "upgraded_production": 0.15, "shelters": 0.25},
    ),
    Style(
        "survivalist",
        "The Survivalist",
        "Builds Fallout Shelters early, and as many as it can.",
        {"shelters": 1.1},
    ),
    Style(
        "salvager",
        "The Salvager",
        "Discards cards for handfuls of dice whenever it falls behind.",
        {"discards": 0.7},
    ),
    Style(
        "hoarder",
        "The Hoarder",
        "Likes to upgrade its Warehouse, and to build a Vault.",
        {"storage": 0.4, "upgraded_storage": 0.75},
    ),
    Style(
        "raider",
        "The Raider",
        "Builds every Attack card that it can, and takes your dice.",
        {"attacks": 1.2, "upgraded_attacks": 0.8},
    ),
    Style(
        "merchant",
        "The Merchant",
        "Builds Trade and Exchange cards, and is glad to make a deal.",
        {"trades": 0.9, "exchanges": 0.3, "deals": 0.1},
    ),
)
