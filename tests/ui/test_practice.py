"""Hints, puzzles, lessons and replays at a table with no window."""

from datetime import date
from functools import cache, partial, reduce
from types import SimpleNamespace

import pytest

from game import ai
from game.career.practice.lessons import lessons
from game.career.practice.progress import PracticeBook
from game.career.practice.themes import Theme
from game.engine import UNNAMED, Game, Land, Roll, Write, seat_players
from game.match import thinker
from game.match.finished_game import FinishedGame
from game.match.match import Match
from game.match.pace import pace_for
from game.rules import built_in
from game.store import Games, Home, Settings
from game.store.profiles import Profile, Profiles
from game.ui.bindings import GAMEPAD, KEYS
from game.ui.kit.actions import Device
from game.ui.kit.interface import Interface
from game.ui.kit.style import Style
from game.ui.play.screen import PlayScreen
from game.ui.play.shortcuts import BoxControl
from game.ui.play.sitting import Sitting
from game.ui.practice import PracticePage
from game.ui.practice.lesson import LessonSitting
from game.ui.practice.puzzles import DailyPuzzle, ThemePuzzles
from game.ui.practice.replay import Replay
from game.ui.practice.ways import Tab
from game.ui.screens.fairness import ThrownFaces
from game.ui.spoken.reading import reading_of
from tools.window.offstage import run_until

CLASSIC = built_in("classic")
first_table = cache(partial(lambda tables, rules: next(tables(rules, None)), ai.stronger_tables))


class Learner:
    """A player at the practice table. It is also the shell."""

    def __init__(self, fonts):
        self.home, self.settings, self.said = Home.locate(), Settings(), []
        self.games, self.thinker = Games(self.home), thinker.Thinker(self.home.tables)
        self.interface = Interface(fonts, Style((1280, 720), reduced_motion=True), lambda: None)
        self.match = None
        self.play = self.hush = self.change_settings = lambda *cue, **changes: None

    @property
    def device(self):
        return self.interface.device

    def say(self, seat, text, mood, bubble):
        self.said.append(text)

    def beside_card(self):
        return self.screen.layout.table

    def show_title(self):
        self.match = None
        for layer in tuple(self.interface.layers):
            self.interface.remove(layer)

    def open(self, page):
        self.interface.add(page)

    def sit_down(self, saved, sitting):
        self.show_title()
        dice = SimpleNamespace(dice_from_left=lambda: range(5), highlight=lambda *lit: None)
        dice.die_rect, dice.hand_at = lambda die: (0, 0, 1, 1), lambda x, y: (0, 0)
        dice.die_at = dice.cup_at = lambda x, y: None
        self.sitting, self.match = sitting, Match(self.games, saved, self.thinker, pace_for("fast", False))
        self.match.study.wait()
        self.screen = PlayScreen(sitting, self.match, dice, self.interface.style)
        for layer in (self.screen, *self.screen.overlays, *sitting.open(self.match)):
            self.interface.add(layer)
        self.match.open([self.screen.hear, sitting.hear])

    def wait(self):
        for _pass in range(2):
            if match := self.match:
                run_until(match, lambda match=match: match.standing or not match.animating, 0.5)
                match.update(0.5)
                self.screen.intent.advance(0.5)
                self.sitting.update(0.5)
            self.interface.update(0.5)
            self.thinker.ask(lambda: None).result()

    def press(self, *keys):
        for key in keys:
            self.wait()
            device, meaning = (Device.KEYS, KEYS[key]) if key in KEYS else (Device.GAMEPAD, GAMEPAD[key])
            self.interface.act(meaning.action, device, meaning.shortcut)
        self.wait()

    def click(self, key, across=0.5):
        self.wait()
        [rect] = [control.rect for control in self.interface.top.controls() if control.key == key]
        self.interface.point((rect.x + rect.w * across, rect.cy))
        self.interface.press()
        self.interface.release()
        self.wait()

    def answer(self, answer):
        kind, what = answer.split(":")
        if kind == "box":
            before, box = self.match.shown, self.match.game.rules.box_index(what)
            for _click in range(1 + (not before.options[box])):
                self.click(BoxControl(box))
            return
        wanted = list(map(int, what))
        for die, value in enumerate(self.match.shown.dice):
            if value in wanted:
                wanted.remove(value)
                self.press(str(die + 1))
        self.press("space")

    @property
    def words(self):
        """As speech reads them."""
        self.wait()
        return " ".join(line for layer in self.interface.layers for line in reading_of(layer).lines)

    @property
    def progress(self):
        return PracticeBook(self.home).progress

    def files(self):
        found = (path for folder in (self.home.games, self.home.history) for path in folder.glob("*"))
        return {path: path.read_bytes() for path in found}


