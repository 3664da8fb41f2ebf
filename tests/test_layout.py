"""What the import rules in pyproject.toml cannot say, and the list of assets."""

import re
import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engines.registry import GAME_IDS

ROOT = Path(__file__).parents[1]
SHARED = [
    *("engines/core", "engines/ai", "engines/scenarios"),
    *("desktop/table", "desktop/bridge", "desktop/sound"),
]
resources = runpy.run_path(str(ROOT / "packaging" / "resources.py"))


def sources(*folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}


@pytest.mark.parametrize("game", GAME_IDS)
def test_shared_code_names_no_game(game):
    name = re.compile(rf"\b{game.replace('_', '[_ ]')}\b", re.IGNORECASE)
    assert [file for file, text in sources(*SHARED).items() if name.search(text)] == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_only_a_games_own_folders_import_it(game):
    package = re.compile(rf"\b(engines|desktop\.games)(\.| import ){game}\b")
    own = (f"engines/{game}/", f"desktop/games/{game}/")
    users = [file for file, text in sources("engines", "desktop").items() if package.search(text)]
    assert [file for file in users if not file.startswith(own)] == []


def test_resources_qrc_lists_exactly_the_assets():
    listed = [file.text for file in ElementTree.parse(ROOT / "resources.qrc").iter("file")]
    assert listed == resources["assets"](ROOT), "run packaging/resources.py"


def test_assets_are_compiled_again_only_when_they_change(tmp_path):
    for folder in ("assets", "desktop"):
        (tmp_path / folder).mkdir()
    compiled = tmp_path / resources["COMPILED"]

    def refreshed():
        resources["refresh"](tmp_path)
        return compiled.read_bytes(), compiled.stat().st_mtime_ns

    (tmp_path / "assets" / "R&D").write_text("one")
    (tmp_path / "assets" / ".DS_Store").write_text("")
    first = refreshed()
    assert refreshed() == first
    assert resources["assets"](tmp_path) == ["assets/R&D"]
    (tmp_path / "assets" / "R&D").write_text("two")
    assert refreshed()[0] != first[0]
