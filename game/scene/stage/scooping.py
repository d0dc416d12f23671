"""How dice get into the cup. It runs along the felt from the right, and takes in each die that it meets.

A rival's other paw sweeps its row to the cup, or brings what stands on its rail. The player's dice come by
themselves, as they do to the rail. Poses here are in the frame of a place.
"""

import math
from collections.abc import Mapping
from functools import partial

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage import cup_moves, grips
from game.scene.stage.cup_moves import SCOOP_CLOSES, SCOOP_LINE, SCOOP_OPENS
from game.scene.stage.dice_moves import is_on_rail, lying, send
from game.scene.stage.handful import Handful
from game.scene.stage.hands import Hands
from game.scene.stage.motion import Leg, Pose, Route, pause, through, within
from game.scene.stage.pieces import CupPiece, DiePiece
from game.scene.stage.places import Place

_USUAL_LANDING, _USUAL_STOP = 1.0, -0.2  # where the cup's lip meets the felt, and how far it runs
_PAW_STOPS_SHORT = 1.25
_FALLS_IN = 0.24  # the share of the scoop that a die takes from the lip to the bottom
_SHARES = [SCOOP_OPENS + (SCOOP_CLOSES - SCOOP_OPENS) * step / 15 for step in range(16)]
_TOSSED = SCOOP_CLOSES - 0.1  # when a handful from the rail is let go
_TO_THE_RAIL = 0.5  # of the time until then, for the paw to get there


