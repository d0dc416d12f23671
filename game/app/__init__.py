"""The window, and all the wiring."""

from typing import Any

from game.app.launch import run

__all__ = ["run", "self_check"]


def self_check() -> dict[str, Any]:
    from game.app.checks import check_everything

    return check_everything()
