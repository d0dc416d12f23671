"""A dozen goals, worked out from one player's results.

No goal grows with the number of rule sets or rivals, since that would take it from those who had earned it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from typing import NamedTuple

from game.engine import LEVELS
from game.i18n import N_, _
from game.rules import BUILT_IN, DICE_COUNT, built_in
from game.store.results import Result, SeatResult


@dataclass(frozen=True)
class Achievement:
    id: str
    name: str
    description: str
    earned: float | None  # Unix seconds
    count: int
    goal: int
    condition: str = ""  # which games don't count toward it; empty when all do

    @property
    def progress(self) -> float:
        return self.count / self.goal

    @property
    def picture(self) -> str:
        """For `resource`."""
        return f"models/badges/{self.id}.png"


@dataclass
class Progress:
    """How far a player has come with one goal."""

    best: int = 0
    running: int = 0
    seen: list[str] = field(default_factory=list)
    earned: float | None = None


class _Condition(Enum):
    NONE = ""
    BUILT_IN = N_("House rules don't count.")  # they could make any feat easy
    SMALL_CARD = N_("House rules, six dice and columns don't count.")
    NO_HINTS = N_("Games with hints don't count.")
    BUILT_IN_NO_HINTS = N_("House rules and games with hints don't count.")

    def admits(self, game: Result) -> bool:
        if game.hinted and self in (_Condition.NO_HINTS, _Condition.BUILT_IN_NO_HINTS):
            return False
        if self in (_Condition.NONE, _Condition.NO_HINTS):
            return True
        return (
            game.built_in
            and not game.from_position
            and (self is not _Condition.SMALL_CARD or _is_small(game.rules))
        )


# Gives how far the player has come after one more game.
_Step = Callable[[Progress, Result, SeatResult], int]


class _Goal(NamedTuple):
    id: str
    name: str
    description: str
    target: int
    step: _Step
    condition: _Condition = _Condition.NONE


def advance(progress: dict[str, Progress], game: Result, seat: SeatResult, review_only: bool = False) -> None:
    """Counts the next game. With `review_only` it was counted before, and only its review is new."""
    if not game.earns_achievements:
        return
    for goal in _GOALS:
        own = progress.get(goal.id) or progress.setdefault(goal.id, Progress())
        if (
            own.earned is None
            and goal.condition.admits(game)
            and (goal.step is _nearly_perfect or not review_only)
        ):
            own.best = min(max(own.best, int(goal.step(own, game, seat))), goal.target)
            if own.best == goal.target:
                own.earned = game.finished


def achievements_from(progress: dict[str, Progress]) -> list[Achievement]:
    each = ((goal, progress.get(goal.id, Progress())) for goal in _GOALS)
    return [
        Achievement(
            goal.id,
            _(goal.name),
            _(goal.description),
            own.earned,
            own.best,
            goal.target,
            _(goal.condition.value),
        )
        for goal, own in each
    ]


def achievements_of(played: Iterable[tuple[Result, SeatResult]]) -> list[Achievement]:
    """`played` is oldest first."""
    progress: dict[str, Progress] = {}
    for game, seat in played:
        advance(progress, game, seat)
    return achievements_from(progress)


@cache
def _is_small(rules_id: str) -> bool:
    return rules_id in BUILT_IN and (built_in(rules_id).dice, len(built_in(rules_id).columns)) == (
        DICE_COUNT,
        1,
    )


def _in_one_game(figure: Callable[[Result, SeatResult], int]) -> _Step:
    return lambda _progress, game, seat: figure(game, seat)


def _collected(items: Callable[[Result, SeatResult], Iterable[str]]) -> _Step:
    def step(progress: Progress, game: Result, seat: SeatResult) -> int:
        progress.seen = sorted({*progress.seen, *items(game, seat)})
        return len(progress.seen)

    return step


def _bonuses(progress: Progress, _game: Result, seat: SeatResult) -> int:
    progress.running += bool(seat.bonus)
    return progress.running


def _wins_in_a_row(progress: Progress, game: Result, seat: SeatResult) -> int:
    if (outcome := game.outcome(seat)) != "solo":
        progress.running = progress.running + 1 if outcome == "win" else 0
    return progress.running


def _won(game: Result, seat: SeatResult) -> bool:
    return game.outcome(seat) == "win"


def _first_rivals_beaten(game: Result, seat: SeatResult) -> list[str]:
    if not _won(game, seat):
        return []
    return [level for other in game.seats if (level := other.level) and level in LEVELS]


def _nearly_perfect(_progress: Progress, game: Result, seat: SeatResult) -> bool:
    return game.whole and seat.lost is not None and seat.lost < 5


_GOALS = (
    _Goal("first_win", N_("First Victory"), N_("Win a game."), 1, _in_one_game(_won)),
    _Goal(
        "five_alike",
        N_("Five Alike"),
        N_("End a turn with five dice alike."),
        1,
        _in_one_game(lambda game, seat: seat.five_alikes),
        _Condition.BUILT_IN,
    ),
    _Goal("bonuses", N_("Top Half"), N_("Earn the bonus in ten games."), 10, _bonuses),
    _Goal(
        "clean_card",
        N_("Clean Card"),
        N_("Fill a card without a single 0."),
        1,
        _in_one_game(lambda game, seat: game.whole and seat.zeros == 0),
        _Condition.BUILT_IN,
    ),
    _Goal(
        "three_hundred",
        N_("The 300 Club"),
        N_("Score 300 or more in a game."),
        300,
        _in_one_game(lambda game, seat: seat.total),
        _Condition.SMALL_CARD,
    ),
    _Goal(
        "five_alike_twice",
        N_("Lightning Strikes Twice"),
        N_("End two turns of one game with five dice alike."),
        2,
        _in_one_game(lambda game, seat: seat.five_alikes),
        _Condition.BUILT_IN,
    ),
    _Goal(
        "comeback",
        N_("Comeback"),
        N_("Win from 40 or more points behind with three rounds to go."),
        1,
        _in_one_game(lambda game, seat: seat.behind_late >= 40 and _won(game, seat)),
        _Condition.BUILT_IN,
    ),
    _Goal("streak", N_("On a Roll"), N_("Win five games in a row."), 5, _wins_in_a_row),
    _Goal(
        "grand_tour",
        N_("Well Travelled"),
        N_("Finish a game in eight of the built-in rule sets."),
        8,
        _collected(lambda game, seat: [game.rules]),
        _Condition.BUILT_IN,
    ),
    _Goal(
        "ladder",
        N_("Four Down"),
        N_("Win against Pippa, Bruno, Otto and Vera."),
        len(LEVELS),
        _collected(_first_rivals_beaten),
        _Condition.NO_HINTS,
    ),
    _Goal(
        "nearly_perfect",
        N_("Cool Head"),
        N_("Lose less than 5 points to mistakes in a game."),
        1,
        _nearly_perfect,
        _Condition.BUILT_IN_NO_HINTS,
    ),
    _Goal(
        "first_throw",
        N_("Straight from the Cup"),
        N_("Get five alike with a turn's first throw."),
        1,
        _in_one_game(lambda game, seat: seat.first_throw_five_alikes),
        _Condition.BUILT_IN,
    ),
)