class Scoop:
    def __init__(self, cup: CupPiece, place: Place, targets: Mapping[DiePiece, Pose], end: Pose) -> None:
        """`targets` are the dice's places in the cup, and `end` is where the cup is brought."""
        self._cup, self._place, self._targets = cup, place, targets
        outside = sorted((die for die in targets if not die.in_cup), key=lambda die: self._seen(die).place.x)
        self._railed = {
            die: pose for die in outside if is_on_rail(pose := self._seen(die)) and not place.near
        }
        self._row = {die: self._seen(die) for die in outside if die not in self._railed}
        if place.near:
            self._row = _queue(self._row, place.row_size)
        row = self._row.values()
        landing = max([_USUAL_LANDING, *(pose.place.x + pose.size / 2 + 0.1 for pose in row)])
        self._stop = min([_USUAL_STOP, *(pose.place.x for pose in row if self._railed or place.near)])
        self._behind = min([self._stop - _PAW_STOPS_SHORT, *(pose.place.x - pose.size / 2 for pose in row)])
        start = cup.pose_at(place)
        self.cup_path = (
            cup_moves.scoop(start, end, landing, self._stop) if outside else cup_moves.carry(start, end)
        )

    def begin(self, hands: Hands | None, wait: float, seconds: float) -> None:
        """The cup sets out along its path after the wait, and takes so many seconds."""
        place, down = self._place, wait + SCOOP_OPENS * seconds
        queueing = send(self._row, place, down) if place.near else {}
        if place.near:
            self._row = {
                die: lying(die, spot, place.frame).seen_from(place.frame) for die, spot in self._row.items()
            }

        def from_row(die: DiePiece) -> Route:
            meets = next((share for share in _SHARES if self._at_the_lip(die, share)), SCOOP_CLOSES)
            yield queueing.get(die, pause(down))
            yield die.along(
                lambda share: self._swept(die, SCOOP_OPENS + (meets - SCOOP_OPENS) * share),
                place,
                (meets - SCOOP_OPENS) * seconds,
            )
            yield self._fall_in(die, meets, _FALLS_IN * seconds)

        for die, target in self._targets.items():
            die.bound_for, die.lined_up.target = None, 0
            die.held.target = die.held.target and die in self._railed  # until the paw takes it
            if die.in_cup:
                die.track.play([(wait + seconds, partial(_settle, die, die.in_cup, target))])
            elif die in self._row:
                die.track.play(from_row(die))
        if hands and self._railed:
            self._fetch_from_rail(hands, wait + _TOSSED * seconds, _FALLS_IN * seconds)
        elif hands and self._row:
            hands.handle_dice(
                hands.follow(
                    lambda share: grips.behind_dice(Vec3(self._paw(share), SCOOP_LINE, 0), place.crowded),
                    down,
                    (SCOOP_CLOSES - SCOOP_OPENS) * seconds,
                )
            )

    def _fetch_from_rail(self, hands: Hands, seconds: float, falling: float) -> None:
        place, handful = self._place, Handful(list(self._railed), 1.0)
        middle = sum((pose.place for pose in self._railed.values()), Vec3()) / len(self._railed)
        start = Pose(Vec3(middle.xy, plan.RAIL_HEIGHT), place.rail.turn)
        mouth = Vec3(self._stop - 0.45 - handful.half_length, SCOOP_LINE - 0.15, plan.RAIL_HEIGHT - 0.2)
        # It comes forward off the rail before it closes, since held dice may stand among these.
        off = start.moved(*place.rail.turn.get_forward() * 1.3).moved(z=0.2)
        foot = through([(0, start), (0.45, off), (1, Pose(mouth))])
        reach, carry = _TO_THE_RAIL * seconds, (1 - _TO_THE_RAIL) * seconds

        def route(die: DiePiece) -> Route:
            loose = self._railed[die].seen_from(start)
            yield pause(reach)
            die.held.target = 0
            yield die.along(
                lambda share: handful.pose_of(die, loose, foot(share), (share - 0.15) / 0.6), place, carry
            )
            yield self._fall_in(die, _TOSSED, falling)

        for die in self._railed:
            die.track.play(route(die))
        hands.handle_dice(
            hands.follow(lambda share: grips.over_dice(foot(share).moved(z=1.1).place), reach, carry),
            hands.open_paw(0.5 * falling),
        )

    def _paw(self, share: float) -> float:
        """How far it has pushed, at that share of the cup's run."""
        pushed = 0.0 if self._railed or self._place.near else within(0, 1, share)
        return self._behind + (self._stop - _PAW_STOPS_SHORT - self._behind) * pushed

    def _swept(self, die: DiePiece, share: float) -> Pose:
        """It stays where it is until the paw, or a die that the paw pushes, comes to it."""
        start, paw = self._row[die], self._paw((share - SCOOP_OPENS) / (SCOOP_CLOSES - SCOOP_OPENS))
        before = sum(
            other.place.x < start.place.x and abs(other.place.y - start.place.y) < 0.5
            for other in self._row.values()
        )
        return start.moved(x=max(paw + (before + 0.5) * start.size - start.place.x, 0))

    def _at_the_lip(self, die: DiePiece, share: float) -> bool:
        pose = self._swept(die, share)
        return pose.place.x + 0.3 * pose.size > cup_moves.lip_of(self.cup_path(share))

    def _fall_in(self, die: DiePiece, share: float, seconds: float) -> Leg:
        start = die.pose.seen_from(self._cup.on_table(self.cup_path(share), self._place))
        return seconds, partial(_settle, die, start, self._targets[die])

    def _seen(self, die: DiePiece) -> Pose:
        return die.pose.seen_from(self._place.frame)


def _queue(dice: Mapping[DiePiece, Pose], size: float) -> dict[DiePiece, Pose]:
    """Spots before the cup's mouth, for dice in their order from the left. Many go two abreast."""
    abreast, size = (1, size) if len(dice) <= 3 else (2, 1.2)
    queue, pitch, spots = list(dice)[::-1], 1.04 * size, {}
    front = min((math.ceil(len(dice) / abreast) - 1) * pitch / 2, _USUAL_LANDING)
    for rank, first in enumerate(range(0, len(queue), abreast)):
        pair = sorted(queue[first : first + abreast], key=lambda die: dice[die].place.y)
        for file, die in enumerate(pair):
            across = (file - (len(pair) - 1) / 2) * pitch
            spots[die] = Pose(Vec3(front - rank * pitch, SCOOP_LINE + across, size / 2), size=size)
    return spots


def _settle(die: DiePiece, start: Pose, end: Pose, share: float) -> None:
    die.in_cup = start.towards(end, share * (2 - share))
