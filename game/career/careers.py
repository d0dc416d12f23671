"""One profile's games, rating, records and achievements."""

from dataclasses import dataclass
from functools import cached_property

from game.career.rating import Rating, classic_loss, ratings_after
from game.engine import UNNAMED
from game.store import Achievement, Home, Result, SeatResult
from game.store.achievements import achievements_from
from game.store.profiles import Profile, Profiles
from game.store.tallies import RECENT_GAMES, RecentGame, Record, Tally, tallies


@dataclass(frozen=True)
class Career:
    profile: Profile
    _tally: Tally

    @property
    def games(self) -> int:
        return self._tally.games

    @property
    def recent_games(self) -> list[RecentGame]:
        """Oldest first."""
        return self._tally.recent[-RECENT_GAMES:]

    @property
    def tour_games(self) -> list[tuple[Result, SeatResult]]:
        """Every game of the Tour, oldest first, with the profile's own seat."""
        ids = self.profile.ids
        return [
            (game, seat) for game in self._tally.tour_games for seat in game.seats if seat.person_id in ids
        ]

    @property
    def unreviewed(self) -> list[RecentGame]:
        """The games that will count toward the rating once they are reviewed."""
        return [game for game in self._rated_games if game.rated_loss is None]

    @cached_property
    def ratings(self) -> list[Rating]:
        """After each of the recent rated games, oldest first."""
        losses = ((game.rules, game.rated_loss) for game in self._rated_games)
        return ratings_after([classic_loss(rules, loss) for rules, loss in losses if loss is not None])

    @property
    def rating(self) -> Rating | None:
        return self.ratings[-1] if self.ratings else None

    def record_against(self, rival_id: str) -> Record:
        return self._tally.records.get(rival_id, Record())

    def achievements(self) -> list[Achievement]:
        return achievements_from(self._tally.progress)

    @property
    def _rated_games(self) -> list[RecentGame]:
        return [game for game in self._tally.recent if game.rated][-RECENT_GAMES:]


def career_of(home: Home, profile: Profile) -> Career:
    return Career(profile, tallies(home).get(profile.id, Tally(profile.name)))


def careers(home: Home, profiles: Profiles) -> list[Career]:
    """Of every profile: those that are stored, the current one, and whoever else has finished a game."""
    people, owners, current = tallies(home), profiles.owners(), profiles.current
    found = {profile.id: profile for profile in profiles.stored()}
    found |= {
        key: Profile(key, key if key == UNNAMED.id else tally.name)
        for key, tally in people.items()
        if key not in owners
    }
    found.setdefault(current.id, current)
    return [Career(profile, people.get(key, Tally(profile.name))) for key, profile in found.items()]