@pytest.fixture
def learner(fonts, monkeypatch):
    monkeypatch.setattr(
        ai, "stronger_tables", lambda rules, *rest: iter([first_table(rules)])
    )  # none is solved
    learner = Learner(fonts)
    yield learner
    learner.thinker.close()


def play(learner, rules, faces):
    game = reduce(Game.play, [Roll(), Land(faces)], Game.new(rules, [UNNAMED]))
    learner.sit_down(learner.games.new(game), Sitting(learner))


@pytest.fixture
def lost_game(learner):
    """Ann writes every first throw from the top of the card down, and Bo has five sixes each time."""
    turns = ([Roll(), Land(faces), Write(box)] for box in range(13) for faces in ((6, 6, 6, 1, 1), (6,) * 5))
    moves = (move for turn in turns for move in turn)
    saved = learner.games.new(reduce(Game.play, moves, Game.new(CLASSIC, seat_players(["Ann", "Bo"]))))
    finished = FinishedGame(saved, learner.home, learner.thinker)
    while finished.review is None:
        finished.update()
        learner.wait()
    return finished


def test_the_hint_says_what_the_points_on_the_table_cost(learner):
    play(learner, built_in("wild"), (2, 3, 6, 4, 1))
    learner.press("h")
    assert "Keep, 6 star" in learner.words
    assert "Why not this? Write 40 in Large Straight This costs about" in learner.words
    assert "It uses up Large Straight" in learner.words


@pytest.mark.parametrize(("ask", "down"), [("w", "arrow_down"), ("back", "dpad_down")])
def test_why_not_answers_for_the_hold_and_for_the_box_and_counts_as_one_hint(learner, ask, down):
    play(learner, CLASSIC, (6, 6, 6, 1, 1))
    learner.press("4", "5", ask)
    assert "Why not this? Keep, 1 1 This costs" in learner.words and "Best Keep, 6 6 6" in learner.words
    learner.press(down)
    assert "Why not this? Write 2 in Ones This costs" in learner.words
    learner.press("1", "2", "3", "4", "5")
    assert "Keep, 6 6 6 No move seems better." in learner.words
    assert learner.games.latest().hints == 1


def test_a_click_on_a_box_asks_about_it_and_only_a_second_writes_it(learner):
    play(learner, CLASSIC, (6, 6, 6, 1, 1))
    learner.click("hint")
    learner.click("why_not")
    learner.click(BoxControl(8))
    assert "Why not this? Write 25 in Full House" in learner.words and not learner.match.shown.card.written
    learner.click(BoxControl(8))
    assert learner.match.shown.totals == (25,)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_is_played_to_its_end_and_leaves_no_game(learner, lesson):
    LessonSitting(learner, lesson)
    for number, exercise in enumerate(lesson.exercises):
        if number:
            learner.press("enter")
        assert exercise.ask in learner.words and ("A set position" in learner.words) == bool(exercise.dice)
        assert learner.progress.lessons == ()
        learner.answer(exercise.answers[0]) if exercise.answers else learner.press("space")
        assert exercise.praise in learner.words or not exercise.answers
        while not learner.match.standing:
            learner.press(
                "arrow_down", "enter", *["enter"] * (0 in [*learner.match.shown.options.values()][:1])
            )
    assert learner.progress.lessons == (lesson.id,) and learner.files() == {}


