"""The solver's inner loop: one turn, for a batch of cards that fits the processor's cache.

Values are `pairs`. The steps are the same for every batch, so they are listed once, as calls on fixed
buffers. One sweep serves one thread at a time.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.ai.solver.hands import Ragged
from game.ai.solver.pairs import MEAN, halves
from game.ai.solver.positions import Positions
from game.rules import NUMBERS

Step = Callable[[], object]

_BATCH_VALUES = 48_000
_MOST_VALUES = 110_000
_LINE = 8  # values in a cache line


def _aligned(rows: int, width: int) -> np.ndarray:
    """Vector instructions run at half speed across cache lines."""
    memory = np.zeros(rows * width + _LINE)
    start = -memory.ctypes.data // memory.itemsize % _LINE
    return memory[start : start + rows * width].reshape(rows, width)


def _gather(source: np.ndarray, rows: np.ndarray, out: np.ndarray) -> Step:
    # Any mode but "raise" writes straight into `out`.
    return partial(source.take, rows, 0, out, "clip")


def _run(steps: list[Step]) -> None:
    for step in steps:
        step()


class Sweep:
    def __init__(self, positions: Positions, width: int = 0) -> None:
        """`width` is the cards in a batch. By default that is as many as is quickest for very many cards."""
        self._positions = positions
        self._outcomes = outcomes = positions.outcomes
        self._hands = hands = outcomes.hands
        lines = _LINE * len(hands.hands)
        self.width = width or max(_BATCH_VALUES // lines, min(_MOST_VALUES // lines, 8), 2) * _LINE
        self._values = _aligned(len(hands.hands), self.width)
        self._rolls = self._values[: len(hands.rolls)]
        self._first_rolls = _aligned(*self._rolls.shape)
        self._worth = _aligned(outcomes.width + 1, self.width)
        most_links = max(outcomes.of_roll[0, 0, 0].size, len(NUMBERS) * len(hands.hands))
        self._scratch = _aligned(most_links, self.width)
        self._averaging, self._choosing, self._throwing = self._average(), self._best(), self._first_throw()
        self._scoring: dict[tuple[int, bool], list[Step]] = {}

    def turn_values(
        self, codes: np.ndarray, worth: np.ndarray, written: int = 0, keeps: np.ndarray | None = None
    ) -> np.ndarray:
        """[saved rolls, card] -> the value before the turn's first throw.

        `worth` is [rolls left, outcome, code, n]: the best that any column offers, for n cards that differ
        from each code only in their upper sums. Its last outcome is "not allowed". Rolls left count only
        where they are saved. `written` has rows that are written in all the cards, whose worth is not read.
        `keeps`, if given, is filled with the means of [throws to come, keep, card].
        """
        outcomes, rolls = self._outcomes, self._outcomes.rules.rolls
        special = self._special(codes, worth, written, False)
        special_first = self._special(codes, worth, written, True) if outcomes.first_throw_pays else special
        worth = worth.reshape(*worth.shape[:2], -1)
        # More points never hurt, so a 0 can be offered to every roll, and only the best one matters.
        zeros = worth[:, [outcomes.of_box[row].start for row in self._unwritten(written)]].max(axis=1)
        throws = max(len(worth), rolls)
        result = np.empty((throws - rolls + 1, worth.shape[-1]))
        for start in range(0, worth.shape[-1], self.width):
            part = slice(start, start + self.width)
            count = len(result[0, part])
            for left in range(throws):
                if left:
                    _run(self._averaging)
                if keeps is not None:
                    keeps[left, :, part] = halves(self._values)[MEAN][:, :count]
                # Where rolls are not saved, a roll's row still holds at least what writing it is worth.
                if left < len(worth):
                    np.maximum(worth[left, :, part], zeros[left, part], out=self._worth[:, :count])
                    self._score(written, False, special[left, :, part])
                if left:
                    _run(self._choosing)
                if left >= rolls - 1:
                    if outcomes.first_throw_pays:
                        self._score(written, True, special_first[min(left, len(worth) - 1), :, part])
                        np.maximum(self._first_rolls, self._rolls, out=self._first_rolls)
                    _run(self._throwing)
                    result[left - rolls + 1, part] = self._first_rolls[0, :count]
        return result

    def _unwritten(self, written: int) -> list[int]:
        return [row for row in range(len(self._outcomes.rules.rows)) if not written >> row & 1]

    def _special(self, codes: np.ndarray, worth: np.ndarray, written: int, first_throw: bool) -> np.ndarray:
        """[rolls left, special roll, card] -> the worth of writing it."""
        outcomes = self._outcomes
        if not len(outcomes.special):
            return np.empty((len(worth), 0, worth[0, 0].size))
        menus = self._positions.row_menu(codes, outcomes.special[:, None], first_throw)
        menus = menus[self._unwritten(written)]
        if outcomes.rules.needed_boxes:
            menus = np.concatenate([menus, np.minimum(outcomes.as_zero[menus], outcomes.width)])
        cards = np.arange(len(codes))
        best = np.stack([each[menus, cards].max(axis=0) for each in worth])
        return best.reshape(*best.shape[:2], -1)

    def _score(self, written: int, first_throw: bool, special: np.ndarray) -> None:
        rolls = self._first_rolls if first_throw else self._rolls
        if (written, first_throw) not in self._scoring:
            self._scoring[written, first_throw] = self._best_box(written, first_throw, rolls)
        _run(self._scoring[written, first_throw])
        if len(special):
            rolls[self._outcomes.special, : special.shape[1]] = special

    def _best_box(self, written: int, first_throw: bool, rolls: np.ndarray) -> list[Step]:
        outcomes = self._outcomes
        plain = np.array([outcomes.plain(row, first_throw) for row in self._unwritten(written)])
        scoring = (outcomes.score > 0).tolist()
        lists = [[each for each in roll if scoring[each]] or [outcomes.width] for roll in plain.T.tolist()]
        order = np.argsort([-len(each) for each in lists])
        ragged = Ragged([lists[roll] for roll in order])
        gathered = self._scratch[: len(ragged.rows)]
        return [
            _gather(self._worth, ragged.rows, gathered),
            *self._maxima(gathered, ragged.spans[1:]),
            _gather(gathered, np.argsort(order), rolls),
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
        """A weighted sum, added in halves: row by row, float32 would lose the fourth decimal.

        It ends up in the first row of `_first_rolls`.
        """
        throws = len(NUMBERS) ** self._hands.dice
        rolls = halves(self._first_rolls)
        source = rolls if self._outcomes.first_throw_pays else halves(self._rolls)
        ways = halves(_aligned(*self._rolls.shape))
        ways[:] = np.rint(self._hands.first_throw * throws)[:, None]
        steps: list[Step] = [partial(np.multiply, source, ways, rolls)]
        while len(rolls) > 1:
            half = len(rolls) // 2
            steps.append(partial(np.add, rolls[:half], rolls[-half:], rolls[:half]))
            rolls = rolls[:-half]
        return [*steps, partial(np.divide, rolls[0], np.array(throws, np.float32), rolls[0])]
