"""Themes, puzzles, lessons and progress. The classic estimate stands in for the exact table."""

import random
import shutil
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, reduce
from pathlib import Path

import pytest

from game import ai
from game.career.practice import bank
from game.career.practice.habits import Habit, Trend, habits, latest_slips
from game.career.practice.lessons import lessons
from game.career.practice.mining import Miner, answer_for, best_answers
from game.career.practice.progress import OwnMistake, PracticeBook, PracticeProgress
from game.career.practice.puzzles import LEVELS, answer_of, set_position
from game.career.practice.slips import PlayedMove, slip_in
from game.career.practice.supply import PuzzleSupply, own_puzzle
from game.career.practice.themes import Theme
from game.engine import UNNAMED, Game, Land, Roll, Write
from game.rules import Card, built_in
from game.store import Games, Home
from game.store.profiles import Profiles

CLASSIC = built_in("classic")
TODAY = date(2031, 3, 1)
LATE = {"ones": 2, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "three_of_a_kind": 24}


@cache
def table():
    return next(ai.stronger_tables(CLASSIC, None))


def played(dice, rolls_left, move, **scores):
    card = Card(tuple(scores.get(box.id) for box in CLASSIC.boxes))
    state = set_position(CLASSIC, (card,), tuple(map(int, dice)), rolls_left)
    if move in (box.id for box in CLASSIC.boxes):
        return PlayedMove(0, state, Write(CLASSIC.box_index(move)))
    return PlayedMove(0, state._replace(held=tuple(mark == "x" for mark in move)), Roll())


@pytest.mark.parametrize(
    ("mistake", "theme"),
    [
        (played("22346", 0, "chance"), Theme.CHANCE),
        (played("41444", 0, "four_of_a_kind"), Theme.BONUS),
        (played("13455", 2, "xxxx."), Theme.CHASING),
        (played("23452", 2, "x...x"), Theme.MISSING),
        (played("23356", 0, "large_straight", **LATE, chance=22, small_straight=30), Theme.ZERO),
        (played("66611", 2, "full_house"), Theme.STOPPING),
        (played("66666", 0, "four_of_a_kind"), Theme.BOX),
        (played("11111", 2, "xxxx.", ones=3), Theme.KEEP),
    ],
)
def test_a_mistake_gets_the_theme_that_a_player_would_give_it(mistake, theme):
    assert slip_in(table(), mistake).theme is theme


def test_playing_for_points_in_a_last_turn_is_a_mistake_and_playing_to_win_is_none():
    behind = lessons()[-1].exercises[-1].state  # 6 5 4 4 2, and 27 are needed
    for_points = slip_in(table(), PlayedMove(0, behind._replace(held=(True,) * 4 + (False,)), Roll()))
    # Holding 6 5, three dice make 16 or more in 10 ways of 216, and a draw with 15 in 10 more.
    assert (for_points.theme, for_points.cost) == (Theme.RISK, pytest.approx(15 / 216, abs=1e-5))
    assert slip_in(table(), PlayedMove(0, behind._replace(held=(True,) * 2 + (False,) * 3), Roll())) is None


def test_every_answer_of_every_lesson_is_the_best_move():
    exercises = [each for lesson in lessons() for each in lesson.exercises if each.dice]
    assert len(lessons()) == 8 and len(exercises) >= 20
    for exercise in exercises:
        assert best_answers(table(), exercise.state)[0] == exercise.answers, exercise.ask


def test_the_totals_that_the_last_lesson_names_are_those_on_the_cards():
    assert [each.state.totals for each in lessons()[-1].exercises] == [(235, 215), (241, 215)]


def test_the_bank_has_every_theme_and_its_answers_are_the_best_moves():
    shelves = [bank.shelf(theme, level) for theme in Theme for level in range(1, LEVELS + 1)]
    days = [bank.daily_puzzle(TODAY + timedelta(days)) for days in range(0, 1461, 9)]
    for puzzle in (*days, *(puzzle for shelf in shelves for puzzle in (shelf[0], shelf[-1]))):
        answers, lead = best_answers(table(), puzzle.state)
        assert set(answers) == set(puzzle.answers) and lead > 0.2


def test_four_years_have_a_different_puzzle_for_each_day():
    puzzles = [bank.daily_puzzle(TODAY + timedelta(days)) for days in range(1461)]
    assert len({puzzle.state for puzzle in puzzles}) == 1461
    assert all(len(puzzle.answers) == len(puzzle.state.cards) == 1 for puzzle in puzzles)


def test_a_mined_puzzle_has_a_clear_best_move_and_counts_equal_ones_as_right(short_rules):
    exact = ai.get_table(short_rules(), None)
    miner = Miner(exact, random.Random(3))
    puzzles = [each for _game in range(25) for each in miner.next_game() if each.theme is not Theme.RISK]
    assert len(puzzles) > 20
    for puzzle in puzzles:
        state = puzzle.state
        choices = ai.advise(exact, state.card, state.dice, state.rolls_left)
        for choice in choices:
            behind = choices[0].expected - choice.expected
            assert behind < 0.005 if answer_for(state, choice) in puzzle.answers else behind >= 0.5


