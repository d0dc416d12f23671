"""The settings, which take effect and are saved as they are changed."""

from collections.abc import Sequence
from functools import partial

from game.i18n import LANGUAGES, _
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.play.layout import WIDEST
from game.ui.screens.own_keys import OwnKeys
from game.ui.shell import Screen, Shell


class SettingsPage(Screen):
    width = 520.0
    least_body = 328.0
    shades_table = False  # a new room is seen as it is chosen

    def __init__(self, shell: Shell, side: float) -> None:
        """It keeps to that side of the window, clear of the table."""
        super().__init__(shell)
        self._side = side

    def area(self, canvas: Canvas) -> Rect:
        whole, width = canvas.bounds, min(canvas.bounds.w, self.width * canvas.style.text_scale + 32)
        used = whole.centred(min(whole.w, WIDEST), whole.h)
        return (
            whole if canvas.style.tall else used._replace(x=used.x + (used.w - width) * self._side, w=width)
        )

    def title(self) -> str:
        return _("Settings")

    def tab_labels(self) -> list[str]:
        return [_("Game"), _("Picture"), _("Sound"), _("Access")]

    def body(self, column: Column) -> None:
        (self._game, self._picture, self._sound, self._access)[self.tab](column)

    def _game(self, column: Column) -> None:
        speeds = [("relaxed", _("Relaxed")), ("normal", _("Normal")), ("fast", _("Fast"))]
        self._stepper(column, _("Speed"), "speed", speeds)
        self._toggle(column, _("Line the dice up in order"), "sort_dice")
        self._toggle(column, _("Ask before every write"), "confirm_writes")
        self._toggle(column, _("Warn before a costly move"), "warn_mistakes")
        self._toggle(column, _("Show the chance to win"), "win_meter")
        self._toggle(column, _("Rivals talk"), "banter")
        forget = (lambda: self.shell.change_settings(tips_seen=())) if self.shell.settings.tips_seen else None
        widgets.button(
            column.canvas, column.field(_("Tips for a first game")), "tips", _("Show again"), forget, size=17
        )

    def _picture(self, column: Column) -> None:
        shell = self.shell
        self._stepper(column, _("Room"), "theme", [(key, _(name)) for key, name in shell.rooms.items()])
        if shell.table_room:
            words = _("This table of the Tour has its own room. The one chosen here is for free play.")
            column.words(words, quiet=True, size=15)
        qualities = [
            ("auto", _("Automatic")),
            ("low", _("Low")),
            ("medium", _("Medium")),
            ("high", _("High, for a graphics card")),
        ]
        self._stepper(column, _("Picture quality"), "quality", qualities)
        self._toggle(column, _("Full screen"), "fullscreen")

    def _sound(self, column: Column) -> None:
        for label, setting in (
            (_("Volume"), "volume"),
            (_("Music"), "music_volume"),
            (_("Background"), "background_volume"),
            (_("Effects"), "effects_volume"),
            (_("Voices"), "voice_volume"),
        ):
            share = getattr(self.shell.settings, setting)
            widgets.slider(column.canvas, column.field(label), setting, share, partial(self._change, setting))
        self._toggle(column, _("Mute"), "muted")

    def _access(self, column: Column) -> None:
        self._stepper(column, _("Language"), "language", [("system", _("As the system")), *LANGUAGES.items()])
        self._toggle(column, _("Larger text"), "large_text")
        self._toggle(column, _("High contrast"), "high_contrast")
        self._toggle(column, _("Reduced motion"), "reduced_motion")
        self._toggle(column, _("Speech"), "speak")
        place, open_page = column.field(_("Keys and buttons")), lambda: self.shell.open(OwnKeys(self.shell))
        widgets.button(column.canvas, place, "own_keys", _("Change") + "…", open_page, size=17)
        column.y += 8
        column.words(_("The Swedish and German translations are machine-made."), quiet=True, size=15)

    def _toggle(self, column: Column, label: str, setting: str) -> None:
        on = getattr(self.shell.settings, setting)
        widgets.toggle(
            column.canvas, column.field(label), setting, on, lambda new: self._change(setting, new)
        )

    def _stepper(self, column: Column, label: str, setting: str, options: Sequence[tuple[str, str]]) -> None:
        value = getattr(self.shell.settings, setting)
        widgets.stepper(
            column.canvas,
            column.field(label),
            setting,
            options,
            value,
            lambda new: self._change(setting, new),
        )

    def _change(self, setting: str, value: object) -> None:
        self.shell.change_settings(**{setting: value})
