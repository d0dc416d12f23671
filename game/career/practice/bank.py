"""The classic puzzles that come with the game. The exact table mined them; reading needs no table."""

import json
from datetime import date
from functools import cache
from typing import Any

from game.career.practice.puzzles import LEVELS, Puzzle, set_position
from game.career.practice.themes import Theme
from game.resources import resource
from game.rules import Card, built_in

FILE = resource("career/practice/bank.json")
RULES = "classic"
FIRST_DAY = date(2026, 1, 1)  # of the calendar; the command has a puzzle for any date

Row = list[Any]  # theme, level, each card's scores, faces, rolls left, answers


def daily_puzzle(day: date) -> Puzzle:
    rows = _bank()["daily"]
    return _puzzle(rows[(day - FIRST_DAY).days % len(rows)])


@cache
def shelf(theme: Theme, level: int) -> tuple[Puzzle, ...]:
    """The puzzles of a theme at that level, or else at the nearest level that has any."""
    for nearest in sorted(range(1, LEVELS + 1), key=lambda other: abs(other - level)):
        if rows := [row for row in _bank()["themed"] if row[:2] == [theme, nearest]]:
            return tuple(map(_puzzle, rows))
    return ()


def row_of(puzzle: Puzzle) -> Row:
    state = puzzle.state
    cards = [card.scores for card in state.cards]
    return [puzzle.theme, puzzle.level, cards, state.faces, state.rolls_left, puzzle.answers]


def _puzzle(row: Row) -> Puzzle:
    theme, level, cards, faces, rolls_left, answers = row
    cards = tuple(Card(tuple(scores)) for scores in cards)
    state = set_position(built_in(RULES), cards, tuple(faces), rolls_left)
    return Puzzle(state, tuple(answers), Theme(theme), level)


@cache
def _bank() -> dict[str, list[Row]]:
    return json.loads(FILE.read_bytes())
