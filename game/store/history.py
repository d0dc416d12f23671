"""Statistics over the finished games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from game.engine import LEVELS, Player, computer
from game.i18n import pgettext
from game.rules import BUILT_IN, NUMBERS
from game.rules.wording import CONTEXT
from game.store import archive
from game.store.achievements import Achievement, achievements_of
from game.store.home import Home
from game.store.results import FaceCounts, Result, SeatResult


@dataclass(frozen=True)
class Statistics:
    games: int  # a game played alone is neither a win, a draw nor a loss
    wins: int
    draws: int
    losses: int
    best: int | None
    mean: float | None
    bonus_rate: float | None  # of the games whose rules have a bonus
    hinted: int
    lost_over_time: tuple[tuple[float, float], ...]  # (Unix seconds, points lost), oldest first


class HighScore(NamedTuple):
    name: str
    total: int
    game: Result


class History:
    """The finished games as they were when it was made. `rules` is an id; players go by name."""

    def __init__(self, home: Home) -> None:
        self._results = archive.results(home)
        self._played: dict[str, list[tuple[Result, SeatResult]]] = {}
        for result in self._results:
            # Of two seats at the same level, the first counts.
            for name, seat in {seat.name: seat for seat in reversed(result.seats)}.items():
                self._played.setdefault(name, []).append((result, seat))

    def players(self) -> list[str]:
        """The people, the one with most games first."""
        people = (name for name in self._played if Player(name).level is None)
        return sorted(people, key=lambda name: (-len(self._played[name]), name))

    def opponents(self) -> list[str]:
        """The computer's levels that have played, then the people."""
        levels = (computer(level).name for level in LEVELS)
        return [name for name in levels if name in self._played] + self.players()

    def rule_sets(self) -> dict[str, str]:
        """Id to translated name of those that were played, the built-in ones first."""
        names = {result.rules: result.rules_name for result in self._results}
        order = [rules for rules in BUILT_IN if rules in names] + sorted(names.keys() - set(BUILT_IN))
        return {rules: pgettext(CONTEXT, names[rules]) for rules in order}

    def statistics(self, player: str, rules: str | None = None, opponent: str | None = None) -> Statistics:
        played = [pair for pair in self._played.get(player, []) if _fits(*pair, rules, opponent)]
        outcomes = Counter(result.outcome(seat) for result, seat in played)
        totals = [seat.total for _result, seat in played]
        bonuses = [seat.bonus for _result, seat in played if seat.bonus is not None]
        return Statistics(
            games=len(played),
            wins=outcomes["win"],
            draws=outcomes["draw"],
            losses=outcomes["loss"],
            best=max(totals, default=None),
            mean=sum(totals) / len(totals) if totals else None,
            bonus_rate=sum(bonuses) / len(bonuses) if bonuses else None,
            hinted=sum(result.hinted for result, _seat in played),
            lost_over_time=tuple((r.finished, seat.lost) for r, seat in played if seat.lost is not None),
        )

    def games(
        self,
        player: str | None = None,
        rules: str | None = None,
        opponent: str | None = None,
        limit: int | None = 100,
    ) -> list[Result]:
        """Newest first."""
        fitting: Iterator[Result]
        if player is None:
            fitting = (result for result in reversed(self._results) if _fits(result, None, rules, opponent))
        else:
            played = reversed(self._played.get(player, []))
            fitting = (result for result, seat in played if _fits(result, seat, rules, opponent))
        return list(islice(fitting, limit))

    def high_scores(self, rules: str | None = None, limit: int = 10) -> list[HighScore]:
        """People's only. Of equal totals the earlier stands higher."""
        played = (pair for name in self.players() for pair in self._played[name])
        fitting = (pair for pair in played if rules in (None, pair[0].rules))
        best = nlargest(limit, fitting, key=lambda pair: (pair[1].total, -pair[0].finished))
        return [HighScore(seat.name, seat.total, result) for result, seat in best]

    def achievements(self, player: str | None = None) -> list[Achievement]:
        """Without a player, each is shown for whoever earned it first or has come nearest."""
        names = self.players() if player is None else [player]
        each = [achievements_of(self._played.get(name, [])) for name in names] or [achievements_of([])]
        return [max(same, key=lambda a: (a.progress, -(a.earned or 0))) for same in zip(*each, strict=True)]

    def face_counts(self) -> tuple[FaceCounts, FaceCounts]:
        """The faces thrown by people, and by the computer."""
        people = _column_sums([result.people_faces for result in self._results])
        return people, _column_sums([result.computer_faces for result in self._results])


def _fits(result: Result, own: SeatResult | None, rules: str | None, opponent: str | None) -> bool:
    if rules not in (None, result.rules):
        return False
    return opponent is None or any(seat is not own and seat.name == opponent for seat in result.seats)


def _column_sums(rows: list[FaceCounts]) -> FaceCounts:
    return tuple(map(sum, zip((0,) * len(NUMBERS), *rows, strict=True)))
