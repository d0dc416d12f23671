"""Where the arrows lead during a game: along the dice, and up, down and across the card."""

from collections.abc import Hashable, Sequence

from game.engine import State
from game.ui.kit.actions import STEPS, VERTICAL, Action
from game.ui.play.shortcuts import BoxControl, DieControl


def walk(focus: Hashable, action: Action, state: State, dice_from_left: Sequence[int]) -> Hashable:
    rows, step = len(state.rules.rows), STEPS[action]
    boxes = [BoxControl(box) for box in state.options]
    if action in VERTICAL:
        return _following(boxes, focus, step)
    if isinstance(focus, BoxControl):
        column, row = divmod(focus.box, rows)
        beside = [box for box in boxes if (box.box // rows - column) * step > 0]
        if beside:
            return min(beside, key=lambda box: (abs(box.box // rows - column), abs(box.box % rows - row)))
    return _following([DieControl(die) for die in dice_from_left], focus, step)


def _following(order: Sequence[Hashable], focus: Hashable, step: int) -> Hashable:
    return order[(order.index(focus) + step) % len(order) if focus in order else min(0, step)]
