import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from game.engine import Hold, Phase, Roll
from game.formats import writing
from game.store import Games, History, Home
from game.text import BadInput
from tests.samples.games import CARD_OF_212, duel, new_game, played, thrown


def left_behind(games, game=None):
    saved = games.new(game or new_game())
    games.release(saved.id)
    return saved


def file_of(home, saved):
    return home.games / f"{saved.id}.json"


@pytest.fixture
def other_copy():
    """Runs Python in another process that has `games`, and keeps it alive."""
    started = []

    def start(code):
        setup = "from game.store import *; from tests.samples.games import *; games = Games(Home.locate())"
        command = [sys.executable, "-u", "-c", f"{setup}\n{code}\nprint('done'); input()"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_a_begun_roll_stays_spent(games):
    saved = left_behind(games, thrown(new_game(), "15523").play(Hold(1)).play(Roll()))
    state = games.resume(saved.id).game.state
    assert (state.phase, state.rolls_left, state.dice) == (Phase.THROWING, 1, (1, 5, 5, 2, 3))
    assert state.held == (False, True, False, False, False)


def test_a_new_game_leaves_the_others_and_the_last_played_comes_first(games):
    first, second = left_behind(games), left_behind(games)
    assert games.unfinished() == [second, first]
    first = replace(games.resume(first.id), game=first.game.play(Roll()))
    assert games.save(first)
    assert (games.unfinished(), games.latest()) == ([first, second], first)
    games.discard(first.id)
    assert games.unfinished() == [second]


def test_another_copys_game_is_its_own_until_it_dies(home, games, other_copy):
    saved = left_behind(games)
    other = other_copy(f"games.resume({saved.id!r})")
    assert other.stdout.readline() == "done\n"
    assert games.any_open_elsewhere()
    assert (games.unfinished(), games.latest()) == ([], saved)
    with pytest.raises(BadInput, match="another window"):
        games.resume(saved.id)
    games.discard(saved.id)
    assert not games.save(replace(saved, hints=9))
    other.kill()
    other.wait()
    assert not games.any_open_elsewhere()
    assert games.resume(saved.id) == saved


def test_copies_that_finish_games_at_once_lose_none(home, other_copy):
    code = (
        "home = Home.locate(); games = Games(home)\n"
        "for n in range(15):\n"
        "    games.finish(games.new(duel())); games.unfinished(); History(home)\n"
        "    save_settings(home, Settings(volume=n / 20))\n"
        "assert not home.take_notices()"
    )
    assert [copy.stdout.readline() for copy in [other_copy(code) for _ in range(3)]] == ["done\n"] * 3
    assert (History(home).statistics("Ann").games, home.take_notices()) == (45, [])


class Killed(BaseException):
    pass


@pytest.mark.parametrize("steps_done", range(7))
def test_a_kill_at_any_step_of_finishing_counts_the_game_at_most_once(home, games, monkeypatch, steps_done):
    games.finish(games.new(duel(players="Cy,Di")))
    before_last_move = thrown(played(new_game(players="Ann"), *CARD_OF_212[:-1]), "66541")
    saved = games.new(before_last_move)
    end = replace(saved, game=played(new_game(players="Ann"), *CARD_OF_212))
    steps = iter(range(steps_done))

    def dying(action):
        def step(*args, **options):
            if next(steps, None) is None:
                raise Killed
            return action(*args, **options)

        return step

    with monkeypatch.context() as patch, pytest.raises(Killed):
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, dying(getattr(os, name)))
        games.finish(end)
    games.release(saved.id)
    assert (games.unfinished(), History(home).statistics("Ann").games) in (([saved], 0), ([], 1))
    assert home.take_notices() == []


def test_what_a_kill_leaves_of_a_first_save_is_cleared_away(home, games):
    home.games.mkdir(parents=True)
    (home.games / "x.lock").touch()
    (home.games / ".x.json.tmp").write_text("{")
    assert (games.unfinished(), list(home.games.iterdir()), home.take_notices()) == ([], [], [])


def test_a_game_saved_at_its_end_reaches_the_history(home, games):
    saved = left_behind(games, duel())
    assert games.latest(finished=True) == saved
    assert games.unfinished() == []
    assert (History(home).statistics("Ann").games, games.latest()) == (1, saved)
    assert list(home.games.iterdir()) == []


def test_a_finished_game_opened_again_is_counted_once(home, games):
    saved = games.new(duel())
    games.finish(saved)
    [first] = History(home).games()
    games.finish(saved, lost=[12.5, 3.0])
    again = games.load_finished(saved.id)
    games.save(again)
    games.finish(again)
    [result] = History(home).games()
    assert (again, games.unfinished()) == (saved, [])
    assert (result.finished, [seat.lost for seat in result.seats]) == (first.finished, [12.5, 3.0])
    assert len(home.statistics.read_bytes().splitlines()) == 2
    with pytest.raises(BadInput, match="no longer"):
        games.resume(saved.id)


def test_a_review_may_arrive_after_later_games(home, games):
    first, second = games.new(duel()), games.new(duel())
    games.finish(first)
    games.finish(second, lost=[1, 1])
    games.finish(first, lost=[2, 2])
    assert [lost for _, lost in History(home).statistics("Ann").lost_over_time] == [2, 1]


