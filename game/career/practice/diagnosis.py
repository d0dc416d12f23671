"""Which theme a mistake belongs to."""

from game import ai
from game.career.practice.themes import Theme
from game.engine import State
from game.rules import STAR

_STRAIGHTS = ("run_of_four", "run_of_five", "one_to_five", "two_to_six", "one_to_six", "round_run")
_PART_OF_A_STRAIGHT = 3  # dice


def theme_of(state: State, contrast: ai.Contrast) -> Theme:
    """The first that fits, from the most particular to the most general."""
    played, best, lost = contrast.choice, contrast.best, contrast.lost
    if best.win is not None:
        return Theme.RISK
    if played.box is not None and best.box is not None and not (played.points and best.points):
        return Theme.CHANCE if _spends_chance(state, contrast) else Theme.ZERO
    if _spends_chance(state, contrast):
        return Theme.CHANCE
    chases, should = _is_for_a_straight(state, played), _is_for_a_straight(state, best)
    if chases and not should and played.box is None:
        return Theme.CHASING
    if should and not chases:
        return Theme.MISSING
    if played.box is not None and best.box is None:
        return Theme.STOPPING
    if lost.bonus == max(lost):
        return Theme.BONUS
    return Theme.KEEP if played.box is None else Theme.BOX


def _spends_chance(state: State, contrast: ai.Contrast) -> bool:
    box = contrast.choice.box
    return box is not None and state.rules.boxes[box].pattern == "any" and contrast.lost.boxes > 0


def _is_for_a_straight(state: State, choice: ai.Choice) -> bool:
    boxes = state.rules.boxes
    if choice.box is not None:
        return choice.points > 0 and boxes[choice.box].pattern in _STRAIGHTS
    keep = choice.keep or ()
    numbers = [value for value in keep if value != STAR]
    # With Chance open, 4 5 6 may be held for its sum alone.
    for_the_sum = min(numbers, default=0) >= 4 and any(
        boxes[box].pattern == "any" for box in state.card.open_boxes
    )
    return (
        len(keep) >= _PART_OF_A_STRAIGHT
        and len(set(numbers)) == len(numbers) > 1
        and not for_the_sum
        and any(boxes[box].pattern in _STRAIGHTS for box in state.card.open_boxes)
    )
