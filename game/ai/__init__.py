"""The solver, the opponents and the coach."""

from game.ai.chances import win_chances
from game.ai.choices import Choice, advise
from game.ai.coach import Advice, describe, hint, judge, kept_text, luck
from game.ai.fair_dice import Fairness, Verdict, compare_fairness, fairness
from game.ai.last_turn import helps_to_win, meter
from game.ai.opponents import decide, moves_for, play_game
from game.ai.reviews import Mistake, Review, SeatReview, review
from game.ai.solver import solve
from game.ai.storage import get_table, load_table, stored_par, write_built_in_tables
from game.ai.strategy import strategy_notes
from game.ai.table import Table

__all__ = [
    "Advice",
    "Choice",
    "Fairness",
    "Mistake",
    "Review",
    "SeatReview",
    "Table",
    "Verdict",
    "advise",
    "compare_fairness",
    "decide",
    "describe",
    "fairness",
    "get_table",
    "helps_to_win",
    "hint",
    "judge",
    "kept_text",
    "load_table",
    "luck",
    "meter",
    "moves_for",
    "play_game",
    "review",
    "solve",
    "stored_par",
    "strategy_notes",
    "win_chances",
    "write_built_in_tables",
]
