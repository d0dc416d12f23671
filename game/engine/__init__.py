"""The turn state machine and the record of a game."""

from game.engine.players import (
    LEVELS,
    MAX_NAME_LENGTH,
    MAX_SEATS,
    Player,
    computer,
    parse_player,
    seat_players,
)
from game.engine.record import Game
from game.engine.turns import Hold, Land, Move, Phase, Refusal, Roll, State, Write, apply, legal_moves, start

__all__ = [
    "LEVELS",
    "MAX_NAME_LENGTH",
    "MAX_SEATS",
    "Game",
    "Hold",
    "Land",
    "Move",
    "Phase",
    "Player",
    "Refusal",
    "Roll",
    "State",
    "Write",
    "apply",
    "computer",
    "legal_moves",
    "parse_player",
    "seat_players",
    "start",
]
