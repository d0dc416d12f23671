"""Games for tests to save, show and count."""

import random

from game.engine import Game, Land, Phase, Roll, Write, legal_moves, seat_players
from game.rules import built_in, from_data, parse_dice


def house(**changes):
    return from_data({"based_on": "classic"} | changes, "house", built_in)


def new_game(rules="classic", players="Ann,ai:expert"):
    return Game.new(built_in(rules) if isinstance(rules, str) else rules, seat_players(players.split(",")))


def playout(game, seed):
    """The game after each random legal move, to its end."""
    rng = random.Random(seed)
    while not game.state.finished:
        if game.state.phase is Phase.THROWING:
            game = game.play(Land(tuple(rng.randint(1, 6) for _ in game.state.loose_dice)))
        else:
            moves = legal_moves(game.state)
            kind = rng.choice(sorted({type(move) for move in moves}, key=str))
            game = game.play(rng.choice([move for move in moves if type(move) is kind]))
        yield game


def finished_game(rules="classic", players="Ann,ai:expert", seed=1):
    *_, last = playout(new_game(rules, players), seed)
    return last


def thrown(game, faces):
    return game.play(Roll()).play(Land(parse_dice(faces)))


def played(game, *turns):
    """Each turn is one throw and a box, such as `11234 ones`."""
    for turn in turns:
        faces, box = turn.split()
        game = thrown(game, faces).play(Write(game.rules.box_index(box)))
    return game


# A classic card of 212, with an upper sum of 57.
CARD_OF_212 = (
    "11123 ones",
    "22213 twos",
    "33312 threes",
    "44412 fours",
    "55512 fives",
    "66123 sixes",
    "66621 three_of_a_kind",
    "44441 four_of_a_kind",
    "22333 full_house",
    "12346 small_straight",
    "23456 large_straight",
    "12346 yatzy",
    "66541 chance",
)


def duel(first=CARD_OF_212, second=CARD_OF_212, players="Ann,Bo", rules="classic"):
    return played(
        new_game(rules, players), *(turn for pair in zip(first, second, strict=True) for turn in pair)
    )


def changed(*turns, card=CARD_OF_212):
    """The card with other dice in some boxes."""
    by_box = {turn.split()[1]: turn for turn in (*card, *turns)}
    return tuple(by_box.values())
