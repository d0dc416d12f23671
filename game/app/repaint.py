"""Panda3D is not told when the window's picture has been wiped, so it is drawn again when that is likely."""

# After a window event: a restored window takes a moment to be ready for a frame.
_AFTER_AN_EVENT = (0.0, 0.1, 0.3, 0.6, 1.2)
# Without a compositor, a window in front leaves a hole when it moves.
_WHILE_BEHIND = 15.0
# Mesa draws the first frame after a resize into the old buffer, and may leave a band of the second unpainted.
FRAMES_AFTER_A_RESIZE = 3


class Repaint:
    def __init__(self) -> None:
        self._due = [0.0]
        self._frames_owed = 0

    def window_changed(self) -> None:
        self._due = list(_AFTER_AN_EVENT)

    def window_resized(self) -> None:
        self._frames_owed = FRAMES_AFTER_A_RESIZE

    def is_due(self, dt: float, in_front: bool) -> bool:
        waiting = [seconds - dt for seconds in self._due or ([] if in_front else [_WHILE_BEHIND])]
        self._due = [seconds for seconds in waiting if seconds > 0]
        owed, self._frames_owed = self._frames_owed, max(0, self._frames_owed - 1)
        return owed > 0 or len(self._due) < len(waiting)
