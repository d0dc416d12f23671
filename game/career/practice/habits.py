"""What a profile keeps getting wrong, over its latest games."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from statistics import fmean, variance
from typing import NamedTuple

from game import ai
from game.career.careers import career_of
from game.career.practice.progress import OwnMistake
from game.career.practice.slips import slips_of, worth_repeating
from game.career.practice.themes import Theme
from game.store import Games, Home
from game.store.profiles import Profile
from game.text import BadInput

GAMES = 20
LEAST_FOR_A_TREND = 6  # games


class Trend(Enum):
    SHRINKING = auto()
    STEADY = auto()  # the difference is no more than its standard error
    GROWING = auto()


class GameSlips(NamedTuple):
    game: str
    costs: dict[Theme, float]  # points; for Theme.RISK, chance to win
    exact: bool
    to_repeat: list[OwnMistake]


class Habit(NamedTuple):
    theme: Theme
    costs: tuple[float, ...]  # in each game, oldest first

    @property
    def cost(self) -> float:
        return fmean(self.costs)

    @property
    def halves(self) -> tuple[Sequence[float], Sequence[float]]:
        return self.costs[: len(self.costs) // 2], self.costs[len(self.costs) // 2 :]

    @property
    def trend(self) -> Trend | None:
        if len(self.costs) < LEAST_FOR_A_TREND:
            return None
        earlier, later = self.halves
        change = fmean(later) - fmean(earlier)
        if change**2 <= variance(earlier) / len(earlier) + variance(later) / len(later):
            return Trend.STEADY
        return Trend.GROWING if change > 0 else Trend.SHRINKING


def habits(games: Sequence[GameSlips]) -> list[Habit]:
    """The costliest first. Theme.RISK is not counted in points, and comes last."""
    every = (Habit(theme, tuple(game.costs[theme] for game in games)) for theme in Theme)
    found = (habit for habit in every if any(habit.costs))
    return sorted(found, key=lambda habit: (habit.theme is Theme.RISK, -habit.cost))


def latest_slips(home: Home, profile: Profile) -> Iterator[GameSlips]:
    """Oldest first. A game whose file is gone, or whose house rules were never studied, is passed over."""
    table_for = lru_cache(2)(lambda rules: next(ai.stronger_tables(rules, home.tables)))
    for recent in career_of(home, profile).recent_games[-GAMES:]:
        try:
            game = Games(home).load_finished(recent.id).game
        except BadInput:
            continue
        if ai.read_par(game.rules, home.tables):
            table = table_for(game.rules)
            slips = slips_of(table, game, recent.seat)
            costs = {theme: sum(slip.cost for slip in slips if slip.theme is theme) for theme in Theme}
            yield GameSlips(recent.id, costs, table.exact, worth_repeating(table, recent.id, slips))
