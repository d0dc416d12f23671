import json
import re
from contextlib import suppress
from functools import reduce
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import Game, Hold, Land, Mode, Roll, Setup, Write, apply
from game.formats import Damaged
from game.formats.documents import encode
from game.rules import BUILT_IN, limits
from game.store import SavedGame, read_game
from game.store.saves import MAX_BYTES, from_document, to_document
from game.text import BadInput
from tests.samples.fuzz import damaged_bytes, damaged_data
from tests.samples.games import house, new_game, played, playout, thrown

GOOD = to_document(SavedGame("game", thrown(played(new_game(), "15523 fives"), "12346").play(Hold(0)), 1e9))


def reloaded(saved):
    return from_document(json.loads(encode(to_document(saved))), saved.id)


@pytest.mark.parametrize("rules", BUILT_IN)
def test_a_game_comes_back_from_any_moment(rules):
    moments = list(playout(new_game(rules, "Åsa,Дмитрий,小明,ai:novice"), seed=rules))
    for game in [*moments[:12], *islice(moments, 12, None, len(moments) // 4), moments[-1]]:
        saved = SavedGame("id", game, 1234.5, hints=2, clock_left=3.25, seed=2**63 - 1)
        assert reloaded(saved) == saved


def test_the_longest_game_is_within_the_limits(tmp_path):
    extra = {f"{n:02}{'語' * 36}": {"pattern": "any"} for n in range(limits.MAX_BOXES - 13)}
    columns = [limits.MAX_MULTIPLIER] * limits.MAX_COLUMNS
    game = new_game(house(rolls=limits.MAX_ROLLS, dice=6, columns=columns, boxes=extra), "A,B,C,D,E,F")
    turn = [Roll(), Land((6,) * 6)]
    for roll in range(1, limits.MAX_ROLLS):
        turn += [Hold(die, die % 2 == roll % 2) for die in range(6) if roll > 1 or die % 2]
        turn += [Roll(), Land((6,) * 3)]
    moves = tuple(move for box in range(len(game.rules.boxes)) for move in [*turn, Write(box)] * 6)
    game = Game(game.players, moves, reduce(apply, moves, game.state))
    (tmp_path / "long.json").write_bytes(encode(to_document(SavedGame("long", game, 0))))
    assert read_game(tmp_path / "long.json").game == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_being_sorted_and_indented(tmp_path, encoding):
    text = json.dumps(GOOD | {"version": 1.0}, sort_keys=True, indent=2).replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert read_game(tmp_path / "game.json") == from_document(GOOD, "game")


REFUSED = [
    (b"", "is empty"),
    (encode(GOOD)[:-40], "is cut off"),
    (b"\xff\xfd\x80\x81" * 9, "is not UTF-8"),
    (b" " * MAX_BYTES + encode(GOOD), "larger than 1024 KiB"),
    (b"[" * 100_000, "nested too deeply"),
    (b"9" * 9000, "far too long"),
    (b"[]", "not a file of the kind 'yatzy-game'"),
    (encode(GOOD | {"version": 3}), "newer version"),
    (encode(GOOD | {"rules": {"version": 3}}), "newer version"),
    (encode(GOOD | {"started": float("nan")}), "started: can't be NaN"),
    (encode({key: GOOD[key] for key in GOOD if key != "moves"}), "moves: is missing"),
    (encode(GOOD | {"players": []}), "1 to 6 players"),
    (encode(GOOD | {"rules": {"based_on": "classic"}}), "must be whole"),
    (encode(GOOD | {"moves": ["roll", "land 11111"] * 4}), "move 7 (roll) is not legal: No rolls are left"),
    (encode(GOOD | {"moves": ["roll", "land 11117"]}), "move 2 (land 11117)"),
    (encode(GOOD | {"moves": ["roll", "land 11111", "write nine"]}), "no such move"),
    (encode(GOOD | {"moves": ["roll"] * 25_001}), "more than 25000 moves"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_wrong_file_is_refused_and_not_touched(tmp_path, content, cause):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(BadInput, match=rf"^game\.json: .*{re.escape(cause)}"):
        read_game(path)
    assert path.read_bytes() == content


@settings(max_examples=400)
@given(data=st.data())
def test_fuzzed_saves_load_or_are_refused(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(
        data.draw(damaged_bytes(encode(GOOD)) | damaged_data(GOOD).map(json.dumps).map(str.encode))
    )
    with suppress(BadInput):
        saved = read_game(path)
        assert from_document(json.loads(encode(to_document(saved))), "fuzzed") == saved


def from_a_position():
    position = thrown(played(new_game(), "15523 fives"), "12346").play(Hold(0)).state
    setup = Setup(position.rules, new_game().players, position, seed=3, mode=Mode.TOUR, table="late")
    return SavedGame("id", Game.begin(setup).play(Roll()), 0)


def test_a_setup_is_saved_and_play_goes_on_from_its_position():
    game = reloaded(from_a_position()).game
    assert game.setup == from_a_position().game.setup
    [(before, _move, after)] = game.steps()
    assert (before.totals, before.turn, after.loose_dice, after.rolls_left) == ((10, 0), 1, (1, 2, 3, 4), 1)


@settings(max_examples=150)
@given(damaged_data(json.loads(encode(to_document(from_a_position())))["position"]))
def test_a_damaged_position_is_refused_or_can_be_played_out(position):
    with suppress(Damaged):
        game = from_document(
            json.loads(encode(to_document(from_a_position()))) | {"position": position}, "id"
        ).game
        *_, last = playout(game, seed=1)
        assert all(card.full for card in last.state.cards)
