"""Other ways through the lessons than their solutions, and what each is told."""

import pytest

from tests.scenarios.lines import verdict_after

KEEP = "keep|temple-2 keep|sawmill-1"
INVEST = "invest|cube|specialized_equipment:beta finish"
PORT = "develop|trade_port|1"
REVENUE = "take_free_revenue build|post_office-1 revenue|post_office-1 revenue|apothecary-1"


def plan(**faces):
    """A numbered space is written `_2`."""
    dice = (f"place|die|{space.lstrip('_')}|{face}" for space, face in faces.items())
    return f" {' '.join(dice)} confirm "


@pytest.mark.parametrize(
    ("lesson", "line", "words"),
    [
        ("workers", KEEP + plan(E=2, D=3), "Cobalt sent 3"),
        ("workers", KEEP + plan(E=4, F=1), "nobody to the Shipyard"),
        ("buildings", "collect build|railway_station-1", "too few are left to run it"),
        ("sole_control", plan(_1=1, A=1, B=1, D=1, E=1), "a shared tile pays the Castle nothing"),
        ("sole_control", plan(_1=3, D=6), "spread low dice"),
        ("cards", plan(F=1) + "use|F discard|railway_station-1", "You kept the Brewery"),
        ("extensions", "revenue|ironworks-1", "Extend it first"),
        ("trading_tiles", "use|1 gain|machines||2 use|2", "doubled fewer than four"),
        ("investing", INVEST + plan(_4=1) + "collect", "You only tied"),
        ("subsidiary", "place|subsidiary|E|2" + plan(_2=4), "Cobalt shared"),
        ("subsidiary", "place|subsidiary|E|3" + plan(_2=2), "at least 3 of your own"),
        ("last_round", f"{REVENUE} finish", "an ability that costs 2"),
        ("last_round", f"{REVENUE} invest|cube|speculation_brain:gamma", "gains only 1"),
        ("saboteurs", PORT + plan(E=3, D=1), "fewer than 4 solo points"),
        ("saboteurs", PORT + plan(E=3, D=2) + "gain|labor||1", "went on other things"),
        ("how_to_win", plan(_2=3, _3=4) + "collect finish", "no worker in round 4"),
    ],
)
def test_a_mistake_is_named(lesson, line, words):
    verdict = verdict_after("compania", lesson, line)
    assert not verdict.is_passed and words in verdict.text


@pytest.mark.parametrize(
    ("lesson", "line"),
    [
        ("workers", KEEP + plan(E=3, D=2) + "collect"),
        ("investing", INVEST + plan(_4=1, B=1) + "collect build|research_base-1"),
        ("subsidiary", "place|subsidiary|E|3" + plan(_2=3) + "collect"),
        ("subsidiary", "place|subsidiary|D|3" + plan(E=3, _2=4) + "collect"),
        ("saboteurs", PORT + plan(E=2, A=1, B=1) + "character|admiral"),
    ],
)
def test_another_good_way_passes(lesson, line):
    assert verdict_after("compania", lesson, line).is_passed
