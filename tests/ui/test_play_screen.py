import re

import pytest

from game.engine import Land, Roll, Write
from game.match.cues import Cue
from game.rules import built_in
from game.store import Games
from game.ui.play.shortcuts import BoxControl, DieControl, SeatControl

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]
TAUGHT = ("roll", "hold", "write", "hint")
UP, DOWN, LEFT, RIGHT = "arrow_up", "arrow_down", "arrow_left", "arrow_right"


def test_a_zero_asks_once_more_and_moving_away_takes_it_back(sit, short_rules):
    player = sit(short_rules(), THROWN)
    player.press(DOWN, DOWN, DOWN, "enter")
    assert "Write 0 in Large Straight?" in player.words
    player.press(DOWN, UP, "enter")
    assert not player.match.shown.card.written
    player.press("enter")
    assert player.match.shown.card.scores == (None, None, 0, None, None)


def test_a_double_click_does_not_answer_the_question(sit, short_rules):
    player = sit(short_rules(), THROWN)
    for pause, score in ((0, None), (0.12, None), (0.38, 0)):
        player.wait(pause)
        player.click(BoxControl(2))
        assert player.match.shown.card.scores[2] == score


@pytest.mark.parametrize(("ask", "score"), [(False, 8), (True, None)])
def test_a_setting_asks_before_every_write(sit, short_rules, ask, score):
    player = sit(short_rules(), THROWN, confirm_writes=ask)
    player.press(DOWN, "enter")
    assert player.match.shown.card.scores[0] == score and ("Write 8 in Fours?" in player.words) == ask


def test_a_costly_move_asks_once_more_when_warnings_are_on(sit, short_rules):
    player = sit(short_rules(), [Roll(), Land((6,) * 5)], warn_mistakes=True)
    player.match.study.wait()
    player.press("space")
    assert "gives away about" in player.words and player.match.shown.rolls_left == 2
    player.press("space")
    assert player.match.shown.rolls_left == 1


def test_a_refusal_is_said_and_heard(sit, short_rules):
    player = sit(short_rules(), THROWN * 3)
    player.press("space")
    assert "No rolls are left" in player.words and player.cues == [Cue.REFUSE]


def test_looking_at_the_screen_changes_nothing(sit, short_rules):
    player = sit(short_rules(), THROWN, "Ann,Bo", win_meter=True)
    player.match.study.wait()
    player.screen.intent.toggle_hint()
    player.screen.focus = DieControl(1)
    player.screen.invalidate()
    player.screen.refresh(player.interface.style, player.interface._fonts)
    assert Games(player.home).latest().hints == 0 and player.screen.focus == DieControl(1)
    player.wait()
    assert Games(player.home).latest().hints == 1


def test_a_first_game_teaches_each_thing_once(sit, short_rules):
    player = sit(short_rules())
    assert "Press ROLL or Space" in player.words
    player.press("space")
    player.settle()
    assert "press 1 to 5" in player.words
    assert "Your turn" in sit(short_rules(), tips_seen=player.settings.tips_seen).words


def test_the_number_keys_and_arrows_count_the_dice_as_they_are_shown(sit):
    player = sit(built_in("maxi"), [Roll(), Land((6, 5, 4, 3, 2, 1))])
    player.table.order.reverse()
    player.press("1", "6", RIGHT, RIGHT, "enter")
    assert player.match.shown.held == (True, False, False, False, True, True)


def test_a_key_for_a_sixth_die_does_nothing_with_five(sit, short_rules):
    player = sit(short_rules(), THROWN)
    player.press("6")
    assert player.match.game.moves == tuple(THROWN) and player.cues == []


def test_the_arrows_cross_the_columns_and_then_reach_the_dice(sit):
    player, reached = sit(built_in("triple"), THROWN), []
    for key in (DOWN, DOWN, RIGHT, RIGHT, LEFT, LEFT, LEFT):
        player.press(key)
        reached.append(player.screen.focus)
    assert reached == [*map(BoxControl, (0, 1, 14, 27, 14, 1)), DieControl(4)]


def test_the_focus_ends_with_the_position(sit, short_rules):
    player = sit(short_rules(), THROWN)
    player.press(DOWN, "space")
    player.settle()
    player.press("enter")
    assert not player.match.shown.card.written and "Choose a box with Down first." in player.words


def test_a_wide_card_shows_one_seat_at_a_time(sit):
    player = sit(built_in("triple"), [*THROWN, Write(38), *THROWN], "Ann,Bo,Cy")
    assert len(player.boxes) == 39
    player.click(SeatControl(0))
    assert player.boxes == []
    player.press(DOWN)
    assert len(player.boxes) == 39


def test_the_card_says_which_box_a_joker_must_take(sit, short_rules):
    fours = [Roll(), Land((4,) * 5)]
    player = sit(short_rules("tournament"), [*fours, Write(3), *fours])
    assert player.boxes == [0] and "must go in Fours" in player.words and "+100" in player.words


def test_the_card_says_what_the_stars_stand_for(sit, short_rules):
    words = sit(short_rules("wild"), [Roll(), Land((2, 3, 6, 1, 1))]).words
    assert "= 4 5 Large Straight" in words and "= 6 6 Sixes" in words


def test_the_card_and_the_button_show_saved_rolls(sit):
    player = sit(built_in("maxi"), [Roll(), Land((1, 2, 3, 4, 5, 6)), Write(0)], tips_seen=TAUGHT)
    assert "Saved rolls 2" in player.words and "5 left" in player.words


def test_the_last_round_says_what_each_seat_needs(sit, short_rules):
    rules = short_rules(boxes=("chance",))
    player = sit(rules, [Roll(), Land((4, 4, 1, 6, 6)), Write(0)], "Ann,Bo")
    assert "Bo needs 22 or more" in player.words


def test_a_box_with_one_score_is_needed_by_name(sit, short_rules):
    rules, ahead = short_rules(boxes=("yatzy", "chance")), [Roll(), Land((4, 4, 1, 6, 6)), Write(1)]
    player = sit(rules, [*ahead, Roll(), Land((4, 4, 1, 6, 6)), Write(1)], "Ann,Bo")
    assert "Ann needs Yatzy to lead" in player.words and "Bo needs Yatzy to lead" in player.words


def test_among_several_rivals_only_the_seat_with_the_dice_is_told_its_need(sit, short_rules):
    words = sit(short_rules(boxes=("chance",)), [], "Ann,ai:novice,ai:casual").words
    assert "You need 5 or more to lead" in words and "needs" not in words


@pytest.mark.parametrize("rules", ["mania", "classic"])
def test_a_first_prompt_names_whose_turn_it_is_on_a_shared_screen(sit, rules):
    assert re.search("Bo: (Roll|Press ROLL)", sit(built_in(rules), [*THROWN, Write(0)], "Ann,Bo").words)


def test_a_total_counts_up_after_the_score_is_written(sit, short_rules):
    player = sit(short_rules(), THROWN)
    player.click(BoxControl(4))
    totals = []
    for _frame in range(30):
        totals += player.screen.overlays[0].totals
        player.wait(0.05)
    assert totals == sorted(totals) and totals[:5] == [0] * 5 and totals[-1] == 22 and len(set(totals)) > 5
