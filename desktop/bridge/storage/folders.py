"""Where the app keeps things: the platform's usual places, or all under `BOARDROOM_HOME`."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "Boardroom"


def games_folder() -> Path:
    return _data_folder() / "games"


def results_folder() -> Path:
    return _data_folder() / "results"


def progress_file() -> Path:
    return _data_folder() / "progress.json"


def sets_folder(game_id: str) -> Path:
    return _data_folder() / "sets" / game_id


def pictures_folder() -> Path:
    return _data_folder() / "pictures"


def trash_folder() -> Path:
    """The folder for deleted files, on a system that has no trash of its own."""
    return _data_folder() / "deleted"


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path(APP_NAME, appauthor=False)


def documents_folder() -> Path:
    """Where Open and Save As begin."""
    documents = platformdirs.user_documents_path()
    return documents if os.path.isdir(documents) else Path.home()


def _data_folder() -> Path:
    return _home() or platformdirs.user_data_path(APP_NAME, appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("BOARDROOM_HOME")
    return Path(home).expanduser().absolute() if home else None
