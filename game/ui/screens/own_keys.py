"""Where a player sets keys and gamepad buttons."""

from functools import partial

from game.i18n import _
from game.ui.bindings import FIXED_KEYS, GAMEPAD, KEYS, ROLES, with_own
from game.ui.key_names import shown_key
from game.ui.kit import widgets
from game.ui.kit.actions import Device
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.shell import Screen, Shell

_DEVICES = (Device.KEYS, Device.GAMEPAD)


class OwnKeys(Screen):
    fills_height = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._listening: str | None = None  # the role that gets the next press

    def title(self) -> str:
        return _("Keys and buttons")

    def tab_labels(self) -> list[str]:
        return [_("Keyboard"), _("Gamepad")]

    def show_tab(self, tab: int) -> None:
        super().show_tab(tab)
        self._listening = None

    def buttons(self) -> list[Button]:
        reset = partial(self._keep, {}) if self._own else None
        return [Button("reset", _("Use the usual ones"), reset), *super().buttons()]

    @property
    def _own(self) -> dict[str, str]:
        return self.shell.settings.own_buttons if self.tab else self.shell.settings.own_keys

    def _keep(self, own: dict[str, str]) -> None:
        self._listening = None
        self.shell.change_settings(**{"own_buttons" if self.tab else "own_keys": own})

    def body(self, column: Column) -> None:
        meanings = with_own(GAMEPAD if self.tab else KEYS, self._own)
        for role_id, role in ROLES.items():
            names = ", ".join(
                shown_key(name) for name, meaning in meanings.items() if meaning == role.meaning
            )
            listening = role_id == self._listening
            label = _("Press it now, or Esc") if listening else names or _("None")
            listen = partial(setattr, self, "_listening", role_id)
            widgets.button(
                column.canvas, column.field(role.name), f"role:{role_id}", label, listen, listening
            )

    def take_button(self, name: str, device: Device) -> bool:
        role, self._listening = self._listening, None
        if role is None:
            return False
        if name in FIXED_KEYS and name != "escape":
            self.shell.tell(
                _("{key} keeps its meaning, so that the menus always work.").format(key=shown_key(name))
            )
        elif device is _DEVICES[self.tab] and name != "escape":
            self._keep({other: key for other, key in self._own.items() if key != name} | {role: name})
        return True
