"""The things that are handled, as poses. What draws them only reads these."""

from panda3d.core import Quat, Vec3

from game.physics import read_face, upright
from game.scene import plan
from game.scene.stage.motion import UNTURNED, Leg, Level, Path, Pose, Track, turned
from game.scene.stage.places import Place

_COLOUR_SECONDS = 0.16
_HOVER_SECONDS = 0.12
_CUP_ORIGIN = Pose(Vec3(0, 0, -plan.CUP_MIDDLE))
_CUP_MIDDLE = Pose(Vec3(0, 0, plan.CUP_MIDDLE))


class Piece:
    def __init__(self) -> None:
        self.pose = Pose(Vec3())
        self.track = Track()
        self.hover = Level(_HOVER_SECONDS)
        self._levels = [self.hover]

    def put(self, pose: Pose) -> None:
        self.track.stop()
        self.pose = pose

    def advance(self, dt: float) -> bool:
        moved = self.track.advance(dt)
        for level in self._levels:
            moved |= level.advance(dt)
        return moved


class CupPiece(Piece):
    """Its pose is that of its middle, about which a hand turns it."""

    @property
    def origin(self) -> Pose:
        """The middle of its inner floor, from which the model and the physics measure."""
        return _CUP_ORIGIN.out_of(self.pose)

    @staticmethod
    def middle_of(origin: Pose) -> Pose:
        return _CUP_MIDDLE.out_of(origin)

    # It is round, so from place to place it keeps its heading, and only its tilt is turned.

    def pose_at(self, place: Place) -> Pose:
        seen = self.pose.seen_from(place.frame)
        return Pose(seen.place, place.frame.turn * seen.turn)

    @staticmethod
    def on_table(pose: Pose, place: Place) -> Pose:
        return Pose(pose.place, place.frame.turn.conjugate() * pose.turn).out_of(place.frame)

    def along(self, path: Path, place: Place, seconds: float) -> Leg:
        def step(share: float) -> None:
            self.pose = self.on_table(path(share), place)

        return seconds, step


class DiePiece(Piece):
    def __init__(self) -> None:
        super().__init__()
        self.in_cup: Pose | None = None  # where it lies in the cup, while it is carried there
        self.bound_for: Pose | None = None  # its place in the row or on the rail
        self.held = Level(_COLOUR_SECONDS)
        self.lined_up = Level(0.25)
        self.advised = Level(_HOVER_SECONDS)
        self.leap, self.somersault = 0.0, UNTURNED  # a celebration's, on top of the pose
        self._levels += [self.held, self.lined_up, self.advised]

    @property
    def face(self) -> int | None:
        return read_face(self.pose.turn.get_hpr())

    def show(self, face: int) -> None:
        """A die must never be seen to tumble to the face that is scored, as after a skipped throw."""
        if self.face != face:
            self.pose = self.pose._replace(turn=Quat(*upright(face)))

    def along(self, path: Path, place: Place, seconds: float) -> Leg:
        def step(share: float) -> None:
            self.pose = path(share).out_of(place.frame)

        return seconds, step

    def squared(self, frame: Quat) -> Quat:
        """The turn nearest to its own that has the same face on top and is square to the frame."""
        flat = Quat(*upright(self.face or 1))
        turns = (flat * turned(heading) * frame for heading in range(0, 360, 90))
        return max(turns, key=lambda turn: abs(turn.dot(self.pose.turn)))
