"""The way from the table back to the practice page."""

from enum import IntEnum

from game.i18n import _
from game.ui.kit.page import Button
from game.ui.shell import Shell


class Tab(IntEnum):
    LESSONS = 0
    PUZZLES = 1
    DAILY = 2
    MISTAKES = 3


def back_to_practice(shell: Shell, tab: Tab) -> Button:
    def go() -> None:
        from game.ui.practice.page import PracticePage  # which leads to every sitting

        shell.show_title()
        shell.open(PracticePage(shell, tab))

    return Button("leave", _("Back to Practice"), go)
