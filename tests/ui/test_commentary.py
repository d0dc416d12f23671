from dataclasses import replace

from game.engine import Game, Land, Mode, Person, Roll, Setup, Write
from game.match.events import GameOpened
from game.rules import built_in
from game.ui.spoken import commentary

CLASSIC = built_in("classic")
CHANCE_ALONE = replace(CLASSIC, boxes=CLASSIC.boxes[-1:], bonus_points=0)


def thrown(rules=CLASSIC, **setup):
    return Game.begin(Setup(rules, (Person("ann", "Ann"),), **setup)).play(Roll()).play(Land((4, 4, 2, 6, 6)))


def test_a_finished_game_asks_for_no_roll_and_offers_no_box():
    state = thrown(CHANCE_ALONE).play(Write(0)).state
    assert commentary.dice(state, range(5)) == commentary.boxes(state) == "The game is over."


def test_a_position_of_practice_is_not_announced_as_a_new_game():
    free, practice = (
        commentary.comment(GameOpened(game), game, range(5))
        for game in (thrown(), thrown(mode=Mode.PRACTICE))
    )
    assert free == ["Classic: Ann", "Your turn. Round 1 of 13", "4 4 2 6 6. 2 rolls left"]
    assert practice == ["4 4 2 6 6. 2 rolls left"]
