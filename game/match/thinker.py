"""Solving and deciding, off the thread that draws."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from game import ai
from game.rules import RuleSet

T = TypeVar("T")

_TABLES_KEPT = 2


class Study:
    """One rule set's table, on its way or here."""

    def __init__(self, rules: RuleSet, folder: Path, worker: ThreadPoolExecutor) -> None:
        self.progress = 0.0
        self._dropped = threading.Event()
        self._future = worker.submit(lambda: ai.get_table(rules, folder, self._report))

    @property
    def table(self) -> "ai.Table | None":
        return self._future.result() if self._future.done() else None

    def drop(self) -> None:
        self._dropped.set()
        self._future.cancel()

    def _report(self, progress: float) -> None:
        if self._dropped.is_set():
            raise CancelledError
        self.progress = progress


class Thinker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._solver = ThreadPoolExecutor(1, "solver")
        self._decider = ThreadPoolExecutor(1, "decider")
        self._studies: OrderedDict[RuleSet, Study] = OrderedDict()
        self._last_asked: Future[Any] | None = None

    @property
    def busy(self) -> bool:
        """Whether an answer is on its way. Solving takes long enough to be looked in on seldom."""
        return self._last_asked is not None and not self._last_asked.done()

    def study(self, rules: RuleSet) -> Study:
        """Ask again each time: a new study of other rules calls off one that has not ended."""
        if rules not in self._studies:
            self.call_off_all_but(rules)
            while len(self._studies) >= _TABLES_KEPT:
                self._studies.popitem(last=False)
            self._studies[rules] = Study(rules, self._folder, self._solver)
        self._studies.move_to_end(rules)
        return self._studies[rules]

    def call_off_all_but(self, rules: RuleSet) -> None:
        for other, study in list(self._studies.items()):
            if other != rules and study.table is None:
                self._studies.pop(other).drop()

    def ask(self, question: Callable[[], T]) -> Future[T]:
        self._last_asked = answer = self._decider.submit(question)
        return answer

    def close(self) -> None:
        for study in self._studies.values():
            study.drop()
        self._solver.shutdown()
        self._decider.shutdown()
