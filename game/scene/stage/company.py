"""Who is at the table, and with what."""

from typing import NamedTuple

from game.engine import Game, Rival
from game.match.seating import MOST_RIVALS, OPPOSITE, bearings
from game.rules import DICE_COUNT, RuleSet


class Company(NamedTuple):
    bearings: tuple[int, ...]  # by seat
    rivals: tuple[str | None, ...]  # their ids by seat, with None for a person or an empty chair
    rules: RuleSet | None  # None on the title screen

    @staticmethod
    def waiting(rival: str | None) -> "Company":
        return Company((OPPOSITE,), (rival,), None)

    @staticmethod
    def playing(game: Game, guest: str | None) -> "Company":
        """A guest takes the seat after the last, if there is a place for it."""
        seats = list(game.players)
        if guest and sum(isinstance(seat, Rival) for seat in seats) < MOST_RIVALS:
            seats.append(Rival(guest))
        return Company(
            bearings(seats), tuple(s.id if isinstance(s, Rival) else None for s in seats), game.rules
        )

    @property
    def dice(self) -> int:
        return self.rules.dice if self.rules else DICE_COUNT

    def same_table(self, other: "Company") -> bool:
        """On the title screen one rival takes another's chair."""
        return self == other or not (self.rules or other.rules)
