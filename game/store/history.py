"""Statistics over the finished games."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from game.cast import characters
from game.engine import Mode, Rival
from game.i18n import pgettext
from game.rules import BUILT_IN, NUMBERS
from game.rules.wording import CONTEXT
from game.store import archive
from game.store.achievements import Achievement, achievements_of
from game.store.home import Home
from game.store.profiles import Profiles
from game.store.results import FaceCounts, Result, SeatResult, key_of

_BUILT_IN_PREFIX = "builtin:"  # as in `find_rules`


@dataclass(frozen=True)
class Statistics:
    games: int  # a game played alone is neither a win, a draw nor a loss
    wins: int
    draws: int
    losses: int
    best: int | None  # this and the next two count only the games in which every box was played
    mean: float | None
    bonus_rate: float | None  # of the games whose rules have a bonus
    hinted: int
    lost_over_time: tuple[tuple[float, float], ...]  # (Unix seconds, points lost), oldest first


class HighScore(NamedTuple):
    name: str
    total: int
    game: Result


class History:
    """The finished games of one mode, as they were when it was made.

    `rules` is a key of `rule_sets`. A player is a person's name or id, or `ai:` and a rival's id.
    """

    def __init__(self, home: Home, mode: Mode = Mode.FREE, *, among: Iterable[Result] | None = None) -> None:
        """`among` holds the games of every mode, where they have been read already."""
        every = archive.results(home) if among is None else among
        self._results = [result for result in every if result.mode is mode]
        self._own_rules = {result.rules for result in self._results if not result.built_in}
        self._played: dict[str, list[tuple[Result, SeatResult]]] = {}
        owners = Profiles(home).owners()
        self._owner = {key: profile.id for key, profile in owners.items()}
        for result in self._results:
            # Of two seats with the same rival, the first counts.
            for key, seat in {self._key_of(seat): seat for seat in reversed(result.seats)}.items():
                self._played.setdefault(key, []).append((result, seat))
        seats = {key: played[-1][1] for key, played in self._played.items()}
        self._rivals = {key for key, seat in seats.items() if seat.level is not None}
        self._names = {
            key: owners[key].name if key in owners else seat.name
            for key, seat in seats.items()
            if key not in self._rivals and not (key in owners and owners[key].deleted)
        }

    def players(self) -> list[str]:
        """The people, by their names of today; the one with most games first."""
        return [self._names[key] for key in self._people()]

    def opponents(self) -> list[str]:
        """The rivals that have played, the weakest first, and then the people."""
        known = [Rival(each.id).name for each in characters()]
        return (
            [key for key in known if key in self._rivals] + sorted(self._rivals - set(known)) + self.players()
        )

    def rule_sets(self) -> dict[str, str]:
        """Key to translated name of those that were played, the built-in ones first."""
        latest = {(result.rules, result.built_in): result for result in self._results}
        known = [(rules, True) for rules in BUILT_IN if (rules, True) in latest]
        order = (latest[each] for each in known + sorted(latest.keys() - set(known)))
        return {self.rules_key(result): pgettext(CONTEXT, result.rules_name) for result in order}

    def rules_key(self, result: Result) -> str:
        """The rule set's id. Where the player's own file has had that id, the built-in set gives way."""
        shadowed = result.built_in and result.rules in self._own_rules
        return _BUILT_IN_PREFIX + result.rules if shadowed else result.rules

    def statistics(self, player: str, rules: str | None = None, opponent: str | None = None) -> Statistics:
        fits = self._filter(rules, opponent)
        played = [pair for pair in self._played_by(player) if fits(*pair)]
        outcomes = Counter(result.outcome(seat) for result, seat in played)
        whole = [(result, seat) for result, seat in played if result.whole]
        totals = [seat.total for _result, seat in whole]
        bonuses = [seat.bonus for _result, seat in whole if seat.bonus is not None]
        return Statistics(
            games=len(played),
            wins=outcomes["win"],
            draws=outcomes["draw"],
            losses=outcomes["loss"],
            best=max(totals, default=None),
            mean=sum(totals) / len(totals) if totals else None,
            bonus_rate=sum(bonuses) / len(bonuses) if bonuses else None,
            hinted=sum(result.hinted for result, _seat in played),
            lost_over_time=tuple((r.finished, seat.lost) for r, seat in whole if seat.lost is not None),
        )

    def games(
        self,
        player: str | None = None,
        rules: str | None = None,
        opponent: str | None = None,
        limit: int | None = 100,
    ) -> list[Result]:
        """Newest first."""
        fits = self._filter(rules, opponent)
        if player is None:
            fitting = (result for result in reversed(self._results) if fits(result, None))
        else:
            fitting = (result for result, seat in reversed(self._played_by(player)) if fits(result, seat))
        return list(islice(fitting, limit))

    def seat_of(self, player: str, result: Result) -> SeatResult | None:
        return next((seat for seat in result.seats if self._key_of(seat) == self._key(player)), None)

    def high_scores(self, rules: str | None = None, limit: int = 10) -> list[HighScore]:
        """People's only, from whole games without a seed. Of equal totals the earlier stands higher."""
        fits = self._filter(rules, None)
        played = (pair for key in self._people() for pair in self._played[key])
        fitting = (pair for pair in played if pair[0].whole and not pair[0].seeded and fits(*pair))
        best = nlargest(limit, fitting, key=lambda pair: (pair[1].total, -pair[0].order))
        return [HighScore(self._names[self._key_of(seat)], seat.total, result) for result, seat in best]

    def achievements(self, player: str | None = None) -> list[Achievement]:
        """Without a player, each is shown for whoever earned it first or has come nearest."""
        keys = self._people() if player is None else [self._key(player)]
        each = [achievements_of(self._played.get(key, [])) for key in keys] or [achievements_of([])]
        return [max(same, key=lambda a: (a.progress, -(a.earned or 0))) for same in zip(*each, strict=True)]

    def face_counts(self) -> tuple[FaceCounts, FaceCounts]:
        """The faces thrown by people, and by the computer."""
        return _face_counts(self._results)

    def _people(self) -> list[str]:
        return sorted(self._names, key=lambda key: (-len(self._played[key]), key))

    def _key(self, player: str) -> str:
        named = (key for key, name in self._names.items() if name == player)
        key = next(named, player if player in self._played else key_of(player))
        return self._owner.get(key, key)

    def _key_of(self, seat: SeatResult) -> str:
        return self._owner.get(key := seat.key, key)

    def _played_by(self, player: str) -> list[tuple[Result, SeatResult]]:
        return self._played.get(self._key(player), [])

    def _filter(self, rules: str | None, opponent: str | None) -> Callable[[Result, SeatResult | None], bool]:
        key = None if opponent is None else self._key(opponent)
        rules_id = rules and rules.removeprefix(_BUILT_IN_PREFIX)
        built_in = rules not in self._own_rules

        def fits(result: Result, own: SeatResult | None) -> bool:
            if rules is not None and (result.rules, result.built_in) != (rules_id, built_in):
                return False
            return key is None or any(seat is not own and self._key_of(seat) == key for seat in result.seats)

        return fits


def histories(home: Home) -> dict[Mode, History]:
    """Of each mode that has a finished game."""
    every = archive.results(home)
    played = {result.mode for result in every}
    return {mode: History(home, mode, among=every) for mode in Mode if mode in played}


def thrown_faces(home: Home) -> tuple[FaceCounts, FaceCounts]:
    """`History.face_counts` of all modes together, since they throw the same dice."""
    return _face_counts(archive.results(home))


def _face_counts(results: list[Result]) -> tuple[FaceCounts, FaceCounts]:
    """A seed repeats its throws, so they don't count."""
    fresh = [result for result in results if not result.seeded]
    people = _column_sums([result.people_faces for result in fresh])
    return people, _column_sums([result.computer_faces for result in fresh])


def _column_sums(rows: list[FaceCounts]) -> FaceCounts:
    return tuple(map(sum, zip((0,) * len(NUMBERS), *rows, strict=True)))
