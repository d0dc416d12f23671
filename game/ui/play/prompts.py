"""The words by the ROLL button: what is going on, what a new player could try, and what each seat needs."""

import re
from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from game.engine import Game, Person, Phase, Rival
from game.i18n import N_, _, percent
from game.match.cast import seat_names
from game.match.match import Activity, Match
from game.match.needs import Need, Prospect
from game.rules.wording import box_name, cell_name, restriction
from game.ui.key_names import KeyNames
from game.ui.screens.choices import is_you


class Tip(StrEnum):
    ROLL = "roll"
    HOLD = "hold"
    WRITE = "write"
    HINT = "hint"


# For mouse and keys, and for a gamepad. A field is the key of that role, or the keys of the dice.
_HINT_TIP = N_("Not sure what to keep? Press {hint} for a hint.")
_TIPS = {
    Tip.ROLL: (
        N_("Press ROLL or {roll}. Or grab the cup, shake it and let go."),
        N_("Press {accept} or {roll} to roll."),
    ),
    Tip.HOLD: (
        N_("Click a die, or press {dice}, to hold it. Then roll the rest."),
        N_("{left} and {right} choose a die, and {accept} holds it. {roll} rolls the rest."),
    ),
    Tip.WRITE: (
        N_("Click a white box to score, or use {down} and {accept}."),
        N_("{up} and {down} choose a white box, and {accept} writes it."),
    ),
    Tip.HINT: (_HINT_TIP, _HINT_TIP),
}
_FIELD = re.compile(r"{(\w+)}")
_HINT_TIP_ROUND = 2
_LAST_TIP_ROUND = 3

# To the one who is playing, and of another.
_NEEDS = {
    Prospect.AHEAD: (N_("You are ahead"), N_("{name} is ahead")),
    Prospect.POINTS: (N_("You need {points} or more"), N_("{name} needs {points} or more")),
    Prospect.ALL_ALIKE: (N_("You need all dice alike"), N_("{name} needs all dice alike")),
    Prospect.DRAW: (N_("You need {points} to draw level"), N_("{name} needs {points} to draw level")),
    Prospect.NONE: (N_("You can't catch up"), N_("{name} can't catch up")),
}
_TO_LEAD = (N_("You need {points} or more to lead"), N_("{name} needs {points} or more to lead"))
_BOX = (N_("You need {box}"), N_("{name} needs {box}"))
_BOX_TO_LEAD = (N_("You need {box} to lead"), N_("{name} needs {box} to lead"))


class Prompt(NamedTuple):
    text: str
    stands_out: bool = False


def prompt_for(match: Match, tips_seen: Collection[str], keys: KeyNames) -> Prompt:
    state, players = match.shown, match.game.players
    if state.finished or match.standing:
        return Prompt("")
    if not match.waiting:
        return Prompt(_progress(match))
    if match.celebrating:
        return Prompt("")
    if state.phase is Phase.CHOOSING and (rule := restriction(state.rules, state.card, state.dice)):
        return Prompt(rule, state.rules.orders not in (("down",), ("up",)))
    if state.rules.clock and state.round == 1 and state.phase is Phase.READY:
        return _instruction(match, _("Roll! You have {seconds} s a turn.").format(seconds=state.rules.clock))
    if (tip := _tip(match)) and tip not in tips_seen and (words := _worded(tip, keys, state.rules.dice)):
        return _instruction(match, words)
    if state.phase is Phase.CHOOSING:
        return Prompt(_("Hold and roll again, or pick a box") if match.may_roll else _("Choose a box"))
    name = seat_names(players)[state.turn]
    whose = _("Your turn") if is_you(players, state.turn) else _("{name} has the dice").format(name=name)
    return Prompt(" · ".join(filter(None, [_rivals_last_box(match), whose])))


def need_in_words(game: Game, need: Need) -> str:
    lines, players = _NEEDS[need.prospect], game.players
    if need.prospect is Prospect.POINTS and need.all_or_nothing:
        lines = _BOX if need.final else _BOX_TO_LEAD
    elif need.prospect is Prospect.POINTS and not need.final:
        lines = _TO_LEAD
    return _(lines[not is_you(players, need.seat)]).format(
        name=seat_names(players)[need.seat], points=need.points, box=box_name(game.rules.boxes[need.box])
    )


def _instruction(match: Match, words: str) -> Prompt:
    """On a shared screen it names the person that it is for."""
    players = match.game.players
    shared = sum(isinstance(player, Person) for player in players) > 1
    return Prompt(f"{seat_names(players)[match.shown.turn]}: {words}" if shared else words, True)


def _rivals_last_box(match: Match) -> str:
    """It stays up until the next roll, since a skip or a glance away would miss it."""
    players, written = match.game.players, match.last_written
    if written is None or isinstance(players[written.seat], Person):
        return ""
    return _("{name} wrote {points} in {box}").format(
        name=seat_names(players)[written.seat],
        points=written.points,
        box=cell_name(match.game.rules, written.box),
    )


def _tip(match: Match) -> Tip | None:
    state = match.shown
    if state.round > _LAST_TIP_ROUND:
        return None
    if state.phase is Phase.READY:
        return Tip.ROLL
    if not state.rolls_left:
        return Tip.WRITE
    return Tip.HINT if state.round == _HINT_TIP_ROUND else Tip.HOLD


def _worded(tip: Tip, keys: KeyNames, dice: int) -> str:
    """Empty if one of its keys has been given to something else."""
    text = _(_TIPS[tip][keys.on_gamepad])
    names = {role: keys.of_dice(dice) if role == "dice" else keys.of(role) for role in _FIELD.findall(text)}
    return text.format(**names) if all(names.values()) else ""


def _progress(match: Match) -> str:
    state = match.shown
    name = seat_names(match.game.players)[state.turn]
    if match.aimed_box is not None:
        box = cell_name(state.rules, match.aimed_box)
        return _("{points} in {box}").format(points=state.options[match.aimed_box], box=box)
    if match.activity is Activity.SHAKING:
        return _("Shake, and let go to pour")
    if match.activity is Activity.STUDYING:
        progress = percent(round(match.study.progress * 20) / 20)
        return _("{name} is studying these rules… {progress}").format(name=name, progress=progress)
    if state.phase is Phase.READY:
        return _rivals_last_box(match)
    if isinstance(match.game.players[state.turn], Rival):
        rolls = state.rules.turn_rolls(state.card)
        return _("{name}, roll {roll} of {rolls}").format(
            name=name, roll=rolls - state.rolls_left, rolls=rolls
        )
    return ""
