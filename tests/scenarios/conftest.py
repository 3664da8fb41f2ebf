import pytest

from tests.shell.workers import answer_in_process


@pytest.fixture
def in_process(monkeypatch):
    return answer_in_process(monkeypatch)
