"""A program written against version 1.0 keeps working.

exports-1.0.txt lists what that version exported, with each argument's name; `=` marks one with a default.
"""

import inspect
import pickle
import pkgutil
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from game import ai, engine, physics, rules, store
from game.engine import Game, Player
from tests.samples.games import duel

EXPORTS = (Path(__file__).parent / "exports-1.0.txt").read_text().splitlines()


def fault(export):
    name, bracket, arguments = export.removesuffix(")").partition("(")
    owner_name, _dot, attribute = name.rpartition(".")
    owner = pkgutil.resolve_name(owner_name)
    if owner is ai.Table and not bracket:
        owner = ai.solve(replace(rules.built_in("classic"), boxes=rules.built_in("classic").boxes[-1:]))
    fields = getattr(owner, "__dataclass_fields__", ())
    if not (
        attribute in owner.__all__
        if inspect.ismodule(owner)
        else hasattr(owner, attribute) or attribute in fields
    ):
        return "is gone"
    if not bracket:
        return None
    now = [
        each
        for each in inspect.signature(getattr(owner, attribute)).parameters.values()
        if each.name != "self"
    ]
    then = [each for each in arguments.split(", ") if each]
    if [each.name for each in now[: len(then)]] != [each.rstrip("=") for each in then]:
        return "has other arguments"
    if any(each.kind is not each.POSITIONAL_OR_KEYWORD for each in now[: len(then)]):
        return "takes its arguments in another way"
    needed = {each.name for each in now if each.default is each.empty}
    return "needs more arguments" if needed - set(then) else None


def test_every_export_is_there_and_takes_the_same_arguments():
    assert {export: fault(export) for export in EXPORTS if fault(export)} == {}


@pytest.mark.parametrize(
    ("export", "found"),
    [
        ("game.engine.vanished", "is gone"),
        ("game.engine.Game.vanished", "is gone"),
        ("game.engine.computer(strength)", "has other arguments"),
        ("game.engine.computer(level=)", "needs more arguments"),
    ],
)
def test_a_broken_export_is_noticed(export, found):
    assert fault(export) == found


def test_players_as_text():
    ann, otto = engine.seat_players(["Ann", "AI: Expert"])
    assert (
        (ann, otto)
        == (Player("Ann"), Player(name="ai:expert"))
        == (engine.parse_player("Ann"), engine.computer("expert"))
    )
    assert {ann, otto} == {Player("Ann"), Player("ai:expert")} and isinstance(otto, Player)
    assert [(each.name, each.level) for each in (ann, otto)] == [("Ann", None), ("ai:expert", "expert")]
    assert engine.LEVELS == ("novice", "casual", "expert", "champion")


def test_a_program_that_plays_stores_and_reviews_a_game(tmp_path):
    classic, rng = rules.find_rules("classic"), random.Random(1)
    short = replace(classic, boxes=classic.boxes[-3:])
    table = ai.solve(short)
    game = Game.new(short, [Player("Ann"), Player("ai:novice")])
    while not game.state.finished:
        if game.state.phase is engine.Phase.THROWING:
            moves = [engine.Land(physics.throw_dice(len(game.state.loose_dice), rng).faces)]
        elif game.state.phase is engine.Phase.READY:
            moves = engine.legal_moves(game.state)
        else:
            moves = ai.moves_for(ai.decide(game.player.level or "expert", table, game.state, rng), game.state)
        for move in moves:
            game = game.play(move)
    assert Game(game.players, game.moves, game.state) == game

    home = store.Home(tmp_path)
    games = store.Games(home)
    saved = games.new(game, 7)
    assert saved == store.SavedGame(saved.id, game, saved.started, 0, None, seed=7)
    seats = ai.review(table, game).seats
    assert [seat.par + seat.luck - seat.lost for seat in seats] == pytest.approx(game.state.totals, abs=0.01)
    games.finish(saved, [seat.lost for seat in seats])
    history = store.History(home)
    assert (history.players(), history.opponents()) == (["Ann"], ["ai:novice", "Ann"])
    [result] = history.games("Ann", "classic", "ai:novice")
    assert (result.seat_of("Ann").total, result.seat_of("ai:novice").level) == (
        game.state.totals[0],
        "novice",
    )
    assert store.read_game(home.history / f"{saved.id}.json").game == game


def test_results_are_the_tuples_that_they_were(tmp_path):
    home = store.Home(tmp_path)
    games = store.Games(home)
    games.finish(games.new(duel(players="Ann,ai:novice"), seed=7), [1.5, 0])
    [result] = store.History(home).games()
    _id, _finished, rules_id, name, hinted, (ann, _pippa), _people, _computer = result
    assert (rules_id, name, hinted) == ("classic", "Classic", False)
    assert ann == ("Ann", 212, False, 1.5, 1, 0, 0, 0) == store.SeatResult(**ann._asdict())
    assert {result} == {store.Result(*result)} == {tuple(result)}
    for copy in (result._replace(hinted=True), pickle.loads(pickle.dumps(result))):
        assert (copy.seeded, copy.seats[0].person_id) == (True, "Ann")


def test_a_table_is_built_and_read_as_it_was():
    tournament = rules.built_in("tournament")
    small = replace(tournament, boxes=(*tournament.boxes[4:6], *tournament.boxes[-2:]), bonus_at=33)
    table = ai.solve(small)
    doubled = ai.Table(table.positions, table.means * 2, table.spreads, table.sd)
    assert (replace(table, sd=1).mean, doubled.mean) == pytest.approx((77.592, 155.184), abs=0.001)

    card = small.write(small.write(small.empty_card(), 0, (5, 5, 5, 1, 2)), 2, (2,) * 5)
    position, sixes = table.positions.of(card), table.positions.outcomes.of_box[1]
    released = [25.612, 125.612, 31.612, 37.612, 78.612, 84.612, 90.612, 190.612]
    assert table.worth(position)[sixes] == pytest.approx(released, abs=0.001)
    worths = table.worths(position.key, np.array([position.column - 1, position.column]))
    assert worths[sixes][4] == pytest.approx([43.612, 78.612], abs=0.001)
