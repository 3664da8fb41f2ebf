"""Every screen and sheet of the shell, each opened as full as it gets."""

from datetime import date
from functools import cache, partial
from unittest.mock import patch

from msgspec import json
from PIL import Image

import engines
from desktop.bridge.lobby import Choice
from desktop.bridge.storage import results
from desktop.bridge.storage.folders import games_folder, results_folder
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Findings, Reply
from desktop.games.registry import presenter_for
from desktop.shell.editor.art.leftovers import Leftover, LeftoverSheet
from desktop.shell.editor.art.perspective import Photo
from desktop.shell.editor.art.photo_sheets import BoardSheet, CutSheet
from desktop.shell.rules.gallery import DETAIL
from desktop.shell.widgets import dialogs
from engines import Seat
from engines.ai.coach.course import choices, course
from engines.ai.coach.hints import advise, compare
from engines.ai.coach.review import Mistake, Review, Summary
from engines.core.seats import COLOURS
from engines.registry import GAME_IDS, find_game
from engines.scenarios.campaign import campaign_of
from engines.scenarios.catalogue import challenges_of, game_against, lessons_of
from engines.scenarios.daily import daily_deal
from engines.scenarios.dealing import deal
from engines.scenarios.ladder import rivals_of
from tests import support
from tests.shell.careers import result
from tests.shell.gestures import click, sheets

NAMES = [f"Wilhelmina Featherston {letter}" for letter in "ABCDEF"]
LONG_STORY = "The file cannot be read, because the disk on which it lies has been taken away. "


def full_table(game, rivals="normal"):
    players = max(engines.games()[game].player_counts)
    return tuple(Seat(NAMES[n], COLOURS[n], rivals if n else "human") for n in range(players))


def _save_games(window):
    games_folder().mkdir(exist_ok=True)
    for game in GAME_IDS:
        seats = full_table(game)
        first = games_folder() / f"{game}.boardroom"
        engines.save(engines.new_match(game, len(seats), 1, seats=seats), first)
        for copy in range(2):
            first.with_stem(f"{game}-{copy}").write_bytes(first.read_bytes())
    (games_folder() / "torn.boardroom").write_bytes(b"{")
    window.saved.refresh()


def library(window):
    _save_games(window)
    return window.library


def all_saves(window):
    _save_games(window)
    window.show_all_saves()
    window.saved.delete(window.saved.unfinished(2)[1])
    return window.page


def statistics(window):
    results_folder().mkdir(exist_ok=True)
    crowd = full_table("compania", "human")
    for number, seats in enumerate((crowd, crowd[:2], crowd[:1])):
        record = results.Record(
            *(1, "compania", date(2025, 9, 20), seats, {"advanced": True}, False, "banker"),
            scores=(512,) * len(seats),
            winners=(0,),
            dice=((120, 95, 130, 101, 88, 110),) * len(seats),
            marks=("rewound", "hinted"),
        )
        (results_folder() / f"compania-{number}.json").write_bytes(json.encode(record))
    window.show_statistics()
    return window.page


def game_page(game, tab, window):
    """Of somebody with a long name, who has played something of everything."""
    for scenario in (
        *lessons_of(game)[:2],
        *challenges_of(game)[:3],
        daily_deal(game, date.today()),
    ):
        result(game, "easy", scores=(612, 100), name=NAMES[0], scenario=scenario)
    for rival in rivals_of(game)[:2]:
        result(game, rival.seat, scores=(612, 100), name=NAMES[0], marks=())
    result(
        game,
        "easy",
        "normal",
        "hard",
        scores=(612, 1, 1, 1),
        name=NAMES[0],
        marks=("rewound", "hinted"),
    )
    for stage in campaign_of(game).stages[:2] if campaign_of(game) else ():
        result(game, scores=(612,), name=NAMES[0], scenario=stage)
    today = daily_deal(game, date.today()).id
    window.progress.keep_daily_pars(game, today, {"easy": -180, "normal": 240, "hard": 660})
    for scenario in (
        lessons_of(game)[2],
        challenges_of(game)[3],
        game_against(game, rivals_of(game)[3]),
    ):
        games_folder().mkdir(exist_ok=True)
        match = deal(find_game(game), scenario, NAMES[0])
        engines.save(match, games_folder() / f"{game}-{scenario.id}.boardroom")
    window.show_page(game)
    window.page.tabs.choose(tab)
    return window.page


def new_page(window):
    window.show_page("compania")
    return window.page


def new_game(game, players, window):
    window.set_up(game, entered=Choice(full_table(game)[:players], {}, 10**17))
    return window.page


def refused_game(window):
    page = new_game("john_company", 6, window)
    page.refuse(LONG_STORY * 4)
    return page


