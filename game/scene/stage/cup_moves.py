"""The paths of the cup's middle outside a recorded throw, in the frame of the place that handles it."""

import math

from panda3d.core import Vec3

from game.physics.layout import CUP_START
from game.scene import plan
from game.scene.stage.motion import UNTURNED, Path, Pose, between_turns, ease, rotated, through, turned
from game.scene.stage.places import Place

READY = Pose(Vec3(*CUP_START) + Vec3(0, 0, plan.CUP_MIDDLE))

# Between a person and a rival the cup is stood on the felt, and slides to the other's side of it.
ON_THE_FELT = Pose(Vec3(2.0, -2.5, plan.CUP_HALF_HEIGHT))
OVER_THE_FELT = ON_THE_FELT.moved(z=0.9)
LET_GO = 0.25  # the share of the push at which it is down, and on its way
TWIRLING = 0.5  # and at which it spins fastest, which hides the change to another set

# It scoops along a rival's row of dice, with its lip on the felt between these shares of the time.
SCOOP_OPENS, SCOOP_CLOSES = 0.42, 0.72
SCOOP_LINE = -plan.RIVAL_ROW
_CLEARS_THE_WALL = Vec3(plan.RIM_INRADIUS - 0.2, 0, plan.RAIL_HEIGHT)  # its side passes over this point
_LIP_HEIGHT = 0.06

_OVER_THE_RAIL = plan.RAIL_HEIGHT + plan.CUP_HALF_HEIGHT + 0.55
_OUTSIDE_THE_TRAY = plan.TRAY_OUTER_INRADIUS + 1.2


def standing(place: Place) -> Pose:
    return Pose(place.stand + Vec3(0, 0, plan.CUP_HALF_HEIGHT))


def carry(start: Pose, end: Pose) -> Path:
    """Upright through the air. It is drawn back before it is brought forward, if it has not far to go."""
    if (end.place - start.place).length() < 1:
        return through([(0, start), (0.6, Pose(end.place + Vec3(0.5, -0.7, 0.5), turned(0, 7, 9))), (1, end)])
    arriving = Pose(start.place + (end.place - start.place) * 1.04 + Vec3(0, 0, 0.1), end.turn)
    arriving.place.z = max(arriving.place.z, end.place.z)
    return through([(0, start), *_lift(start, 0.28), (0.82, arriving), (1, end)])


def scoop(start: Pose, end: Pose, first: float, last: float) -> Path:
    """Down to the felt, along it with its lip from the `first` x to the `last`, and up to `end`."""
    landing, stop = _lying(first), _lying(last)
    return through(
        [
            (0, start),
            *_lift(start, 0.14),
            (0.3, Pose(Vec3(landing.place.x + 0.9, 0.25 * start.place.y - 1.4, 5.0), turned(roll=-82))),
            (SCOOP_OPENS, landing),
            (SCOOP_OPENS + 0.1, _lying((first + last) / 2)),
            (SCOOP_CLOSES - 0.06, stop),
            (SCOOP_CLOSES, stop),
            (0.87, Pose(Vec3((stop.place.x + end.place.x) / 2, -2.1, 4.2), turned(roll=-30))),
            (1, end),
        ]
    )


def lip_of(cup: Pose) -> float:
    """How far to the left the low edge of its mouth is, while it scoops."""
    axis = cup.turn.get_up()
    return cup.place.x + plan.CUP_HALF_HEIGHT * axis.x - plan.CUP_OUTER_RADIUS * axis.z


def set_down(start: Pose, place: Place, speed: Vec3 | None = None) -> Path:
    """Over the wall and the rail, down onto the edge of its foot, and flat."""
    end = standing(place)
    if (end.place - start.place).length() < 0.05:
        return through([(0, start), (1, end)])
    above = Vec3(end.place.xy, _OVER_THE_RAIL)
    # The way lies to the right of the rail, where held dice may stand.
    wide = start.place + (above - start.place) * 0.55
    wide.x, wide.z = max(wide.x, min(5.4, start.place.x + 4)), _OVER_THE_RAIL + 0.75
    tipped = Pose(end.place + Vec3(0, 0, plan.CUP_OUTER_RADIUS * math.sin(math.radians(4))), turned(roll=4))
    return through(
        [
            (0, start),
            (0.3, Pose(wide, between_turns(start.turn, UNTURNED, 0.65))),
            (0.6, Pose(above, turned(roll=3))),
            (0.87, tipped),
            (1, end),
        ],
        speed,
    )


def push(start: Pose) -> Path:
    """Down onto the felt, and across it, ever slower. The frame is that of whoever gets it."""

    def pose_at(share: float) -> Pose:
        pose = start.towards(ON_THE_FELT, ease(max(share - 0.1, 0) / 0.9) ** 0.8)
        down = start.towards(ON_THE_FELT, ease(share / LET_GO))
        twirl = turned(360 * ease((share - LET_GO) / (2 * (TWIRLING - LET_GO))))
        return Pose(Vec3(pose.place.xy, down.place.z), twirl * down.turn)

    return pose_at


def tremble(end: Pose, seconds: float) -> Path:
    """Before a throw that matters: raised, rattled ever harder, and brought back to where it was."""

    def pose_at(share: float) -> Pose:
        vigour = math.sin(math.pi * share**1.7)
        phase = math.tau * 7.5 * seconds * share
        offset = Vec3(0.5 + 0.1 * math.sin(1.3 * phase), -0.2, 0.9 + 0.2 * math.sin(phase)) * vigour
        return Pose(end.place + offset, end.turn * turned(roll=5 * vigour * math.cos(phase)))

    return pose_at


def _lying(lip: float) -> Pose:
    """Mouth down, and no steeper than its foot needs to clear the wall."""
    slope = math.atan2(_CLEARS_THE_WALL.z, _CLEARS_THE_WALL.x - lip)
    from_lip = Vec3(plan.CUP_OUTER_RADIUS, 0, -plan.CUP_HALF_HEIGHT)
    turn = turned(roll=-90 - math.degrees(slope))
    return Pose(Vec3(lip, SCOOP_LINE, _LIP_HEIGHT) + rotated(from_lip, turn), turn)


def _lift(start: Pose, share: float) -> list[tuple[float, Pose]]:
    """A cup beside the tray goes straight up first, tipped away from its owner's chin."""
    if start.place.xy.length() < _OUTSIDE_THE_TRAY:
        return []
    return [(share, Pose(Vec3(start.place.xy * 0.93, _OVER_THE_RAIL), turned(pitch=-13)))]
