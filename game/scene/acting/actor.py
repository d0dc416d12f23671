"""One rival's life, on top of the work that the stage gives its paws."""

import math
from collections.abc import Mapping
from typing import Any

from game.match.events import Event, GameOpened
from game.match.remarks import Remark
from game.scene.stage.motion import BodySpring
from game.scene.stage.puppet import Puppet
from game.scene.stage.situation import Situation

_SHARE_OF_GAZE = 0.4


class Actor:
    """Turns its head toward whatever is going on, or to whoever spoke last."""

    def __init__(self, puppet: Puppet, rival_id: str, seat: int, measures: Mapping[str, Any]) -> None:
        self._puppet, self._seat = puppet, seat
        self._heading, self._pitch = BodySpring(7.0), BodySpring(7.0)
        self._watching: int | None = None

    def hear(self, event: Event) -> None:
        if not isinstance(event, GameOpened):
            self._watching = None

    def say(self, remark: Remark) -> None:
        self._watching = remark.to if remark.seat == self._seat else remark.seat

    def update(self, dt: float, situation: Situation) -> bool:
        """Whether anything moved."""
        root, head = self._puppet.root, self._puppet.bones["head"]
        spot = situation.interest if self._watching is None else situation.heads[self._watching]
        way = root.get_relative_point(root.get_parent(), spot) - (0, 0, 8.5)
        moved = self._heading.follow(_SHARE_OF_GAZE * math.degrees(math.atan2(way.x, -way.y)), dt)
        moved |= self._pitch.follow(-0.2 * math.degrees(math.atan2(way.z, way.xy.length())) - 10, dt)
        head.set_hpr(self._heading.value, self._pitch.value, 0)
        return moved
