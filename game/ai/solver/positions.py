"""Cards as numbers, and where each outcome takes them, for many cards at once.

A card has one code for each of its columns, which holds all that matters for the rest of the game. From the
low bits up, that is its stage of `UpperSums`, a bit for each box that is written, and a flag for each box
that holds points, where the extra bonus or another box depends on it. `codes` is always [card, column].
"""

from typing import NamedTuple

import numpy as np

from game.ai.solver.outcomes import Outcomes
from game.ai.solver.upper_sums import UpperSums
from game.rules import NUMBERS, Card, RuleSet

STAGE_BITS = 13
STAGE = 2**STAGE_BITS - 1


class Position(NamedTuple):
    """One card between turns."""

    columns: tuple[int, ...]
    saved: int = 0

    @property
    def codes(self) -> np.ndarray:
        return np.array([self.columns])

    @property
    def key(self) -> int:
        """The first column's written boxes and flags, as `Table.worths` takes them."""
        return self.columns[0] >> STAGE_BITS

    @property
    def column(self) -> int:
        """The first column's stage, by the name that the first release gave it."""
        return self.columns[0] & STAGE


class Successors(NamedTuple):
    """What a turn can make of some cards."""

    codes: np.ndarray
    of_outcome: np.ndarray  # [outcome, card] -> the index in `codes`; -1 where the box is closed
    gain: np.ndarray  # [outcome, card] -> what it adds to the total

    def merged(self) -> "Successors":
        codes, back = distinct(self.codes)
        return Successors(codes, np.append(back, -1)[self.of_outcome], self.gain)


