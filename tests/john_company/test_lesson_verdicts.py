"""Other ways through the lessons: each mistake is named for what it is, and each success counts."""

import pytest

from tests.scenarios.lines import verdict_after

PASSED = None
CHAIR = "seek_share*:2|3 support*:0 hire* borrow*"
SHIPS = "envoy*4 open*hyderabad transfer*atlas*west finish launch*diligence*west*"
ARMY = "assign*bengal call_on|holder* administer* recruit*"
MARCH = "finish ally*awadh* deploy*"
LAW = "draw* select*privileges turn_dial*5 vote_for|all*"
SALE = "ask_for_bids* answer*:2* accept"
FIRM = "form|card* fit* finish"
LAST_LAW = "select* turn_dial*:4 vote_for|all*"
RETIRE = "retire*:3|14"

LINES = [
    ("family", "*bengal *bombay purchase*", "Madras had no writer"),
    ("family", "*bengal *madras pass", "no shipyard"),
    ("chairman", "seek_share*:2|3 support*:1", "A rival took the Chair"),
    ("chairman", f"{CHAIR} allocate*shipping|7 finish", "raised too little"),
    ("chairman", f"{CHAIR} borrow* allocate*shipping|12 finish", "left short"),
    ("trade", f"{SHIPS} finish", "too few ships"),
    ("trade", f"{SHIPS} launch*west* trade|bombay+mysore spend*7", "less than £20"),
    ("trade", f"{SHIPS} launch*west* finish", "no successful trade"),
    ("revenue", "finish", "Less than the £6"),
    ("revenue", "trade|bengal spend*7 fill_all", "Less than the £6"),
    ("revenue", "trade|bengal+maratha spend*7 fill_all", "met Expectations"),
    ("revenue", "trade*delhi* spend*3 trade*delhi* spend*4 fill_all pay*1", "two dividends"),
    ("india", "assign*bombay", "A rival commands"),
    ("india", f"{ARMY} {MARCH}maratha commit|all roll*", "Too few troops"),
    ("india", f"{ARMY} finish finish", "conquered nothing"),
    ("india", f"{ARMY} {MARCH}delhi commit|alliance* {'commit|reg* ' * 4} roll* finish", PASSED),
    ("parliament", f"{LAW} finish resolve", "below 0"),
    ("parliament", f"{LAW} vote_for|cash||2 finish resolve", PASSED),
    ("retirement", "retire*:1|4 retire*:2|8", "You owe £3"),
    ("retirement", "retire*:1|4 retire*:0|2", "less than 4 VP"),
    ("retirement", "retire*:1|4 retire*:1|4 discard*", "You discarded"),
    ("retirement", "retire*:2|8 finish take*borough*", PASSED),
    ("deals", "hire*", "for nothing"),
    ("deals", f"{SALE} pass", "Cobalt's writer"),
    ("deals", f"{SALE} bid bind hire*:0|* offer accept", PASSED),
    ("crown", "hire*:1|* allocate*madras|10 finish pass", "launched no ship"),
    ("crown", "hire*:1|* allocate*shipping|10 finish pass pass", "elsewhere"),
    ("firms", "finish", "No firm of yours"),
    ("firms", f"{FIRM} sail*south|2 dissolve*", "was dissolved"),
    ("firms", f"{FIRM} sail*west|2 fill*", "earned too little"),
    ("firms", f"{FIRM} sail*east|2 fill_all* declare*1", "paid out less"),
    ("how_to_win", f"pay*2 {LAST_LAW} vote_for|cash||1 finish resolve {RETIRE}", "scores nothing"),
    ("how_to_win", f"pay*3 {LAST_LAW} vote_for|cash||5 finish resolve {RETIRE}", "palace too"),
    (
        "how_to_win",
        "pay*3 select* turn_dial*:2 vote_for|all* vote_for|cash||1 finish resolve retire*:4|20",
        "not finish first",
    ),
]


@pytest.mark.parametrize(("lesson_id", "line", "reason"), LINES)
def test_a_line_gets_the_verdict_that_fits_it(lesson_id, line, reason):
    verdict = verdict_after("john_company", lesson_id, line)
    assert verdict.is_passed if reason is PASSED else reason in verdict.text
