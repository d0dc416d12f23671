"""What help calls the keys and buttons, as the player has set them."""

from game.i18n import N_, _
from game.store import Settings
from game.ui.bindings import GAMEPAD, KEYS, ROLES, with_own
from game.ui.kit.actions import Device

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_WAYS = {f"{kind}_{way}": way for kind in ("arrow", "dpad") for way in _ARROWS}
_NAMES = {
    "space": N_("Space"),
    "enter": N_("Enter"),
    "escape": "Esc",
    "back": "Select",
    "lshoulder": "LB",
    "rshoulder": "RB",
    **{name: ROLES[way].label for name, way in _WAYS.items()},
}


def shown_key(name: str) -> str:
    return _(_NAMES[name]) if name in _NAMES else name.removeprefix("face_").replace("_", " ").capitalize()


class KeyNames:
    """Of the gamepad, or else of the keyboard. A name is empty where nothing is left that does it."""

    def __init__(self, settings: Settings, device: Device) -> None:
        self.on_gamepad = device is Device.GAMEPAD
        self._own = settings.own_buttons if self.on_gamepad else settings.own_keys
        self._meanings = with_own(GAMEPAD if self.on_gamepad else KEYS, self._own)

    def of(self, role: str) -> str:
        return shown_key(self._key(role))

    def sign_of(self, role: str) -> str:
        """With an arrow for a direction."""
        key = self._key(role)
        return _ARROWS[_WAYS[key]] if key in _WAYS else shown_key(key)

    def of_dice(self, count: int) -> str:
        places = range(1, count + 1)
        names = [self.of(f"die_{place}") for place in places]
        if names == [str(place) for place in places]:
            return _("1 to {last}").format(last=count)
        return " ".join(name or "–" for name in names) if any(names) else ""

    def _key(self, role_id: str) -> str:
        """The player's own; else the usual one, unless it has been given to something else."""
        role = ROLES[role_id]
        keys = (self._own.get(role_id), role.button if self.on_gamepad else role.key)
        return next((key for key in keys if key and self._meanings.get(key) == role.meaning), "")
