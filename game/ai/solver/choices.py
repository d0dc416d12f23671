"""Moves as the rest of the game sees them."""

from dataclasses import dataclass, replace

import numpy as np

from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn, points_turn
from game.ai.solver.winning.budgets import plays_exactly
from game.ai.solver.winning.chances import against_total, chances_by_outcome
from game.engine import Roll, State, Write
from game.rules import Card, Dice


@dataclass(frozen=True)
class Choice:
    """Hold `held`, which shows `keep`, and throw the rest; or write `box`."""

    keep: Dice | None
    held: tuple[bool, ...] | None
    box: int | None
    expected: float  # the final total, playing on for the best average
    win: float | None = None
    points: int = 0  # what `box` scores, before its column's multiplier
    jokers: Dice = ()  # those of `keep` that are wild dice
    exact: bool = True  # or else `expected` rests on an estimate
    exact_win: bool = True  # or else `win` does


class Decision:
    """A card, and dice that have landed."""

    def __init__(
        self, table: Table, card: Card, dice: Dice, rolls_left: int, held: tuple[bool, ...] = ()
    ) -> None:
        self.table, self.card, self.dice, self.rolls_left = table, card, dice, rolls_left
        self.held = held or (False,) * len(dice)
        self.position = table.positions.of(card)
        self.roll = table.positions.hands.row_of(dice)
        self.for_points = points_turn(table, self.position)
        self.exact = table.is_exact_for(card)
        self.first_throw = rolls_left == self.for_points.throws - 1

    @classmethod
    def at(cls, table: Table, state: State) -> "Decision":
        return cls(table, state.card, state.dice, state.rolls_left, state.held)

    def best(self, turn: Turn) -> Option:
        return turn.best(self.roll, self.rolls_left)

    def worth_without_bonus(self) -> np.ndarray:
        """Like the worth of `for_points`, if there were no upper bonus left to play for."""
        columns = self.table.positions.without_bonus(self.position.codes)[0].tolist()
        return points_turn(self.table, self.position._replace(columns=tuple(columns))).worth

    def outcome_of(self, box: int) -> int | None:
        """None when the dice may not be written there."""
        boxes = self.table.positions.outcomes.box
        return next(
            (
                o.outcome
                for o in self.for_points.writes(self.roll, self.rolls_left)
                if boxes[o.outcome] == box
            ),
            None,
        )

    def option_for(self, move: Roll | Write) -> Option | None:
        """None when the move is not legal."""
        if isinstance(move, Write):
            outcome = self.outcome_of(move.box)
            return None if outcome is None else Option(None, outcome)
        if not self.rolls_left or all(self.held):
            return None
        return Option(self.table.positions.hands.row_of(self.dice, self.held))

    def ranked(self) -> dict[Option, float]:
        """Every legal move with its points to come. The expert's move is first."""
        options, best = self.for_points.options(self.roll, self.rolls_left), self.best(self.for_points)
        return dict(sorted(options.items(), key=lambda item: (item[0] != best, -item[1])))

    def choice(self, option: Option, win: float | None = None) -> Choice:
        positions = self.table.positions
        expected = self.table.rules.total(self.card) + self.for_points.value(option, self.rolls_left)
        if option.keep is None:
            box, points = positions.outcomes.box[option.outcome], positions.outcomes.score[option.outcome]
            return Choice(None, None, int(box), expected, win, int(points), exact=self.exact)
        held = positions.hands.held_for(option.keep, self.dice, self.held)
        _ordinary, wild = positions.hands.hands[option.keep]
        return Choice(
            positions.hands.values[option.keep], held, None, expected, win, jokers=wild, exact=self.exact
        )


def advise(table: Table, card: Card, dice: Dice, rolls_left: int, against: int | None = None) -> list[Choice]:
    """Every legal move, best first: by expected total, or by the chance to beat a finished total."""
    if card.full:
        return []
    if table.rules.saved_rolls and rolls_left >= table.rules.turn_rolls(card):
        # The card must have saved more than it says. The dice then count as a later throw.
        card = replace(card, saved=rolls_left + 2 - table.rules.rolls)
    decision = Decision(table, card, dice, rolls_left)
    if against is None:
        return [decision.choice(option) for option in decision.ranked()]
    exactly = plays_exactly(table, card)
    chances = chances_by_outcome(table, card, against_total(against), exactly)
    wins = Turn(table.positions, decision.position, chances).options(decision.roll, rolls_left)
    # Rounded, so that equal chances are ranked by points and not by the last bit.
    wins = {option: min(round(wins[option], 12), 1.0) for option in decision.ranked()}
    ranked = sorted(wins.items(), key=lambda item: -item[1])
    return [replace(decision.choice(*item), exact_win=exactly) for item in ranked]
