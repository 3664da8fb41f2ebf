import pytest

from engines.ai.trials import variations
from engines.core.options import spell
from tests.conformance.playthrough import GAMES, playthrough


def _cases():
    for game in GAMES.values():
        for variation, (players, options) in enumerate(variations(game.info)):
            chosen = [f"{key}={spell(value)}" for key, value in options.items()]
            yield pytest.param((game, variation), id="-".join([game.id, f"{players}p", *chosen]))


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(params=list(_cases()))
def played(request):
    return playthrough(*request.param)