def test_a_wrong_answer_is_explained_and_not_played_and_the_answer_waits_to_be_asked_for(learner):
    LessonSitting(learner, lessons()[3])
    learner.answer("keep:1166")
    assert learner.match.shown.rolls_left == 2 and learner.said[-1] == "Hm. Look again."
    assert "You played Keep, 1 1 6 6 This costs" in learner.words and "Better" not in learner.words
    learner.press("space", "arrow_right", "enter")
    assert "Better Keep, 6 6" in learner.words
    learner.click("again")
    assert learner.match.waiting and not any(learner.match.shown.held)


@pytest.mark.parametrize("theme", [Theme.BONUS, Theme.RISK])
def test_only_a_first_answer_without_a_hint_counts_toward_the_next_level(learner, theme):
    sitting, seen = ThemePuzzles(learner, theme), set()
    for keys in ([], [], ["h"]):
        seen.add(sitting.puzzle)
        assert ("the total to beat is" in learner.words) == (theme is Theme.RISK)
        learner.press(*keys)
        learner.answer(sitting.puzzle.answers[-1])
        assert "The best move" in learner.words
        learner.press("face_a")
    assert (len(seen), learner.progress.solved, learner.progress.steps) == (3, 2, {theme: 0})
    assert learner.files() == {}


def test_a_missed_day_is_made_up_from_the_calendar(learner):
    learner.open(PracticePage(learner, Tab.DAILY))
    day = date.today().replace(day=1)
    learner.click(f"sit:{day}")
    assert isinstance(learner.sitting, DailyPuzzle)
    learner.answer(learner.sitting.puzzle.answers[0])
    learner.press("escape")
    assert learner.progress.days == (day.isoformat(),) and "1 day solved" in learner.words


def test_a_replay_shows_each_card_as_it_stood(learner, lost_game):
    Replay(learner, lost_game, 0)
    learner.press("arrow_up", "arrow_right", "arrow_right", "arrow_right")
    assert (learner.match.shown.turn, learner.match.shown.totals) == (1, (2, 0))
    assert "Round 2, 2 rolls left" in learner.words and "Bo played" in learner.words
    learner.click("slider", 0.999)
    assert learner.match.shown == lost_game.game.state


def test_from_a_mistake_to_a_retry_and_a_puzzle_nothing_stored_changes(learner, lost_game):
    stored, worst = learner.files(), lost_game.review.seats[0].mistakes[0]
    Replay(learner, lost_game, 0, worst.state)
    assert "Stopping too soon Better Keep, 6 6 6" in learner.words
    assert f"This costs {worst.cost:.1f} points" in learner.words
    learner.press("enter")
    learner.answer("keep:666")
    assert learner.match.shown.rolls_left == 1 and "No move is better." in learner.words
    learner.answer("box:chance")
    assert learner.match.standing and "In the game, this turn ended with 0 in" in learner.words
    assert sum(ThrownFaces.of(learner.home, learner.match.game).people) == 2 * 13 * 5  # the stored game's
    learner.click("on")
    assert learner.match.waiting and learner.match.shown.turn == 1
    ThemePuzzles(learner, Theme.STOPPING)
    assert learner.files() == stored and learner.games.unfinished() == []


def test_the_costliest_theme_is_named_and_own_mistakes_are_played_as_puzzles(learner, lost_game):
    Profiles(learner.home).choose(Profile.of(lost_game.game.players[0]))
    learner.open(PracticePage(learner, Tab.MISTAKES))
    while "Reading your games" in learner.words:
        learner.wait()
    assert "Stopping too soon" in learner.words
    learner.click("sit:own")
    assert len(learner.progress.due(date.today())) == 3 and len(learner.match.shown.cards) == 1
    learner.answer("keep:666")
    assert len(learner.progress.due(date.today())) == 2