def editor(window):
    window.show_editor("compania", "")
    return window.page


def review(window):
    """Of six people's game, halfway through, with its chart and three mistakes."""
    match = _finished_game()
    with patch.object(WorkerClient, "send"):
        window.play(match)
        window.show_review()
    page = window.page
    summary = Summary(0, LONG_STORY, LONG_STORY, (LONG_STORY,))
    found = Review(
        tuple(_mistake()._replace(move=_mistake().move + n) for n in range(3)), (summary,)
    )
    page.analysis._deliver(Reply(Findings(1, _course(), found)))
    page.slider.setValue(page.timeline.length // 2)
    return page


@cache
def _finished_game():
    return support.play_to_end(
        engines.new_match("compania", 6, 2, seats=full_table("compania", "human"))
    )


def review_of_a_mistake(window):
    page = review(window)
    page.show_mistake(0)
    return page


@cache
def _mistake():
    match = support.twin(_finished_game())
    choice = choices(match, [0])[8]
    match.rewind(choice.move)
    return Mistake(choice.move, 0, compare(match, advise(match, 0, 8), choice.moves))


@cache
def _course():
    return course(_finished_game())


def _sheet(open_it, window):
    open_it(window)
    return sheets(window)[0]


def rules(window):
    window.set_up("john_company")
    return _sheet(type(window).show_rules, window)


def gallery(window):
    reader = rules(window)
    click(reader.part.chips[1])
    cards = reader.gallery.list.model()
    indexes = [cards.index(row, 0) for row in range(cards.rowCount())]
    reader.gallery.list.setCurrentIndex(max(indexes, key=lambda it: len(it.data(DETAIL).text)))
    return reader


def _import(encoding, window):
    page, path = editor(window), games_folder().with_name("cards.csv")
    page.exchange.export_file(".csv", path, "buildings")
    lines = path.read_text("utf-8-sig").replace("Bakery", "Café").splitlines()
    path.write_bytes("\n".join(lines[:20]).encode(encoding))
    page.exchange.import_file(path)
    return sheets(window)[0]


def _on_a_photo(sheet, window, *more):
    photo = Image.new("RGB", (40, 30))
    sheet(window, Photo(photo, photo), *more, print).open()


def _longest_named(game):
    cards = presenter_for(game)(find_game(game).components, full_table(game)).gallery()
    return sorted(cards, key=lambda card: -len(card.detail.title))[:12]


def cut(window):
    sheet = _sheet(lambda it: _on_a_photo(CutSheet, it, _longest_named("nomad_city"), ()), window)
    sheet.in_order.click()
    return sheet


def leftovers(window):
    remark = "It is not a kind of picture that Boardroom reads: save it as JPEG or PNG."
    files, cards = (
        [Leftover("Scan 2025-09-20 at 21.14.pdf", remark)],
        _longest_named("john_company"),
    )
    LeftoverSheet(
        window, "1 file is on no card", "2 cards have new pictures.", files, cards, (), print
    ).open()
    return sheets(window)[0]


def _report_fault(window):
    window.report_fault(LONG_STORY * 45)


def _controls_in_a_game(window):
    window.play(engines.new_match("compania", 1, 1))
    window.show_controls()


SCREENS = {
    "empty library": lambda window: window.library,
    "library": library,
    "all saves": all_saves,
    "statistics": statistics,
    "new page": new_page,
    "past games": partial(game_page, "pampero", "Past games"),
    **{f"page of {game}": partial(game_page, game, "Challenges") for game in GAME_IDS},
    **{
        f"campaign of {game}": partial(game_page, game, "Solo campaign")
        for game in filter(campaign_of, GAME_IDS)
    },
    **{f"new {game}": partial(new_game, game, 6) for game in GAME_IDS},
    # The options that a full table does not have.
    **{
        f"solo {game}": partial(new_game, game, 1)
        for game in ("compania", "pampero", "john_company")
    },
    "refused game": refused_game,
}
READING = {
    "editor": editor,
    "review": review,
    "review of a mistake": review_of_a_mistake,
    "rules": rules,
    "gallery": gallery,
    "settings": partial(_sheet, lambda window: window.show_settings()),
    "controls": partial(_sheet, _controls_in_a_game),
    "about": partial(_sheet, dialogs.about),
    "fault": partial(_sheet, _report_fault),
    "position": partial(_sheet, lambda window: dialogs.PositionSheet(window, NAMES).open()),
    "encoding": partial(_import, "cp1252"),
    "import": partial(_import, "utf-8"),
    "cut": cut,
    "board photo": partial(_sheet, partial(_on_a_photo, BoardSheet)),
    "leftovers": leftovers,
}
"""Those whose text follows the text size."""
