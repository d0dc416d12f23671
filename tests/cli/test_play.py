import sys
from types import SimpleNamespace

import pytest

import game
from game.store import Home
from tests.samples.games import new_game


@pytest.fixture
def app(monkeypatch):
    """Stands in for the window, and notes how it was opened."""
    app = SimpleNamespace(calls=[], self_check=lambda: {"save": True})
    app.run = lambda home, **options: app.calls.append(options) or 0
    monkeypatch.setitem(sys.modules, "game.app", app)
    monkeypatch.setattr(game, "app", app, raising=False)
    return app


MENU = {"game": None, "resume": False, "rules": None, "seed": None, "size": None, "speak": None}
WILD = new_game("wild", "Åsa,ai:expert")


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("", {}),
        ("--continue --size 800x600", {"resume": True, "size": (800, 600)}),
        ("--speak Print", {"speak": "print"}),
        ("--players Ann,ai:expert --seed 0", {"game": new_game(), "seed": 0}),
        ("--players 'Åsa, AI:Expert' --rules Wild", {"game": WILD, "rules": WILD.rules}),
    ],
)
def test_the_window_opens_as_asked(yatzy, app, line, options):
    assert (yatzy(line).status, app.calls) == (0, [MENU | options])


def test_the_window_gets_the_notices_of_the_start(yatzy, app):
    Home.locate().folder.mkdir()
    Home.locate().settings.touch()
    app.run = lambda home, **options: len(home.take_notices())
    result = yatzy("")
    assert (result.status, result.err) == (1, "")


def test_self_check_reports_the_windows_answer(answer, app):
    assert answer("self-check") == {"save": True}


def test_an_unexpected_error_leaves_a_log_and_says_where(yatzy, app):
    app.run = lambda home, **options: 1 / 0
    result = yatzy("")
    [log] = Home.locate().logs.iterdir()
    assert (result.status, len(result.err.splitlines())) == (1, 1) and str(log) in result.err
    assert "Traceback" in log.read_text() and "ZeroDivisionError" in log.read_text()


def test_ctrl_c_is_quiet(yatzy, app):
    def interrupted(home, **options):
        raise KeyboardInterrupt

    app.run = interrupted
    assert vars(yatzy("")) == {"status": 130, "out": "", "err": ""}