def distinct(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The different rows, and the index of each row among them."""
    rows = np.ascontiguousarray(rows)
    whole = rows if rows.shape[1] == 1 else rows.view(f"V{rows.itemsize * rows.shape[1]}")
    _values, first, back = np.unique(whole.ravel(), return_index=True, return_inverse=True)
    return rows[first], back


class Positions:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.outcomes = outcomes = Outcomes(rules)
        self.hands = outcomes.hands
        self.upper = UpperSums(outcomes)
        rows = len(rules.rows)
        self.written_bits = 1 << STAGE_BITS + np.arange(rows)
        self._all_written = int(self.written_bits.sum())
        needs = {box: needed for box, needed in rules.needed_boxes.items() if box < rows}
        self.flagged = sorted({*needs.values(), *rules.five_alike_boxes[: bool(rules.extra_bonus)]})
        self.flag_bits = np.array([row in self.flagged for row in range(rows)]) * self.written_bits << rows
        self._needs = np.array([self.flag_bits[needs[row]] if row in needs else 0 for row in range(rows)])
        self._numbers = np.array([box.number for box in rules.rows])

        # By outcome: the bits that it sets, and those that must be set before.
        self.sets = self.written_bits[outcomes.row] | self.flag_bits[outcomes.row] * (outcomes.score > 0)
        self._asks = self._needs[outcomes.row] * (outcomes.score > 0)
        # Neighbouring outcomes that lead to the same card are one step.
        counted = outcomes.score * (self._numbers[outcomes.row] > 0) * (self.upper.target > 0)
        marks = np.stack([outcomes.box, self.sets, self._asks, counted])
        starts_step = np.diff(marks, prepend=-1).any(axis=0)
        self.steps = np.flatnonzero(starts_step)  # the first outcome of each
        self._step_of = np.cumsum(starts_step) - 1
        offsets = np.arange(len(rules.columns))[:, None] * outcomes.width
        self._in_column = np.hstack([offsets + np.arange(outcomes.width), 0 * offsets + outcomes.count])

    def of(self, card: Card) -> Position:
        rules, rows, codes = self.rules, len(self.rules.rows), []
        for column in range(len(rules.columns)):
            written = card.written >> column * rows & 2**rows - 1
            flags = sum(1 << row for row in self.flagged if card.scores[column * rows + row])
            stage = self.upper.stage_of(written, rules.upper_sum(card, column))
            codes.append((flags << rows | written) << STAGE_BITS | stage)
        return Position(tuple(codes), card.saved)

    def open_count(self, codes: np.ndarray) -> int:
        """How many boxes are open on the first of these cards."""
        return sum((~code & self._all_written).bit_count() for code in codes[0].tolist())

    def saves_after(self, saves: int) -> int:
        """Cards may have saved 0 to `saves` - 1 rolls. How many such counts are there a turn later?"""
        return saves + self.rules.rolls - 1 if self.rules.saved_rolls else 1

    def without_bonus(self, codes: np.ndarray) -> np.ndarray:
        """The same open boxes, with no bonus left to play for."""
        return codes & ~STAGE | self.upper.settled[codes & STAGE]

    # What may be written. The tests hold it to `RuleSet.options`.

    def in_turn(self, codes: np.ndarray) -> np.ndarray:
        """[box, card] -> whether it is open, and next in its column's order."""
        bits = ~codes.T & self._all_written
        for column, order in enumerate(self.rules.orders):
            if order == "down":
                bits[column] &= -bits[column]
            elif order == "up":
                bits[column] &= 1 << np.frexp(bits[column])[1].astype(np.int64) >> 1
        return (bits[:, None] & self.written_bits[:, None]).reshape(-1, len(codes)) != 0

    def open_steps(self, codes: np.ndarray) -> np.ndarray:
        """[step, card] -> whether some roll could take it."""
        outcomes, steps = self.outcomes, self.steps
        is_open = self.in_turn(codes)[outcomes.box[steps]]
        if self.rules.needed_boxes:
            is_open &= ~codes.T[outcomes.column[steps]] & self._asks[steps, None] == 0
        return is_open

    def row_menu(self, codes: np.ndarray, rolls: np.ndarray, first_throw: bool) -> np.ndarray:
        """[row, n, card] -> the first column's outcome for `rolls`[n, card], whatever is open or locked.

        It is `outcomes.width` for a row that the forced joker rules out.
        """
        rules, outcomes = self.rules, self.outcomes
        of_roll = outcomes.of_roll[-1 if first_throw else 0]
        if not len(outcomes.special):
            return of_roll[0, 0].take(rolls, axis=1)
        box, cards, alike = rules.five_alike_box, np.arange(len(codes)), outcomes.alike[rolls]
        everywhere = np.bitwise_and.reduce(codes, axis=1)
        repeats = (everywhere & self.written_bits[box] != 0) & (alike > 0)
        extra = repeats & (np.bitwise_or.reduce(codes, axis=1) & self.flag_bits[box] != 0)
        is_own = self._numbers == np.array([-1, *NUMBERS])[:, None]  # [number, row]
        joker = repeats & (~everywhere & (is_own @ self.written_bits)[alike] == 0)
        rows = np.arange(len(rules.rows))[:, None, None]
        menu = of_roll[extra.astype(np.intp), joker.astype(np.intp), rows, rolls]
        if rules.joker != "forced":
            return menu
        in_turn = self.in_turn(codes).reshape(-1, len(rules.rows), len(codes)).any(axis=0)
        own, lower = is_own[:, :, None] & in_turn, (self._numbers == 0)[:, None] & in_turn
        allowed = np.where(own.any(axis=1, keepdims=True), own, np.where(lower.any(axis=0), lower, in_turn))
        return np.where(allowed[alike, rows, cards] | ~repeats, menu, outcomes.width)

    def menu(self, codes: np.ndarray, rolls: np.ndarray, first_throw: bool) -> np.ndarray:
        """[box, n, card] -> the outcome of writing `rolls`[n, card] there, or `outcomes.count`."""
        by_row = self.row_menu(codes, rolls, first_throw)
        menu = self._in_column.take(by_row, axis=1).reshape(-1, *by_row.shape[1:])
        if self.rules.needed_boxes:
            locked = (~codes.T[:, None] & self._needs[:, None]).reshape(-1, 1, len(codes)) != 0
            menu = np.where(locked, self.outcomes.as_zero[menu], menu)
        return np.where(self.in_turn(codes)[:, None], menu, self.outcomes.count)

    def in_columns(self, codes: np.ndarray) -> np.ndarray:
        """[column, outcome of `row_menu`] -> what `menu` makes of it there, for one card."""
        outcomes = self.outcomes
        own = np.arange(outcomes.count + 1)
        if self.rules.needed_boxes:
            locked = np.flatnonzero(~codes[0, outcomes.column] & self._asks)
            own[locked] = outcomes.as_zero[locked]
        own[:-1][~self.in_turn(codes)[outcomes.box, 0]] = outcomes.count
        return own[self._in_column]

    # Where it leads

    def after(self, codes: np.ndarray, outcomes: np.ndarray) -> np.ndarray:
        """Each card after its own outcome."""
        later, where = codes.copy(), (np.arange(len(codes)), self.outcomes.column[outcomes])
        code = codes[where]
        stage = self.upper.next[code & STAGE, outcomes % self.outcomes.width]
        later[where] = code & ~STAGE | self.sets[outcomes] | stage
        return later

    def earns_bonus(self, codes: np.ndarray) -> np.ndarray:
        """[outcome, card]"""
        return self.upper.earns[codes & STAGE].reshape(len(codes), -1).T

    def successors(self, codes: np.ndarray) -> Successors:
        is_open, outcomes = self.open_steps(codes), self.outcomes
        steps, cards = np.nonzero(is_open)
        of_step = np.full(is_open.shape, -1)
        of_step[steps, cards] = np.arange(len(steps))
        bonus = self.earns_bonus(codes) * (self.rules.bonus_points * outcomes.multiplier[:, None])
        later = self.after(codes[cards], self.steps[steps])
        return Successors(later, of_step[self._step_of], outcomes.points[:, None] + bonus)
