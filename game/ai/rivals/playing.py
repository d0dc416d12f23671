"""Rivals at play. They see the state and nothing else, and differ only in what they decide."""

import random
from collections.abc import Callable, Sequence

from game.ai.rivals.amateurs import amateur_move
from game.ai.rivals.champion import winning_turn
from game.ai.solver.choices import Choice, Decision
from game.ai.solver.table import Table
from game.cast import Way, character
from game.engine import Game, Hold, Land, Move, Phase, Player, Roll, State, Write, apply, start
from game.rules import Dice


def decide(level: str, table: Table, state: State, rng: random.Random) -> Choice:
    """A rival's move in Phase.CHOOSING, in the way that its file says. `level` is its id."""
    decision, play = Decision.at(table, state), character(level).play
    if play.way is Way.AMATEUR:
        return decision.choice(amateur_move(play, decision, rng))
    if play.way is Way.WIN and len(state.cards) > 1:
        return decision.choice(decision.best(winning_turn(table, state.cards, state.turn)))
    return decision.choice(decision.best(decision.for_points))


def moves_for(choice: Choice, state: State) -> list[Move]:
    """The engine's moves that carry out a choice: the holds that change and a roll, or a write."""
    if choice.box is not None:
        return [Write(choice.box)]
    holds = [Hold(die, held) for die, held in enumerate(choice.held or ()) if held != state.held[die]]
    return [*holds, Roll()]


def play_game(
    table: Table, players: Sequence[Player], throw: Callable[[int], Dice], rng: random.Random
) -> Game:
    """A whole game between computer players. `throw` gives the faces of that many dice."""
    rival_ids = [player.level or "expert" for player in players]
    state = start(table.rules, len(players))
    record: list[Move] = []
    while not state.finished:
        moves: list[Move]
        if state.phase is Phase.CHOOSING:
            moves = moves_for(decide(rival_ids[state.turn], table, state, rng), state)
        else:
            moves = [Roll() if state.phase is Phase.READY else Land(tuple(throw(len(state.loose_dice))))]
        for move in moves:
            state = apply(state, move)
        record += moves
    return Game(tuple(players), tuple(record), state)
