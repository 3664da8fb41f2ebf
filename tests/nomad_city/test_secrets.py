import pytest

from engines.core import internals
from engines.nomad_city.game import GAME
from engines.nomad_city.state import Step
from tests import support
from tests.nomad_city.scenes import BOX, Scene


def guesses(scene, viewer=1):
    forks = (scene.match.fork(viewer, seed) for seed in range(60))
    return [support.state_of(fork).players[0].cards for fork in forks]


def test_a_face_down_character_is_hidden_from_the_others():
    scene = Scene().at(Step.SELECT).play("select", "texas")
    assert scene.view.players[0].cards.face_down == "texas"
    assert "Texas" in scene.match.log(0)[-1].text
    for viewer in (1, None):
        cards = scene.match.view(viewer).players[0].cards
        assert (cards.face_down, cards.hand, cards.has_face_down) == (None, None, True)
        assert "Texas" not in str(scene.match.log(viewer))


def test_a_fork_guesses_only_what_could_be_face_down():
    scene = Scene().discarded("texas", "cannot").character("liskarm").start()
    assert {cards.face_down for cards in guesses(scene)} == {"liskarm", "elysium", "tin_man"}


def test_a_new_operator_is_hidden_and_cannot_be_the_face_down_card():
    scene = Scene(module=True).corporations(rhodes_island=1).declared("large_corporate_park")
    scene.character("texas").play("special").play("recruit").play("box", "cannot")
    assert scene.match.log(1)[-1].text.endswith("takes an Operator.")
    operators, guessed = set(BOX.operators()), guesses(scene)
    assert {card for cards in guessed for card in cards.hand} >= operators
    assert not {cards.face_down for cards in guessed} & {*operators, "cannot"}


def test_the_characters_boxed_at_the_start_stay_unknown():
    match = support.play_to_prompt(support.new_match(GAME, 3, 0, {"corporations": True}), "select")
    assert match.view(1).players[0].cards.boxed == ()
    assert len(match.view(0).players[0].cards.boxed) == 2
    boxed = [support.state_of(match.fork(1, seed)).players[0].cards.boxed for seed in range(40)]
    assert {card for pair in boxed for card in pair} == set(BOX.starting_hand(module=True))


@pytest.mark.parametrize("module", [False, True])
def test_the_screen_is_private_only_for_a_choice_among_secret_cards(module):
    match, pick = support.new_match(GAME, 3, 0, {"corporations": module}), support.at_random(0)
    while match.decision is not None:
        secret = support.prompt_of(match) in ("partner", "trim", "select", "recruit", "dismiss")
        assert (internals.sitting(match) is not None) == secret
        match.play(pick(match))


def test_each_operator_dispatch_is_a_sitting_of_its_own():
    def sitting(level):
        scene = Scene(module=True).corporations(rhodes_island=level).character("mlynar")
        assert scene.reveal("tactic").prompt == "recruit"
        return internals.sitting(scene.match)

    selecting = internals.sitting(Scene(module=True).at(Step.SELECT).start().match)
    assert len({None, selecting, sitting(2), sitting(4)}) == 4


def test_the_position_in_words_names_only_the_viewers_secrets():
    match = Scene().character("texas").start().match
    assert any(t.startswith("Face down, Texas") for t in internals.position_in_words(match, 0))
    assert "Texas" not in " ".join(internals.position_in_words(match, None))
