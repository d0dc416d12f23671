"""A dozen goals, worked out afresh from one player's results.

No goal grows with the number of rule sets or rivals, since that would take it from those who had earned it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.engine import LEVELS
from game.i18n import N_, _
from game.rules import BUILT_IN, DICE_COUNT, built_in
from game.store.results import Result, SeatResult

Played = Sequence[tuple[Result, SeatResult]]
# Yields how far the player has come after each game.
Measure = Callable[[Played], Iterator[int]]


@dataclass(frozen=True)
class Achievement:
    id: str
    name: str
    description: str
    earned: float | None  # Unix seconds
    count: int
    goal: int

    @property
    def progress(self) -> float:
        return self.count / self.goal


class _Goal(NamedTuple):
    id: str
    name: str
    description: str
    target: int
    measure: Measure


def achievements_of(played: Played) -> list[Achievement]:
    """`played` is oldest first."""
    return [_achievement(goal, played) for goal in _GOALS]


def _achievement(goal: _Goal, played: Played) -> Achievement:
    best, earned = 0, None
    for (result, _seat), reached in zip(played, goal.measure(played), strict=True):
        if reached >= goal.target:
            best, earned = goal.target, result.finished
            break
        if reached > best:
            best = reached
    return Achievement(goal.id, _(goal.name), _(goal.description), earned, best, goal.target)


def _in_one_game(figure: Callable[[Result, SeatResult], int]) -> Measure:
    """House rules could make any of these feats easy, so only the built-in sets count."""
    return lambda played: (
        int(game.built_in and not game.from_position and figure(game, seat)) for game, seat in played
    )


def _on_a_small_card(figure: Callable[[Result, SeatResult], int]) -> Measure:
    """A sixth die or further columns make these feats an everyday thing."""
    return _in_one_game(lambda game, seat: _is_small(game.rules) and figure(game, seat))


@cache
def _is_small(rules_id: str) -> bool:
    return (
        rules_id in BUILT_IN
        and built_in(rules_id).dice == DICE_COUNT
        and len(built_in(rules_id).columns) == 1
    )


def _in_all(figure: Callable[[Result, SeatResult], int]) -> Measure:
    def measure(played: Played) -> Iterator[int]:
        total = 0
        for game, seat in played:
            total += figure(game, seat)
            yield total

    return measure


def _collected(items: Callable[[Result, SeatResult], Iterable[str]]) -> Measure:
    def measure(played: Played) -> Iterator[int]:
        seen: set[str] = set()
        for game, seat in played:
            seen.update(items(game, seat))
            yield len(seen)

    return measure


def _wins_in_a_row(played: Played) -> Iterator[int]:
    streak = 0
    for game, seat in played:
        outcome = game.outcome(seat)
        if outcome != "solo":
            streak = streak + 1 if outcome == "win" else 0
        yield streak


def _won(game: Result, seat: SeatResult) -> bool:
    return game.outcome(seat) == "win"


def _levels_beaten(game: Result, seat: SeatResult) -> list[str]:
    if game.hinted or not _won(game, seat):
        return []
    return [level for other in game.seats if (level := other.level) and level in LEVELS]


def _nearly_perfect(game: Result, seat: SeatResult) -> bool:
    return game.whole and not game.hinted and seat.lost is not None and seat.lost < 5


_GOALS = (
    _Goal("first_win", N_("First Victory"), N_("Win a game."), 1, _in_all(_won)),
    _Goal(
        "five_alike",
        N_("Five Alike"),
        N_("End a turn with five dice alike."),
        1,
        _in_one_game(lambda game, seat: seat.five_alikes),
    ),
    _Goal(
        "bonuses",
        N_("Top Half"),
        N_("Earn the bonus in ten games."),
        10,
        _in_all(lambda game, seat: bool(seat.bonus)),
    ),
    _Goal(
        "clean_card",
        N_("Clean Card"),
        N_("Fill a card without a single 0."),
        1,
        _in_one_game(lambda game, seat: game.whole and seat.zeros == 0),
    ),
    _Goal(
        "three_hundred",
        N_("The 300 Club"),
        N_("Score 300 or more with five dice and one column."),
        300,
        _on_a_small_card(lambda game, seat: seat.total),
    ),
    _Goal(
        "five_alike_twice",
        N_("Lightning Strikes Twice"),
        N_("End two turns of one game with five dice alike."),
        2,
        _in_one_game(lambda game, seat: seat.five_alikes),
    ),
    _Goal(
        "comeback",
        N_("Comeback"),
        N_("Win from 40 or more points behind with three rounds to go."),
        1,
        _in_one_game(lambda game, seat: seat.behind_late >= 40 and _won(game, seat)),
    ),
    _Goal("streak", N_("On a Roll"), N_("Win five games in a row."), 5, _wins_in_a_row),
    _Goal(
        "grand_tour",
        N_("Grand Tour"),
        N_("Finish a game in eight of the built-in rule sets."),
        8,
        _collected(lambda game, seat: [game.rules] if game.built_in else []),
    ),
    _Goal(
        "ladder",
        N_("Top of the Ladder"),
        N_("Win against Pippa, Bruno, Otto and Vera without hints."),
        len(LEVELS),
        _collected(_levels_beaten),
    ),
    _Goal(
        "nearly_perfect",
        N_("Cool Head"),
        N_("Without hints, lose less than 5 points to mistakes in a game."),
        1,
        _in_one_game(_nearly_perfect),
    ),
    _Goal(
        "first_throw",
        N_("Straight from the Cup"),
        N_("Get five alike with a turn's first throw."),
        1,
        _in_one_game(lambda game, seat: seat.first_throw_five_alikes),
    ),
)
