from types import SimpleNamespace

import pytest

from game import ai, i18n
from game.career.tour.route import tables
from game.engine import Game, Land, Roll, Write, seat_players
from game.store import Achievement
from game.ui.play.layout import Layout
from game.ui.screens.result import ResultPage
from game.ui.spoken.reading import reading_of
from game.ui.tour.result_page import TourResultPage
from tests.career.tour_games import progress_after, result
from tests.ui.menus import Menus, StoredTour

NAMES = ["First Victory", "Five Alike", "Clean Card", "The 300 Club", "Lightning Strikes Twice", "Cool Head"]


@pytest.fixture
def open_result(fonts, short_rules, monkeypatch):
    """The final of the Tour, or a free game, that has earned six achievements."""

    def open_result(on_tour, *window, others=()):
        menus = Menus(fonts, *window)
        game = Game.new(short_rules(boxes=("chance",)), seat_players(["You", "ai:champion", *others]))
        for faces in ((6, 6, 6, 6, 5), *[(1, 1, 1, 1, 2)] * (1 + len(others))):
            game = game.play(Roll()).play(Land(faces)).play(Write(0))
        menus.games.finish(menus.games.new(game))
        finished = SimpleNamespace(
            game=game,
            game_id="last",
            hinted=False,
            review=SimpleNamespace(seats=[ai.SeatReview(29, 23.3, 6, 0, ())] * len(game.players)),
            table=SimpleNamespace(exact=True),
            achievements=[Achievement("first_win", i18n._(name), "", 1, 1, 1) for name in NAMES],
        )

        def area():
            return Layout.of(menus.interface.style, len(game.players), 16).table

        if on_tour:
            wins = [result(table, True, 0) for table in tables() for _win in range(table.wins_needed)]
            menus.tour.progress = progress_after(*wins)
            monkeypatch.setattr(StoredTour, "reload", lambda tour: None)
            monkeypatch.setattr(type(menus.tour.progress), "before", lambda *_: progress_after(*wins[:-1]))
            menus.open(TourResultPage(menus, finished, area, tables()[-1], lambda *_: None))
        else:
            menus.open(ResultPage(menus, finished, area))
        return menus

    return open_result


@pytest.mark.parametrize("language", ["en", "sv", "de"])
@pytest.mark.parametrize("on_tour", [False, True])
def test_the_panel_leaves_most_of_the_picture_and_names_every_achievement(open_result, on_tour, language):
    i18n.set_language(language)
    menus = open_result(on_tour)
    assert menus.faults() == [] and menus.top.frame.h <= 0.4 * 720
    spoken = " ".join(reading_of(menus.top).lines)
    for name in map(i18n._, NAMES):
        assert name in menus.words and f"{i18n._('Achievement')}: {name}" in spoken
    assert (i18n._("Trophy") in spoken) == on_tour


@pytest.mark.parametrize("language", ["en", "sv", "de"])
@pytest.mark.parametrize("size", [(800, 600), (600, 900)])
def test_the_panel_fits_a_small_window_with_large_text(open_result, size, language):
    i18n.set_language(language)
    assert open_result(False, size, True).faults() == open_result(True, size, True).faults() == []


@pytest.mark.parametrize(("language", "large_text"), [("en", False), ("sv", True), ("de", True)])
@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (800, 600), (600, 900)])
@pytest.mark.parametrize("more", [2, 4])
def test_the_panel_gives_every_seat_s_total(open_result, size, more, language, large_text):
    i18n.set_language(language)
    rivals = dict(
        list({"novice": "Pippa", "casual": "Bruno", "expert": "Otto", "chaser": "Milo"}.items())[:more]
    )
    menus = open_result(False, size, large_text, others=[f"ai:{rival}" for rival in rivals])
    assert menus.faults() == []
    assert all(f"{name}  6" in menus.words for name in ("Vera", *rivals.values()))
