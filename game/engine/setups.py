"""Everything that is settled before a game's first move."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.players import Seat
from game.engine.turns import Phase, State, start
from game.rules import RuleSet


class Mode(StrEnum):
    """What a game is played for. Each mode has statistics of its own."""

    FREE = "free"
    TOUR = "tour"
    PRACTICE = "practice"


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    seats: tuple[Seat, ...]
    position: State | None = None  # where play begins; None for empty cards
    seed: int | None = None  # fixes the throws
    mode: Mode = Mode.FREE
    table: str | None = None  # the id of a table of the Tour

    def __post_init__(self) -> None:
        if self.position and (
            self.position.rules != self.rules or len(self.position.cards) != len(self.seats)
        ):
            raise ValueError("the position needs the setup's rules, and a card for each seat")
        if self.position and self.position.phase not in (Phase.READY, Phase.CHOOSING):
            raise ValueError("the position must wait for a player")

    def first_state(self) -> State:
        return self.position or start(self.rules, len(self.seats))
