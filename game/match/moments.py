"""The moments at which play stops for a breath."""

from game.engine import State
from game.match.events import AllAlike, BonusEarned, GameEnded, TimeRanOut
from game.rules import STAR, five_alike

Moment = AllAlike | BonusEarned | TimeRanOut | GameEnded

MOMENT_SECONDS = 1.7


def is_newly_all_alike(before: State, after: State) -> bool:
    # With all dice but one always wild, every throw would be.
    ordinary = sum(value != STAR for value in after.dice)
    return ordinary > 1 and bool(five_alike(after.dice)) and not (before.faces and five_alike(before.dice))
