"""A person's rating, from their games against computer seats whose own ratings are measured."""

import math

from openskill.models import PlackettLuce

from desktop.bridge.storage.results import Record
from engines.scenarios.ladder import RATING_SCALE, Rating, rating_of

NEWCOMER = Rating(1200, 300)
DRIFT = 15
"""What each game adds to the uncertainty, since people get better."""
MODEL = PlackettLuce(beta=RATING_SCALE / math.log(10) / math.sqrt(2), tau=DRIFT)
MARKED = {
    "rewound": "the game was rewound",
    "hinted": "a hint was taken",
    "guided": "the game had notes",
}


def has_rivals(record: Record) -> bool:
    return record.is_whole_game and not all(seat.is_human for seat in record.seats)


def why_unrated(record: Record, is_replayed: bool) -> str:
    """Empty if a game against computer seats counts."""
    if record.own_components:
        return "the components were edited"
    if record.marks:
        return MARKED.get(record.marks[0], "help was taken")
    return "you have played this deal before" if is_replayed else ""


def rating_after(before: Rating, record: Record, seat: int) -> Rating:
    """The person's place against each computer seat is all that counts."""
    computers = [n for n, it in enumerate(record.seats) if not it.is_human]
    ratings = [before, *(rating_of(record.game, record.seats[n]) for n in computers)]
    places = [(n in record.winners, record.scores[n]) for n in (seat, *computers)]
    teams = [[MODEL.rating(it.mean, it.deviation)] for it in ratings]
    ranks = [float(sum(other > place for other in places)) for place in places]
    (after,) = MODEL.rate(teams, ranks)[0]
    return Rating(after.mu, after.sigma)
