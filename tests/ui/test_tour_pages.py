import pytest

from game import ai, i18n
from game.career.tour.progress import Standing
from game.career.tour.route import route, tables
from game.engine import Game, seat_players
from game.rules import built_in
from game.store.profiles import Profiles
from game.ui.screens.verdict import verdict
from game.ui.spoken.reading import reading_of
from game.ui.tour.ending import Ending
from game.ui.tour.story_page import StoryPage
from tests.career.tour_games import progress_after, result
from tests.ui.menus import Menus

WINDOWS = [((800, 600), True), ((600, 1000), True), ((2560, 720), False)]


def after_careful_games(fonts, count, *window):
    menus = Menus(fonts, *window)
    menus.tour.progress = progress_after(
        *(result(table, True, 0) for table in tables()[:count] for _win in range(table.wins_needed))
    )
    return menus


def test_the_title_says_where_you_are_and_one_click_sits_down_there(fonts):
    menus = after_careful_games(fonts, 6)
    assert "The Tour · Club room Members Only Map 12" in menus.words
    menus.click("tour")
    saved, sitting = menus.seated
    assert (saved.game.setup.table, sitting.room) == ("members_only", "club")


def test_the_map_is_walked_by_keys_and_a_closed_table_says_what_opens_it(fonts):
    menus = after_careful_games(fonts, 1)
    menus.click("map")
    menus.press("arrow_right", "enter")
    assert menus.seated is None and "Play “Shiny Things” first." in menus.words
    menus.press("arrow_right")
    assert "2 more stars open “Down at the Jetty”." in menus.words
    menus.press("arrow_left", "arrow_left", "arrow_left", "arrow_up", "arrow_down")
    assert "Star earned: Win the game. " in reading_of(menus.top).controls[menus.top.focus]
    menus.press("enter")
    assert menus.seated[0].game.setup.table == "postcard"


@pytest.mark.parametrize("window", WINDOWS)
def test_every_stop_is_in_reach_and_no_words_are_cut(fonts, window):
    menus = after_careful_games(fonts, 24, *window)
    assert not menus.faults()
    menus.click("map")
    for table in tables():
        menus.top.focus = table
        menus.top.reveal_focus()
        assert not menus.faults() and table.name in menus.words
        stop = menus.top.focused().rect
        assert stop.overlap(menus.interface.style.bounds) == pytest.approx(stop)
        assert [each.key for each in menus.top.controls() if each.rect.overlap(stop.inset(5))] == [table]
    for table in tables():
        menus.open(StoryPage(menus, table, Standing(wins=1)))
        assert not menus.faults()
        menus.close(menus.top)


def test_a_narrow_window_turns_the_map_to_its_other_half(fonts):
    menus = after_careful_games(fonts, 24, (600, 1000))
    menus.click("map", "turn", tables()[0])
    assert menus.seated[0].game.setup.table == "postcard"


def test_only_dice_that_are_earned_can_be_chosen(fonts):
    menus = after_careful_games(fonts, 1)
    menus.click("map", "pieces", "pieces:seaglass")
    assert Profiles(menus.home).current.pieces == ""
    menus.click("pieces:birch")
    assert Profiles(menus.home).current.pieces == "birch"


@pytest.mark.parametrize(
    ("luck", "costs", "words"),
    [
        (55, (30, 20, 17, 1), "Good dice, but 3 costly moves."),
        (-30, (1, 2, 3), "Poor dice, but no costly move."),
        (-70, (9,), "Dreadful dice, and 1 costly move."),
        (5, (0.5,), "Ordinary dice, and nearly perfect play."),
        (90, (), "Wonderful dice, and perfect play."),
    ],
)
def test_the_verdict_says_how_dice_and_decisions_went(luck, costs, words):
    made_to_win = ai.Mistake(13, (), 0, None, None, 20, True)
    mistakes = (made_to_win, *(ai.Mistake(1, (), 0, None, None, cost, False) for cost in costs))
    game = Game.new(built_in("classic"), seat_players(["Ann"]))
    assert verdict(game, 0, ai.SeatReview(0, 245.87, luck, 0, mistakes)) == words


@pytest.mark.parametrize("room", [None, "club"])
def test_the_settings_say_when_the_table_has_its_own_room(fonts, room):
    menus = Menus(fonts)
    menus.table_room = room
    menus.click("settings")
    menus.tab(1)
    assert ("has its own room" in menus.words) == bool(room)


@pytest.mark.parametrize("language", ["en", "sv", "de"])
@pytest.mark.parametrize("window", WINDOWS)
def test_the_ending_fits(fonts, window, language):
    i18n.set_language(language)
    menus = after_careful_games(fonts, 24, *window)
    menus.open(Ending(menus))
    for _farewell in route().ending:
        assert menus.faults() == []
        menus.press("enter")
    assert menus.faults() == [] and i18n._("Champion of the Tour") in menus.words