def test_equal_moves_are_both_right():
    scores = {box.id: 0 for box in CLASSIC.boxes if box.id != "yatzy"}
    assert set(best_answers(table(), played("22553", 2, ".....", **scores).state)[0]) == {
        "keep:22",
        "keep:55",
    }


def test_a_held_wild_die_is_told_from_an_ordinary_one():
    wild = built_in("wild")
    state = set_position(wild, (wild.empty_card(),), (6, 2, 3, 6, 4), 2)
    first, fourth = (state._replace(held=tuple(die == held for die in range(5))) for held in (0, 3))
    assert (answer_of(first, Roll()), answer_of(fourth, Roll())) == ("keep:6", "keep:+6")


def test_puzzles_get_harder_with_success_and_easier_after_misses():
    progress, levels = PracticeProgress(), []
    for solved in [True] * 16 + [False] * 2:
        puzzle = PuzzleSupply(random.Random(0)).take(progress, Theme.KEEP)
        levels.append(puzzle.level)
        progress = progress.after_puzzle(puzzle, solved)
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5]
    assert (progress.level(Theme.KEEP), progress.level(Theme.ZERO), progress.solved) == (4, 1, 16)


@pytest.mark.parametrize("theme", Theme)
def test_no_puzzle_comes_twice_on_the_way_up(theme):
    progress, seen = PracticeProgress(), set()
    for _puzzle in range(20):
        seen.add(puzzle := PuzzleSupply(random.Random(0)).take(progress, theme))
        progress = progress.after_puzzle(puzzle, True)
    assert len(seen) == 20


def test_when_the_bank_is_used_up_new_puzzles_are_mined_and_none_is_waited_for():
    supply, shipped = PuzzleSupply(random.Random(0)), bank.shelf(Theme.KEEP, 1)
    assert not supply.runs_low(PracticeProgress(), Theme.KEEP)
    progress = PracticeProgress(served={"keep 1": len(shipped)})
    assert supply.take(progress, Theme.KEEP) == shipped[0]
    while supply.runs_low(progress, Theme.KEEP):
        supply.mine(table())
    mined = supply.take(progress, Theme.KEEP)
    assert mined not in shipped and mined.theme is Theme.KEEP


def test_an_own_mistake_comes_back_at_growing_intervals_and_a_miss_starts_them_again():
    progress, day, waits = (
        PracticeProgress(own_mistakes=(OwnMistake("g", 2, Theme.BOX, ("box:ones",)),)),
        TODAY,
        [],
    )
    for solved in (True, True, False, *[True] * 5):
        [mistake] = progress.due(day)
        progress = progress.after_own_mistake(mistake, solved, day)
        waits.append(next(days for days in range(99) if progress.due(day + timedelta(days))))
        day += timedelta(waits[-1])
    assert waits == [1, 3, 1, 1, 3, 7, 21, 60]
    assert progress.after_own_mistake(*progress.due(day), True, day).own_mistakes == ()


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ((9, 7, 8, 2, 3, 1), Trend.SHRINKING),
        ((2, 3, 1, 9, 7, 8), Trend.GROWING),
        ((9, 0, 3, 0, 8, 1), Trend.STEADY),
        ((9, 9, 9, 0, 0), None),
    ],
)
def test_a_trend_needs_six_games_and_a_clear_difference(costs, trend):
    assert Habit(Theme.BONUS, costs).trend is trend


def test_the_themes_add_up_to_what_the_review_counts_and_the_worst_come_back():
    home, turns = Home.locate(), ([Roll(), Land((6, 6, 6, 1, 1)), Write(box)] for box in range(13))
    game = reduce(Game.play, (move for turn in turns for move in turn), Game.new(CLASSIC, [UNNAMED]))
    Games(home).finish(Games(home).new(game))
    [slips] = latest_slips(home, Profiles(home).current)
    [seat] = ai.review(table(), game).seats
    assert sum(habit.cost for habit in habits([slips])) == pytest.approx(seat.lost, abs=0.1)
    assert len(slips.to_repeat) == 3
    worst = own_puzzle(Games(home), slips.to_repeat[0])
    assert (worst.state.card, worst.answers) == (seat.mistakes[0].state.card, ("keep:666",))


def test_the_stored_sample_opens_whole_and_is_kept_when_it_changes():
    home = Home.locate()
    shutil.copytree(Path(__file__).parents[1] / "samples/version2/profiles", home.profiles)
    mistake = OwnMistake("1-tour", 2, Theme.CHANCE, ("box:twos",), 1, TODAY.toordinal())
    stored = PracticeProgress(
        {"bonus": 4}, {"bonus 1": 3, "bonus 2": 1}, 5, ("2026-12-25",), ("bonus",), (mistake,), ("1-tour",)
    )
    assert PracticeBook(home).progress == stored
    PracticeBook(home).change(lambda progress: progress.after_day(TODAY))
    assert PracticeBook(home).progress == replace(stored, days=("2026-12-25", "2031-03-01"))