def test_the_latest_finished_game_may_be_older_than_the_latest(games):
    with pytest.raises(BadInput, match="no saved game"):
        games.latest()
    left_behind(games)
    games.finish(done := games.new(duel()))
    assert games.latest() == done
    begun = left_behind(games)
    assert (games.latest(), games.latest(finished=True)) == (begun, done)


def test_a_full_disk_is_told_once_and_keeps_the_last_good_save(home, games, fill_disk):
    saved = games.new(new_game())
    later = replace(saved, game=saved.game.play(Roll()))
    fill_disk()
    assert not games.save(later) and not games.save(later)
    assert not games.finish(replace(saved, game=duel()))
    games.release(saved.id)
    [notice] = home.take_notices()
    assert "can't save" in notice and "No space left" in notice
    assert (games.unfinished(), list(home.games.iterdir())) == ([saved], [file_of(home, saved)])
    fill_disk(False)
    assert games.save(later) and games.latest() == later


def test_a_folder_that_cant_be_made_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    home = Home(tmp_path / "file" / "home")
    games = Games(home)
    games.finish(replace(games.new(new_game()), game=duel()))
    assert (games.unfinished(), History(home).players()) == ([], [])
    assert ["can't save" in notice for notice in home.take_notices()] == [True]


def test_a_history_that_cant_be_written_takes_the_game_later(home, games):
    saved = games.new(new_game())
    home.history.touch()
    assert games.finish(replace(saved, game=duel()))
    home.history.unlink()
    assert (games.unfinished(), History(home).statistics("Ann").games) == ([], 1)


def test_damaged_saves_are_set_aside_and_never_overwritten(home, games):
    good, bad = left_behind(games), left_behind(games)
    for content in (b"first", b"second"):
        file_of(home, bad).write_bytes(content)
        assert games.unfinished() == [good]
        [notice] = home.take_notices()
        kept = Path(notice.partition(" set aside as ")[2].removesuffix("."))
        assert kept.read_bytes() == content
    assert len(list(home.games.glob("*.damaged-*"))) == 2


def test_a_newer_save_is_left_alone(home, games):
    saved = left_behind(games)
    content = json.dumps({"format": "yatzy-game", "version": 3})
    file_of(home, saved).write_text(content)
    assert games.unfinished() == games.unfinished() == []
    assert ["newer version" in notice for notice in home.take_notices()] == [True]
    assert file_of(home, saved).read_text() == content


def test_a_finished_game_that_met_a_full_disk_is_kept_on_the_next_try(home, games, fill_disk):
    end = replace(games.new(new_game(players="Ann,Bo")), game=duel())
    fill_disk()
    assert not games.finish(end)
    fill_disk(False)
    assert games.finish(end)
    assert (games.unfinished(), History(home).statistics("Ann").games) == ([], 1)


def test_a_clock_that_is_set_back_reorders_nothing(home, monkeypatch):
    def on_a_day_before(action):
        earlier = time.time() - 86400
        monkeypatch.setattr(time, "time", lambda: earlier)
        return action(Games(home))

    def finished(games):
        games.finish(saved := games.new(duel()))
        return saved

    first, second = on_a_day_before(left_behind), on_a_day_before(left_behind)
    assert Games(home).unfinished() == [second, first]
    third, fourth = on_a_day_before(finished), on_a_day_before(finished)
    assert Games(home).latest() == Games(home).latest(finished=True) == fourth
    assert [game.id for game in History(home).games()] == [fourth.id, third.id]
    assert on_a_day_before(lambda games: games.save(games.resume(first.id)))
    assert (Games(home).latest(), Games(home).unfinished()) == (first, [first, second])


@pytest.fixture
def scanner(monkeypatch):
    """Gives a function that makes Windows refuse that many renames, and returns the waits that follow."""
    waits, rename = [], os.replace
    monkeypatch.setattr(writing, "FILES_GET_BUSY", True)
    monkeypatch.setattr(time, "sleep", waits.append)

    def hold(times):
        refusals = iter(range(times))

        def busy(*paths):
            if next(refusals, None) is not None:
                raise PermissionError(13, "Access is denied")
            rename(*paths)

        monkeypatch.setattr(os, "replace", busy)
        return waits

    return hold


def test_a_virus_scanner_is_waited_out(home, games, scanner):
    saved = games.new(new_game())
    waits = scanner(80)
    assert (games.save(saved), sum(waits), home.take_notices()) == (True, pytest.approx(0.8), [])


def test_a_hurried_save_hardly_waits_and_tells_only_of_a_lasting_refusal(home, games, scanner, monkeypatch):
    saved = games.new(new_game())
    waits = scanner(80)
    with writing.hurried():
        assert (games.save(saved), sum(waits), home.take_notices()) == (False, pytest.approx(0.02), [])
        later = time.monotonic() + 1.1
        monkeypatch.setattr(time, "monotonic", lambda: later)
        assert (games.save(saved), len(home.take_notices())) == (False, 1)


def test_macos_is_asked_to_flush_the_drive(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda descriptor, command: asked.append(command))
    writing.write_atomically(tmp_path / "file", b"whole")
    assert asked == [51, 51]  # the file, and then its folder
