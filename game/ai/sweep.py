"""The solver's inner loop: one turn, for a batch of positions that fits the processor's cache.

The steps are the same for every batch, so they are listed once, as calls on fixed buffers.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.ai.hands import Ragged
from game.ai.outcomes import Outcomes
from game.rules import NUMBERS

Step = Callable[[], object]

_BATCH_VALUES = 30_000


class Sweep:
    def __init__(self, outcomes: Outcomes) -> None:
        self._outcomes = outcomes
        self._hands = hands = outcomes.hands
        self._width = max(_BATCH_VALUES // len(hands.hands) // 8, 2) * 8
        self._values = np.zeros((len(hands.hands), self._width))
        self._rolls = self._values[: len(hands.rolls)]
        self._scratch = np.zeros((len(hands.hands) * 4, self._width))
        self._worth = np.zeros((outcomes.count + 1, self._width))
        self._throws = [*self._average(), *self._best()] * (outcomes.rules.rolls - 1) + self._average()
        self._scoring = {}

    def turn_values(self, worth, upper, keys):
        outcomes = self._outcomes
        special = None
        if outcomes.special:
            menus = outcomes.special_menus(keys.tolist()).transpose(1, 2, 0)
            special = worth[menus, np.arange(len(keys))].max(axis=0).reshape(len(outcomes.special), -1)
        worth = worth.reshape(len(worth), -1)
        worth[-1] = worth[[span.start for span in outcomes.of_box]].max(axis=0)
        if upper not in self._scoring:
            self._scoring[upper] = self._score(upper)
        scoring = self._scoring[upper]
        result = np.empty(worth.shape[1])
        for start in range(0, len(result), self._width):
            part = slice(start, start + self._width)
            count = len(result[part])
            self._worth[:, :count] = worth[:, part]
            for step in scoring:
                step()
            if special is not None:
                self._rolls[outcomes.special, :count] = special[:, part]
            for step in self._throws:
                step()
            result[part] = self._values[-1, :count]
        return result

    def _score(self, upper):
        o = self._outcomes
        boxes = [b for b in range(len(o.of_box)) if not upper >> b & 1]
        lists = [[o.count] + [x for x in col if o.score[x]] for col in o.plain[boxes].T.tolist()]
        order = sorted(range(len(lists)), key=lambda r: -len(lists[r]))
        ragged = Ragged([lists[r] for r in order])
        scratch = np.zeros((len(ragged.rows), self._width))
        steps = [partial(self._worth.take, ragged.rows, 0, scratch, "clip")]
        for a, b in ragged.spans[1:]:
            steps.append(partial(np.maximum, scratch[: b - a], scratch[a:b], out=scratch[: b - a]))
        return [*steps, partial(scratch.take, np.argsort(order), 0, self._rolls, "clip")]

    def _average(self) -> list[Step]:
        steps = []
        values, scratch = self._values.view(np.float32), self._scratch.view(np.float32)
        for level, larger in zip(self._hands.levels[1:], self._hands.larger, strict=True):
            gathered = scratch[: larger.size].reshape(*larger.shape, -1)
            steps += [
                partial(values[: level.start].take, larger, 0, gathered, "clip"),
                partial(np.add.reduce, gathered, 0, None, values[level]),
                partial(np.divide, values[level], np.array(len(NUMBERS), np.float32), values[level]),
            ]
        return steps

    def _best(self) -> list[Step]:
        steps = []
        for level, smaller in zip(self._hands.levels[-2::-1], self._hands.smaller[::-1], strict=True):
            gathered = self._scratch[: len(smaller.rows)]
            steps.append(partial(self._values.take, smaller.rows, 0, gathered, "clip"))
            for start, stop in smaller.spans:
                result = self._values[level][: stop - start]
                steps.append(partial(np.maximum, result, gathered[start:stop], out=result))
        return steps
