"""The computer seats' ways to play, which are not the City Styles. `traits` has what they count."""

from engines.core.styles import Style

STYLES = (
    Style(
        "builder",
        "The Builder",
        "Builds more facilities than most, and explores less.",
        {"facilities": 1.0},
    ),
    Style(
        "prospector",
        "The Prospector",
        "Explores site after site, and builds little.",
        {"explorations": 0.8, "facilities": -0.2},
    ),
    Style(
        "raider",
        "The Raider",
        "Knocks your influence off the map whenever it can.",
        {"strikes": 0.9},
    ),
    Style(
        "tollkeeper",
        "The Tollkeeper",
        "Lines the routes with its influence, and makes you pay to pass.",
        {"routes": 0.55},
    ),
    Style(
        "wanderer",
        "The Wanderer",
        "Moves its city whenever it can pay for the trip.",
        {"drives": 1.4},
    ),
)
