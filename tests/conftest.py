from dataclasses import replace

import pytest
from hypothesis import settings

from game import i18n
from game.rules import built_in

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home_in_english(tmp_path, monkeypatch):
    monkeypatch.setenv("YATZY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")  # a first start suggests the game of the system's country
    i18n.set_language("en")


@pytest.fixture
def short_rules():
    """A built-in set cut down to a few boxes, so that it is solved and played in a moment."""

    def shorten(base="classic", boxes=("fours", "sixes", "large_straight", "yatzy", "chance"), **changes):
        rules = built_in(base)
        return replace(rules, boxes=tuple(box for box in rules.boxes if box.id in boxes), **changes)

    return shorten


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail the run if any test is skipped")
