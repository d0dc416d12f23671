"""Which rooms there are. The menu needs only this, so nothing else of a room is checked or loaded."""

import tomllib
from pathlib import Path

from game.resources import resource

FOLDER = resource("models/rooms")


def room_names(folder: Path) -> dict[str, str]:
    """Id -> the name in English, in the order in which they are offered."""
    tables = {
        path.parent.name: tomllib.loads(path.read_text("utf-8-sig")) for path in folder.glob("*/room.toml")
    }
    return {key: tables[key]["name"] for key in sorted(tables, key=lambda key: (tables[key]["order"], key))}


ROOMS = room_names(FOLDER)
DEFAULT_ROOM = next(iter(ROOMS))
