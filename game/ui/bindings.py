"""What each key and gamepad button means, by Panda3D's name for it, and what a player has set besides."""

from collections.abc import Hashable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.i18n import N_, _
from game.rules.limits import MAX_DICE
from game.ui.kit.actions import Action
from game.ui.play.shortcuts import HoldKey, Shortcut


class Switch(Enum):
    """What works on every screen."""

    FULLSCREEN = auto()
    MUTE = auto()
    SPEECH = auto()


class Readout(Enum):
    """What speech reads out again."""

    DICE = auto()
    BOXES = auto()
    TOTALS = auto()
    SCREEN = auto()


class Meaning(NamedTuple):
    action: Action | None
    shortcut: Hashable = None


class Role(NamedTuple):
    """Something that a player may give a key or a button of their own."""

    label: str
    meaning: Meaning
    key: str | None = None
    button: str | None = None

    @property
    def name(self) -> str:
        shortcut = self.meaning.shortcut
        return _(self.label).format(number=shortcut.place + 1 if isinstance(shortcut, HoldKey) else 0)


# By the ids that the settings keep.
ROLES = {
    "roll": Role(N_("Roll"), Meaning(Action.PRESS, Shortcut.ROLL), "space", "face_x"),
    "hint": Role(N_("Hint"), Meaning(None, Shortcut.HINT), "h", "face_y"),
    "why_not": Role(N_("Why not?"), Meaning(None, Shortcut.WHY_NOT), "w", "back"),
    "accept": Role(N_("Choose"), Meaning(Action.ACCEPT), "enter", "face_a"),
    "back": Role(N_("Back"), Meaning(Action.BACK), "escape", "face_b"),
    "pause": Role(N_("Pause"), Meaning(Action.MENU), None, "start"),
    "up": Role(N_("Up"), Meaning(Action.UP), "arrow_up", "dpad_up"),
    "down": Role(N_("Down"), Meaning(Action.DOWN), "arrow_down", "dpad_down"),
    "left": Role(N_("Left"), Meaning(Action.LEFT), "arrow_left", "dpad_left"),
    "right": Role(N_("Right"), Meaning(Action.RIGHT), "arrow_right", "dpad_right"),
    "previous": Role(N_("Previous"), Meaning(Action.PREVIOUS), None, "lshoulder"),
    "next": Role(N_("Next"), Meaning(Action.NEXT), "tab", "rshoulder"),
    **{
        f"die_{place + 1}": Role(N_("Hold die {number}"), Meaning(None, HoldKey(place)), str(place + 1))
        for place in range(MAX_DICE)
    },
    "mute": Role(N_("Mute"), Meaning(None, Switch.MUTE), "m"),
    "fullscreen": Role(N_("Full screen"), Meaning(None, Switch.FULLSCREEN), "f11"),
    "speech": Role(N_("Speech"), Meaning(None, Switch.SPEECH), "v"),
    "read_dice": Role(N_("Read out the dice"), Meaning(None, Readout.DICE), "d"),
    "read_boxes": Role(N_("Read out the open boxes"), Meaning(None, Readout.BOXES), "b"),
    "read_totals": Role(N_("Read out the totals"), Meaning(None, Readout.TOTALS), "t"),
    "read_screen": Role(N_("Read out the screen"), Meaning(None, Readout.SCREEN), "r"),
}
KEYS = {role.key: role.meaning for role in ROLES.values() if role.key} | {
    "page_up": Meaning(Action.PAGE_UP),
    "page_down": Meaning(Action.PAGE_DOWN),
    "backspace": Meaning(Action.ERASE),
}
GAMEPAD = {role.button: role.meaning for role in ROLES.values() if role.button}
# These keep their meaning, so that the menus can always be worked.
FIXED_KEYS = ("enter", "escape", "tab", "backspace", "arrow_up", "arrow_down", "arrow_left", "arrow_right")
REPEATING = (
    Action.UP,
    Action.DOWN,
    Action.LEFT,
    Action.RIGHT,
    Action.ERASE,
    Action.PAGE_UP,
    Action.PAGE_DOWN,
)


def with_own(usual: Mapping[str, Meaning], own: Mapping[str, str]) -> dict[str, Meaning]:
    """`own` gives roles a key or a button besides the usual one, which works until it is taken."""
    chosen = {name: ROLES[role].meaning for role, name in own.items() if role in ROLES}
    return {**usual, **{name: meaning for name, meaning in chosen.items() if name not in FIXED_KEYS}}
