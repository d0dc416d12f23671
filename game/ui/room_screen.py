"""A screen with no game under it."""

from game.engine import Rival
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style


class RoomScreen(Layer):
    """One rival sits in the room, as seat 0."""

    room: str | None = None  # in place of the one that the player has chosen
    greets = False  # whether the rival has a word for the player as it sits down

    @property
    def rival(self) -> Rival:
        raise NotImplementedError

    def view(self, style: Style) -> Rect:
        """The part of the window that the camera fits the rival into."""
        raise NotImplementedError

    def reload(self) -> None:
        """The pages over it have closed, and may have changed what is on disk."""
