"""The solver, the rivals and the coach."""

from game.ai.coach.contrast import Contrast, tempting, why_not
from game.ai.coach.fair_dice import Fairness, Verdict, compare_fairness, fairness
from game.ai.coach.hints import Advice, hint, judge, luck
from game.ai.coach.last_turn import helps_to_win, meter
from game.ai.coach.odds_chart import BoxOdds, odds_chart
from game.ai.coach.reviews import Mistake, Review, SeatReview, review
from game.ai.coach.strategy import strategy_notes
from game.ai.coach.wording import MoveParts, describe, kept_text, move_parts, odds_text
from game.ai.rivals.playing import decide, moves_for, play_game
from game.ai.solver.choices import Choice, advise
from game.ai.solver.files import Par, read_par
from game.ai.solver.supply import (
    get_table,
    load_table,
    solve,
    stored_par,
    stronger_tables,
    write_built_in_tables,
)
from game.ai.solver.table import Table
from game.ai.solver.winning.chances import win_chances

__all__ = [
    "Advice",
    "BoxOdds",
    "Choice",
    "Contrast",
    "Fairness",
    "Mistake",
    "MoveParts",
    "Par",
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
    "move_parts",
    "moves_for",
    "odds_chart",
    "odds_text",
    "play_game",
    "read_par",
    "review",
    "solve",
    "stored_par",
    "strategy_notes",
    "stronger_tables",
    "tempting",
    "why_not",
    "win_chances",
    "write_built_in_tables",
]
