"""How far a profile has come with its practice. This is all that practice stores."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated

from game.career.practice.puzzles import LEVELS, Puzzle
from game.career.practice.themes import Theme
from game.formats import Between, Name
from game.store import Home
from game.store.profiles import Profile, Profiles

VERSION = 1
INTERVALS = (1, 3, 7, 21, 60)  # days until an own mistake comes back, after each success in a row

_STEPS_A_LEVEL = 3
_SETBACK = 2  # steps
_MOST_OWN_MISTAKES = 200
_GAMES_REMEMBERED = 100

_Count = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True)
class OwnMistake:
    """A decision of a finished game that comes back as a puzzle."""

    game: Name
    move: _Count  # its place among the game's moves
    theme: Theme
    answers: tuple[Name, ...]
    successes: _Count = 0  # in a row
    due: _Count = 0  # a day, as `date.toordinal` counts them


@dataclass(frozen=True)
class PracticeProgress:
    steps: dict[Name, _Count] = field(default_factory=dict)  # by theme; a success is one step up
    served: dict[Name, _Count] = field(default_factory=dict)  # by shelf of the bank, such as "bonus 2"
    solved: _Count = 0
    days: tuple[Name, ...] = ()  # whose puzzle is solved, such as 2031-03-01
    lessons: tuple[Name, ...] = ()  # that are finished
    own_mistakes: tuple[OwnMistake, ...] = ()
    searched: tuple[Name, ...] = ()  # the games that have given their mistakes

    def level(self, theme: Theme) -> int:
        return min(LEVELS, 1 + self.steps.get(theme, 0) // _STEPS_A_LEVEL)

    def served_like(self, puzzle: Puzzle) -> int:
        """How many of its theme and level have been answered."""
        return self.served.get(_shelf_of(puzzle), 0)

    def due(self, today: date) -> list[OwnMistake]:
        """Those that have waited longest first."""
        waiting = (each for each in self.own_mistakes if each.due <= today.toordinal())
        return sorted(waiting, key=lambda each: each.due)

    def after_puzzle(self, puzzle: Puzzle, solved: bool) -> "PracticeProgress":
        steps = self.steps.get(puzzle.theme, 0) + (1 if solved else -_SETBACK)
        return replace(
            self,
            steps={**self.steps, puzzle.theme.value: min(max(steps, 0), LEVELS * _STEPS_A_LEVEL - 1)},
            served={**self.served, _shelf_of(puzzle): self.served_like(puzzle) + 1},
            solved=self.solved + solved,
        )

    def after_own_mistake(self, mistake: OwnMistake, solved: bool, today: date) -> "PracticeProgress":
        """One that is solved after the longest interval has been learnt, and goes."""
        others = self.without(mistake).own_mistakes
        successes = mistake.successes + 1 if solved else 0
        if successes <= len(INTERVALS):
            due = today.toordinal() + INTERVALS[max(successes - 1, 0)]
            others += (replace(mistake, successes=successes, due=due),)
        return replace(self, own_mistakes=others, solved=self.solved + solved)

    def without(self, mistake: OwnMistake) -> "PracticeProgress":
        others = (
            each for each in self.own_mistakes if (each.game, each.move) != (mistake.game, mistake.move)
        )
        return replace(self, own_mistakes=tuple(others))

    def after_day(self, day: date) -> "PracticeProgress":
        return replace(self, days=tuple(sorted({*self.days, day.isoformat()})))

    def after_lesson(self, lesson: str) -> "PracticeProgress":
        return replace(self, lessons=tuple(sorted({*self.lessons, lesson})))

    def with_mistakes(self, game: str, mistakes: Iterable[OwnMistake]) -> "PracticeProgress":
        if game in self.searched:
            return self
        return replace(
            self,
            own_mistakes=(*self.own_mistakes, *mistakes)[-_MOST_OWN_MISTAKES:],
            searched=(*self.searched, game)[-_GAMES_REMEMBERED:],
        )


def _shelf_of(puzzle: Puzzle) -> str:
    return f"{puzzle.theme} {puzzle.level}"


class PracticeBook:
    """A profile's progress, kept in its file. The current profile's, unless another is given."""

    def __init__(self, home: Home, profile: Profile | None = None) -> None:
        profiles = Profiles(home)
        self.profile = profile or profiles.current
        self._file = profiles.own_file(self.profile, "practice", VERSION, PracticeProgress)
        self.progress = self._file.load() or PracticeProgress()

    def change(self, changed: Callable[[PracticeProgress], PracticeProgress]) -> None:
        """Where it can't be stored, the change still holds for as long as this object does."""
        ours = self.progress
        saved = self._file.change(lambda stored: changed(stored or ours))
        self.progress = (saved and self._file.load()) or changed(ours)
