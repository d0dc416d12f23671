import shutil
from dataclasses import replace

import pytest

from game.engine import Mode
from game.store import Games, History, archive
from game.store.achievements import achievements_from
from game.store.tallies import Record, tallies
from tests.samples.games import changed, duel

WON = duel(changed("66612 sixes"), players="Ann,ai:expert")


def in_mode(game, mode):
    return replace(game, setup=replace(game.setup, mode=mode))


def read_anew(home):
    home.tallies.unlink()
    return tallies(home)


def test_following_the_history_reads_no_old_result_and_gives_the_same(home, games, monkeypatch):
    games.finish(first := games.new(WON))
    tallies(home)
    with monkeypatch.context() as patch:
        patch.setattr(archive, "results", None)
        for game in (
            WON,
            in_mode(WON, Mode.TOUR),
            in_mode(WON, Mode.PRACTICE),
            duel(players="Ann,ai:expert"),
        ):
            games.finish(saved := games.new(game))
            tallies(home)
            games.finish(saved, [9, 0], [8, 0])
            tallies(home)
        games.finish(first, [7, 0], [6, 0])
        followed = tallies(home)
    ann = followed["Ann"]
    assert (ann.games, ann.records, len(ann.tour_games)) == (4, {"expert": Record(3, 1, 0)}, 1)
    assert [game.rated_loss for game in ann.recent] == [6, 8, 8, 8]
    assert followed == read_anew(home)


def test_a_game_that_a_kill_kept_off_the_list_is_counted_once(home, games):
    games.finish(games.new(WON))
    tallies(home)
    listed = home.statistics.read_bytes()
    games.finish(saved := games.new(WON))
    home.statistics.write_bytes(listed)
    assert tallies(home)["Ann"].games == 2
    games.finish(saved, [1, 0], [1, 0])
    assert tallies(home)["Ann"].games == 2


@pytest.mark.parametrize("content", [b"", b"{", b'{"format": "yatzy-tallies", "version": 1, "owners": 3}'])
def test_damaged_tallies_are_made_again_without_a_word(home, games, content):
    games.finish(games.new(WON))
    before = tallies(home)
    home.tallies.write_bytes(content)
    assert (tallies(home), home.take_notices()) == (before, [])


def test_deleting_the_history_starts_afresh(home, games):
    games.finish(games.new(WON))
    tallies(home)
    shutil.rmtree(home.history)
    assert tallies(home) == {}
    games.finish(games.new(duel(players="Ann,ai:expert")))
    assert tallies(home)["Ann"].records == {"expert": Record(0, 1, 0)}


def test_a_seeded_game_earns_nothing(home):
    games = Games(home)
    for seed, count in ((7, 0), (None, 1)):
        saved = games.new(duel(changed("66612 sixes")), seed)
        games.finish(saved)
        games.finish(saved, [19, 0], [19, 0])
        for goals in (History(home).achievements("Ann"), achievements_from(tallies(home)["Ann"].progress)):
            assert [each.count for each in goals if each.id in ("first_win", "bonuses")] == [count, count]
