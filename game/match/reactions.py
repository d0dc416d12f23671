"""What the opponents make of the game, and the moments that everyone gets."""

import random
from dataclasses import dataclass
from typing import Literal

from game.engine import Game, State
from game.match.banter import Banter
from game.rules import STAR, five_alike

# In points of luck.
_GREAT_ROLL = 10.0
_TERRIBLE_LAST_ROLL = -6.0
_REMARK_SECONDS = 4.0
_MOMENT_SECONDS = 1.7

Occasion = str
_OCCASIONS: dict[str, tuple[Occasion, Occasion]] = {
    "great": ("own_great", "your_great"),
    "terrible": ("own_terrible", "your_terrible"),
    "five_alike": ("own_five_alike", "your_five_alike"),
    "bonus": ("own_bonus", "your_bonus"),
}


@dataclass(frozen=True)
class Remark:
    seat: int
    text: str
    mood: str


@dataclass(frozen=True)
class Moment:
    kind: Literal["five_alike", "bonus", "time_up", "win"]
    seat: int


def is_new_five_alike(before: State, after: State) -> bool:
    # With four or five dice always wild, every throw would be one.
    ordinary = sum(value != STAR for value in after.dice)
    return ordinary > 1 and bool(five_alike(after.dice)) and not (before.faces and five_alike(before.dice))


class Reactions:
    def __init__(self, game: Game, banter: Banter) -> None:
        self.remark: Remark | None = None
        self.moment: Moment | None = None
        self._levels = {seat: player.level for seat, player in enumerate(game.players) if player.level}
        self._remark_left = self._moment_left = 0.0
        self._remarked_on: tuple[int, int] | None = None

    def advance(self, dt: float) -> None:
        self._remark_left -= dt
        self._moment_left -= dt
        if self._remark_left <= 0:
            self.remark = None
        if self._moment_left <= 0:
            self.moment = None

    def greet(self) -> None:
        if self._levels:
            self._say(min(self._levels), "greeting")

    def mark(self, moment: Moment) -> None:
        self.moment, self._moment_left = moment, _MOMENT_SECONDS
        if moment.kind in _OCCASIONS:
            self._comment(moment.seat, moment.kind)

    def judge_roll(self, state: State, luck: float) -> None:
        terrible = luck <= _TERRIBLE_LAST_ROLL and not state.rolls_left
        turn = (state.round, state.turn)
        if (terrible or luck >= _GREAT_ROLL) and turn != self._remarked_on:
            self._remarked_on = turn
            self._comment(state.turn, "terrible" if terrible else "great")

    def close_game(self, state: State) -> None:
        if self._levels:
            seat = max(self._levels, key=lambda seat: state.totals[seat])
            winners = state.winners
            self._say(seat, "lost" if seat not in winners else "won" if len(winners) == 1 else "draw")
            self._remark_left = float("inf")

    def _comment(self, seat: int, event: str) -> None:
        own, yours = _OCCASIONS[event]
        if seat in self._levels:
            self._say(seat, own)
        elif self._levels:
            self._say(random.choice(list(self._levels)), yours)

    def _say(self, seat: int, occasion: Occasion) -> None:
        self.remark, self._remark_left = Remark(seat, "", "calm"), _REMARK_SECONDS
