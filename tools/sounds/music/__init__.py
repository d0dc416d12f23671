"""A piece for each room. All are in F major or D minor, like the cues, so that a fanfare never clashes."""

from collections.abc import Callable

from tools.sounds.music import cabin, club, midnight, observatory
from tools.sounds.synthesis import Rng, Signal

PIECES: dict[str, Callable[[Rng], Signal]] = {
    "club": club.piece,
    "midnight": midnight.piece,
    "cabin": cabin.piece,
    "observatory": observatory.piece,
}
