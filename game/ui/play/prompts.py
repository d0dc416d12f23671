"""The line over the ROLL button: what is going on, or what a new player could try."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine import Phase
from game.i18n import N_, _, percent
from game.match.cast import seat_names
from game.match.match import Activity, Match
from game.rules.wording import box_name, restriction

# For mouse and keys, and for a gamepad.
_TIPS = {
    "roll": (N_("Press ROLL or Space. Or grab the cup, shake it and let go."), N_("Press A or X to roll.")),
    "hold": (
        N_("Click a die, or press 1 to 5, to hold it. Then roll the rest."),
        N_("Left and Right choose a die, and A holds it. X rolls the rest."),
    ),
    "write": (
        N_("Click a white box to score, or use Down and Enter."),
        N_("Up and Down choose a white box, and A writes it."),
    ),
    "hint": (
        N_("Not sure what to keep? Press H for a hint."),
        N_("Not sure what to keep? Press Y for a hint."),
    ),
}
_HINT_TIP_ROUND = 2
_LAST_TIP_ROUND = 3


class Prompt(NamedTuple):
    text: str
    stands_out: bool = False


def prompt_for(match: Match, tips_seen: Collection[str], on_gamepad: bool) -> Prompt:
    state = match.shown
    if state.finished:
        return Prompt("")
    if not match.waiting:
        return Prompt(_progress(match))
    if match.celebrating:
        return Prompt("")
    if state.phase is Phase.CHOOSING and (rule := restriction(state.rules, state.card, state.dice)):
        return Prompt(rule, not state.rules.forced_order)
    if state.rules.clock and state.round == 1 and state.phase is Phase.READY:
        return Prompt(_("Roll! You have {seconds} s a turn.").format(seconds=state.rules.clock), True)
    if (tip := _tip(match)) and tip not in tips_seen:
        return Prompt(_(_TIPS[tip][on_gamepad]), True)
    if state.phase is Phase.CHOOSING:
        return Prompt(_("Hold dice and roll again, or choose a box") if match.may_roll else _("Choose a box"))
    people = sum(player.level is None for player in match.game.players)
    yours = people == 1 or match.game.player.name == _("You")
    whose = _("Your turn") if yours else _("{name} has the dice").format(name=match.game.player.name)
    return Prompt(" · ".join(filter(None, [_opponents_last_box(match), whose])))


def _opponents_last_box(match: Match) -> str:
    """It stays up until the next roll, since a skip or a glance away would miss it."""
    players, state = match.game.players, match.shown
    if match.last_written is None or players[match.last_written[0]].level is None:
        return ""
    seat, box = match.last_written
    return _("{name} wrote {points} in {box}").format(
        name=seat_names(players)[seat],
        points=state.cards[seat].scores[box],
        box=box_name(state.rules.boxes[box]),
    )


def _tip(match: Match) -> str | None:
    state = match.shown
    if state.round > _LAST_TIP_ROUND:
        return None
    if state.phase is Phase.READY:
        return "roll"
    if not state.rolls_left:
        return "write"
    return "hint" if state.round == _HINT_TIP_ROUND else "hold"


def _progress(match: Match) -> str:
    state = match.shown
    name = seat_names(match.game.players)[state.turn]
    if match.aimed_box is not None:
        box = box_name(state.rules.boxes[match.aimed_box])
        return _("{points} in {box}").format(points=state.options[match.aimed_box], box=box)
    if match.activity is Activity.SHAKING:
        return _("Shake, and let go to pour")
    if match.activity is Activity.STUDYING:
        progress = percent(round(match.study.progress * 20) / 20)
        return _("{name} is studying these rules… {progress}").format(name=name, progress=progress)
    if match.game.players[state.turn].level:
        roll = max(state.rules.rolls - state.rolls_left, 1)
        return _("{name}, roll {roll} of {rolls}").format(name=name, roll=roll, rolls=state.rules.rolls)
    return ""
