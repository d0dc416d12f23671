"""The turn state machine and the record of a game."""

from game.engine.players import (
    LEVELS,
    MAX_NAME_LENGTH,
    MAX_SEATS,
    UNNAMED,
    Person,
    Player,
    Rival,
    Seat,
    checked_seats,
    computer,
    parse_player,
    person_named,
    seat_players,
)
from game.engine.record import Game
from game.engine.setups import Mode, Setup
from game.engine.turns import Hold, Land, Move, Phase, Refusal, Roll, State, Write, apply, legal_moves, start

__all__ = [
    "LEVELS",
    "MAX_NAME_LENGTH",
    "MAX_SEATS",
    "UNNAMED",
    "Game",
    "Hold",
    "Land",
    "Mode",
    "Move",
    "Person",
    "Phase",
    "Player",
    "Refusal",
    "Rival",
    "Roll",
    "Seat",
    "Setup",
    "State",
    "Write",
    "apply",
    "checked_seats",
    "computer",
    "legal_moves",
    "parse_player",
    "person_named",
    "seat_players",
    "start",
]
