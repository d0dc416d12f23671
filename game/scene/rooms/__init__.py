"""The rooms. Each is a folder in models/rooms, named after its id; docs/rooms.md has the format."""

from game.scene.rooms.catalogue import DEFAULT_ROOM, ROOMS
from game.scene.rooms.declaration import declaration
from game.scene.rooms.room import Room

__all__ = ["DEFAULT_ROOM", "ROOMS", "Room", "declaration"]
