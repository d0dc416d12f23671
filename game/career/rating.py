"""A rating from the points lost to mistakes, which the dice can't move. docs/profiles.md explains it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.cast import Character, characters
from game.i18n import N_, _

PERFECT = 2000
SURE_FROM = 10  # games
_POINTS_TO_FALL = 100  # losing this many in a classic game divides the rating by e
_HALF_LIFE = 10  # games
# How much one game's loss strays from a player's usual: some points, and a share of that usual loss.
_STRAY_POINTS, _STRAY_SHARE = 3.0, 0.4
_BANDS = (
    (1940, N_("Master")),
    (1780, N_("Strong")),
    (1550, N_("Steady")),
    (1300, N_("Improving")),
    (0, N_("Learning")),
)
# What the casual player and the novice lose in a game of each set, as tools.benchmarks.rating measures it.
YARDSTICKS = {
    "classic": (19.2, 48.4),
    "scandinavian": (16.9, 65.9),
    "tournament": (21.9, 52.2),
    "wild": (20.4, 66.1),
    "mania": (19.2, 48.4),
    "strict": (12.6, 39.5),
    "yacht": (6.8, 26.1),
    "forced": (4.5, 26.4),
    "german": (19.7, 50.8),
    "club": (14.9, 40.5),
    "generala": (5.3, 27.2),
    "triple": (102.7, 398.8),
    "maxi": (47.8, 182.2),
}


@dataclass(frozen=True)
class Rating:
    value: int
    margin: int  # the rating of the player's true strength is within this, 19 times in 20
    games: int

    @property
    def sure(self) -> bool:
        return self.games >= SURE_FROM

    @property
    def band(self) -> str:
        return band_of(self.value)

    @property
    def plays_like(self) -> Character:
        """The rival with the nearest rating; of two, the weaker."""
        rated = (each for each in characters() if each.rating is not None)
        return min(rated, key=lambda each: abs((each.rating or 0) - self.value))


def band_of(value: int) -> str:
    return _(next(name for lowest, name in _BANDS if value >= lowest))


def classic_loss(rules_id: str, loss: float) -> float:
    """What the same play would have lost in the classic game: it keeps its place among the yardsticks."""
    (casual, novice), (classic_casual, classic_novice) = (
        YARDSTICKS.get(rules_id, YARDSTICKS["classic"]),
        YARDSTICKS["classic"],
    )
    if loss <= casual:
        return max(loss, 0.0) * classic_casual / casual
    return classic_casual + (loss - casual) * (classic_novice - classic_casual) / (novice - casual)


def rating_for(loss: float) -> int:
    """Of a player who loses this much in each classic game."""
    return round(PERFECT * math.exp(-loss / _POINTS_TO_FALL))


def ratings_after(losses: Sequence[float]) -> list[Rating]:
    """The rating after each game, from their classic losses, oldest first."""
    fading = 0.5 ** (1 / _HALF_LIFE)
    weighted = weights = squares = 0.0
    ratings = []
    for games, loss in enumerate(losses, 1):
        weighted, weights, squares = weighted * fading + loss, weights * fading + 1, squares * fading**2 + 1
        usual = weighted / weights
        error = 1.96 * (_STRAY_POINTS + _STRAY_SHARE * usual) * math.sqrt(squares) / weights
        value = rating_for(usual)
        ratings.append(Rating(value, round(value * error / _POINTS_TO_FALL), games))
    return ratings
