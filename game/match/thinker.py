"""Solving and deciding, off the thread that draws."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from game.rules import RuleSet

if TYPE_CHECKING:
    from game import ai

T = TypeVar("T")

_LOOK_IN_SECONDS = 0.1


class Study:
    """One rule set's table: soon an estimate, then stronger ones."""

    def __init__(self, rules: RuleSet, folder: Path, gives_way_to: "Study | None" = None) -> None:
        self.rules = rules
        self.progress = 0.0
        self.gives_way_to = gives_way_to  # once it has a first table
        self._table: ai.Table | None = None
        self._dropped = threading.Event()
        self._worker = ThreadPoolExecutor(1, "solver")
        self._work = self._worker.submit(self._run, folder)
        self._worker.shutdown(wait=False)

    @property
    def table(self) -> "ai.Table | None":
        """The strongest so far."""
        if self._work.done() and not self._dropped.is_set():
            self._work.result()  # an error in the solver is raised here
        return self._table

    @property
    def done(self) -> bool:
        return self._work.done()

    def drop(self) -> None:
        self._dropped.set()

    def wait(self) -> None:
        self._worker.shutdown()

    def _run(self, folder: Path) -> None:
        from game.ai import stronger_tables  # brings numpy, which the menu doesn't wait for

        for table in stronger_tables(self.rules, folder, self._report):
            self._table = table
            while self.gives_way_to and not self.gives_way_to.done and not self._dropped.is_set():
                self._dropped.wait(_LOOK_IN_SECONDS)
            self._report(self.progress)

    def _report(self, progress: float) -> None:
        if self._dropped.is_set():
            raise CancelledError
        self.progress = progress


class Thinker:
    """It keeps two studies: that of the game's rules, and that of the rules last looked at in a menu."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._decider = ThreadPoolExecutor(1, "decider")
        self._played: Study | None = None
        self._browsed: Study | None = None
        self._last_asked: Future[Any] | None = None

    @property
    def busy(self) -> bool:
        """Whether an answer is on its way. Solving takes long enough to be looked in on seldom."""
        return self._last_asked is not None and not self._last_asked.done()

    def study_for_game(self, rules: RuleSet) -> Study:
        """Calls off the study of any other rules."""
        studies = (self._played, self._browsed)
        study = next((each for each in studies if each and each.rules == rules), None)
        for other in studies:
            if other and other is not study:
                other.drop()
        self._played, self._browsed = study or Study(rules, self._folder), None
        self._played.gives_way_to = None
        return self._played

    def browse(self, rules: RuleSet) -> Study:
        """Calls off what was browsed before, and never the game's study."""
        if self._played and self._played.rules == rules:
            return self._played
        if self._browsed is None or self._browsed.rules != rules:
            self.stop_browsing()
            self._browsed = Study(rules, self._folder, gives_way_to=self._played)
        return self._browsed

    def stop_browsing(self) -> None:
        if self._browsed:
            self._browsed.drop()
        self._browsed = None

    def ask(self, question: Callable[[], T]) -> Future[T]:
        self._last_asked = answer = self._decider.submit(question)
        return answer

    def close(self) -> None:
        for study in filter(None, (self._browsed, self._played)):
            study.drop()
            study.wait()
        self._decider.shutdown()
