"""The solver's inner loop: one turn, for a batch of positions that fits the processor's cache.

A value is a pair of float32, the mean square and the mean of the points to come, held in one float64.
Sums see two numbers. Maxima see one, whose high half is the mean, so the best move's mean square comes
along for free. That needs a little-endian machine, as every platform of the game is.

The steps are the same for every batch, so they are listed once, as calls on fixed buffers.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.ai.solver.hands import Ragged
from game.ai.solver.outcomes import Outcomes
from game.rules import DICE_COUNT, NUMBERS

SQUARE, MEAN = np.s_[..., 0::2], np.s_[..., 1::2]

Step = Callable[[], object]

_BATCH_VALUES = 48_000
_LINE = 8  # values in a cache line


def halves(pairs: np.ndarray) -> np.ndarray:
    return pairs.view(np.float32)


def _aligned(rows: int, width: int) -> np.ndarray:
    """Vector instructions run at half speed across cache lines."""
    memory = np.zeros(rows * width + _LINE)
    start = -memory.ctypes.data // memory.itemsize % _LINE
    return memory[start : start + rows * width].reshape(rows, width)


def _gather(source: np.ndarray, rows: np.ndarray, out: np.ndarray) -> Step:
    # Any mode but "raise" writes straight into `out`.
    return partial(source.take, rows, 0, out, "clip")


class Sweep:
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        self._hands = hands = outcomes.hands
        self._width = max(_BATCH_VALUES // len(hands.hands) // _LINE, 8) * _LINE
        self._values = _aligned(len(hands.hands), self._width)
        self._rolls = self._values[: len(hands.rolls)]
        self._worth = _aligned(outcomes.count + 1, self._width)
        most_links = max(outcomes.plain.size, len(NUMBERS) * len(hands.hands))
        self._scratch = _aligned(most_links, self._width)
        self._throws = [*self._average(), *self._best()] * (outcomes.rules.rolls - 1) + self._first_throw()
        self._scoring: dict[int, list[Step]] = {}

    def turn_values(self, worth: np.ndarray, written: int, special: np.ndarray | None) -> np.ndarray:
        """From [outcome, position] to each position's value before its first throw.

        `written` has boxes that are written in all of them. `special` is the worth of the special rolls.
        """
        if written not in self._scoring:
            self._scoring[written] = self._score(written)
        # More points never hurt, so a 0 can be offered to every roll, and only the best one matters.
        zeros = worth[
            [span.start for box, span in enumerate(self._outcomes.of_box) if not written >> box & 1]
        ].max(axis=0)
        result = np.empty(worth.shape[1])
        for start in range(0, len(result), self._width):
            part = slice(start, start + self._width)
            count = len(result[part])
            np.maximum(worth[:, part], zeros[part], out=self._worth[:, :count])
            for step in self._scoring[written]:
                step()
            if special is not None:
                self._rolls[self._outcomes.special, :count] = special[:, part]
            for step in self._throws:
                step()
            result[part] = self._values[-1, :count]
        return result

    def _score(self, written: int) -> list[Step]:
        outcomes = self._outcomes
        plain = outcomes.plain[[box for box in range(len(outcomes.of_box)) if not written >> box & 1]]
        scoring = (outcomes.score > 0).tolist()
        lists = [[each for each in roll if scoring[each]] or [outcomes.count] for roll in plain.T.tolist()]
        order = np.argsort([-len(each) for each in lists])
        ragged = Ragged([lists[roll] for roll in order])
        gathered = self._scratch[: len(ragged.rows)]
        return [
            _gather(self._worth, ragged.rows, gathered),
            *self._maxima(gathered, ragged.spans[1:]),
            _gather(gathered, np.argsort(order), self._rolls),
        ]

    def _maxima(self, result: np.ndarray, spans: list[tuple[int, int]]) -> list[Step]:
        pairs = ((result[: stop - start], self._scratch[start:stop]) for start, stop in spans)
        return [partial(np.maximum, best, other, out=best) for best, other in pairs]

    def _average(self) -> list[Step]:
        steps: list[Step] = []
        six = np.array(len(NUMBERS), np.float32)
        for level, larger in zip(self._hands.levels[1:], self._hands.larger, strict=True):
            gathered = self._scratch[: larger.size].reshape(*larger.shape, -1)
            faces, result = halves(gathered), halves(self._values[level])
            steps += [
                _gather(self._values[: level.start], larger, gathered),
                partial(np.add, faces[:3], faces[3:], faces[:3]),
                partial(np.add, faces[0], faces[1], result),
                partial(np.add, result, faces[2], result),
                # A float32 sixth is a little large, which would add up to the fourth decimal.
                partial(np.divide, result, six, result),
            ]
        return steps

    def _best(self) -> list[Step]:
        steps: list[Step] = []
        for level, smaller in zip(self._hands.levels[-2::-1], self._hands.smaller[::-1], strict=True):
            steps.append(_gather(self._values, smaller.rows, self._scratch[: len(smaller.rows)]))
            steps += self._maxima(self._values[level], smaller.spans)
        return steps

    def _first_throw(self) -> list[Step]:
        """A weighted sum, added in halves: row by row, float32 would lose the fourth decimal."""
        throws = len(NUMBERS) ** DICE_COUNT
        rolls, result = halves(self._rolls), halves(self._values[-1])
        ways = halves(_aligned(*self._rolls.shape))
        ways[:] = np.rint(self._hands.first_throw * throws)[:, None]
        steps: list[Step] = [partial(np.multiply, rolls, ways, rolls)]
        while len(rolls) > 1:
            half = len(rolls) // 2
            steps.append(partial(np.add, rolls[:half], rolls[-half:], rolls[:half]))
            rolls = rolls[:-half]
        return [*steps, partial(np.divide, rolls[0], np.array(throws, np.float32), result)]
