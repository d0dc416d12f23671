"""Giving a profile a name and a picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine import MAX_NAME_LENGTH, UNNAMED, Person, Player
from game.i18n import _
from game.store.profiles import PICTURES, Profile, Profiles
from game.store.tallies import tallies
from game.text import BadInput, visible
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import Control
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.screens.spelling import Spelling
from game.ui.shell import Screen, Shell


class NamePage(Screen):
    """For the current profile unless another is given, or `new` is set."""

    def __init__(
        self,
        shell: Shell,
        profile: Profile | None = None,
        new: bool = False,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(shell)
        self._profile = None if new else profile or Profiles(shell.home).current
        named = self._profile and self._profile.person != UNNAMED
        self._name = widgets.TextField(self._profile.name if self._profile and named else "", MAX_NAME_LENGTH)
        self._picture = self._profile.picture if self._profile else ""
        self._done = done
        self.focus = "name"

    def title(self) -> str:
        return _("Name and picture") if self._profile else _("New profile")

    def buttons(self) -> list[Button]:
        return [Button("back", _("Cancel"), self.back), Button("save", _("Save"), self._save, True)]

    def body(self, column: Column) -> None:
        canvas, shell = column.canvas, self.shell
        self._name.draw(
            canvas, column.field(_("Name")), "name", lambda: shell.open(Spelling(shell, self._name))
        )
        column.y += 10
        person, choices = Person("", visible(self._name.text) or "?"), {"": _("First letter"), **PICTURES}
        cells = [cell for _row in range(2) for cell in column.take(96, 6).columns(5, 6)]
        for (picture, label), cell in zip(choices.items(), cells, strict=False):
            place = cell.centred(side := min(cell.w, cell.h), side)
            if picture == self._picture:
                canvas.outline(place, canvas.colors.accent, side, 4)
            avatar(canvas, place.inset(8), person, 0, picture)
            spoken = _("{picture}, chosen").format(picture=_(label)) if picture == self._picture else _(label)
            choose = partial(setattr, self, "_picture", picture)
            canvas.controls.append(Control(f"picture:{picture}", place, choose, radius=side, label=spoken))

    def _save(self) -> None:
        home, profile, typed = self.shell.home, self._profile, self._name.text
        profiles = Profiles(home)
        profiles.pin()
        try:
            if profile is None:
                profile = profiles.created(typed)
                profiles.choose(profile)
            elif visible(typed) or profile.person != UNNAMED:
                profile = profiles.renamed(profile, typed, tallies(home))
        except BadInput as error:
            self.shell.tell(_("That name won't do: {reason}.").format(reason=error))
            return
        profiles.keep(replace(profile, picture=self._picture))
        if self._profile:
            names = self.shell.settings.last_players
            self.shell.change_settings(
                last_players=tuple(profile.name if each == self._profile.name else each for each in names)
            )
        take_the_seat(self.shell)
        self.back()
        self._done()


def take_the_seat(shell: Shell) -> None:
    """Seats the current profile at the next table, in place of its first person."""
    current, names = Profiles(shell.home).current.name, list(shell.settings.last_players)
    people = [name for name in names if Player(name).level is None]
    if people and current not in people:
        names[names.index(people[0])] = current
        shell.change_settings(last_players=tuple(names))
