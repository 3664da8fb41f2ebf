"""The rule of a success check is worded from the rules' own figures."""

from engines.john_company.mechanics import success
from engines.john_company.names import Result
from engines.john_company.wording import dice


def test_the_check_is_worded_as_the_rulebook_has_it():
    assert dice.CHECK_RULE == (
        "The lowest die counts: 1 or 2 succeeds, 3 or 4 fails, and 5 or 6 is a catastrophe."
    )
    assert dice.pool(1) == "1 die; a 1 or 2 succeeds"
    assert dice.pool(3, lost=2) == "3 dice; a 1 or 2 succeeds (−2 for regions)"


def test_the_faces_follow_the_figures(monkeypatch):
    monkeypatch.setattr(success, "HIGHEST_SUCCESS", 3)
    assert [success.faces_for(it) for it in (Result.SUCCESS, Result.FAILURE)] == [[1, 2, 3], [4]]
