"""The manual's links lead somewhere, and what the app shows of it can be read there."""

import re
from pathlib import Path

import pytest

from desktop.games.rulebook import rulebook
from engines.registry import GAME_IDS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for file, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text("utf-8")):
        yield (page.parent / file).resolve() if file else page, anchor


def test_every_link_leads_to_a_page_and_a_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {target for target, _ in links(readme)}


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_rulings_in_the_app_have_no_links_or_code(qapp, game):
    rulings = [it.text for it in rulebook(game) if it.title.startswith("Rulings")]
    assert rulings and not any("](" in text or "`" in text for text in rulings)
