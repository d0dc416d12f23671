"""The solver, the opponents and the coach."""

from game.ai.chances import win_chances
from game.ai.choices import Choice, advise
from game.ai.opponents import decide, moves_for, play_game
from game.ai.solver import solve
from game.ai.storage import get_table, load_table, stored_par, write_built_in_tables
from game.ai.table import Table

__all__ = [
    "Choice",
    "Table",
    "advise",
    "decide",
    "get_table",
    "load_table",
    "moves_for",
    "play_game",
    "solve",
    "stored_par",
    "win_chances",
    "write_built_in_tables",
]
