"""The Bullet world of one throw: tray, cup and dice."""

import math
from collections.abc import Sequence
from functools import cache

from panda3d.bullet import (
    BulletBoxShape,
    BulletConvexHullShape,
    BulletPlaneShape,
    BulletRigidBodyNode,
    BulletShape,
    BulletWorld,
)
from panda3d.core import BitMask32, ConfigVariableBool, Point3, Quat, TransformState, Vec3

from game.physics import layout
from game.physics.poses import Poses

STEP = 1 / 180
GRAVITY = 160.0

# Friction and restitution. Bullet multiplies those of the two bodies that touch, so dice grip the felt
# and tumble, but slide off each other and seldom end cocked.
_SURFACES = {
    "die": (0.12, 0.78),
    "felt": (5.0, 0.52),
    "wood": (0.0, 1.12),
    "cup": (2.0, 0.35),
    "fence": (0.0, 0.15),
    "ceiling": (0.0, 0.2),
}
# A die sinks a little into what it hits, so the cup that holds it is narrower than the one that is seen.
_CUP_RADIUS = layout.CUP_RADIUS - 0.16
_CUP_WALL = 0.5
_CUP_STAVES = 10
_TRAY_WALL = 3.0
# Bodies collide when they share a bit: dice with everything, the cup never with the tray.
_CUP_BIT, _TRAY_BIT = 1, 2
_STEPS_BETWEEN_SWEEPS = 360
_UNSCALED = Vec3(1, 1, 1)

Part = tuple[BulletShape, TransformState]


class World:
    """Never reused: only a fresh world repeats a throw bit for bit."""

    def __init__(self, start: Poses) -> None:
        # Without this, pushing two bodies apart also gives them speed.
        ConfigVariableBool("bullet-split-impulse").set_value(True)
        self.bullet = BulletWorld()
        self.bullet.set_gravity(Vec3(0, 0, -GRAVITY))
        self.steps = 0
        self.has_cup = True

        self._cup = _body("cup", _CUP_BIT, [*_cup_parts(), _lid()])
        # Placed first: once kinematic, it would fly there from the origin in the first step.
        self._cup.set_transform(_transform(start[0].tolist()))
        self._cup.set_kinematic(True)
        self.bullet.attach(self._cup)

        self.dice = [_die(index, pose) for index, pose in enumerate(start[1:].tolist())]
        for die in self.dice:
            self.bullet.attach(die)

    def open_cup(self) -> None:
        """Takes off the unseen lid, and adds the tray, which no die could reach until now."""
        self._cup.remove_shape(_lid()[0])
        for material, (shape, place) in _tray_parts():
            body = _body(material, _TRAY_BIT, [(shape, TransformState.make_identity())])
            body.set_transform(place)
            self.bullet.attach(body)

    def remove_cup(self) -> None:
        """For when it is out of the dice's reach, and would only cost time."""
        self.bullet.remove(self._cup)
        self.has_cup = False

    def move_cup(self, pose: Sequence[float]) -> None:
        self._cup.set_transform(_transform(pose))

    def step(self) -> None:
        self.bullet.do_physics(STEP, 0)
        self.steps += 1
        if self.steps % _STEPS_BETWEEN_SWEEPS == 1:
            _free_old_transforms()

    def in_cup(self, dice: Sequence[BulletRigidBodyNode]) -> list[BulletRigidBodyNode]:
        """Those of these dice whose centres are inside the cup or on its lip."""
        cup = self._cup.get_transform()
        floor, axis = cup.get_pos(), cup.get_quat().get_up()
        inside = []
        for die in dice:
            offset = die.get_transform().get_pos() - floor
            along = offset.dot(axis)
            if 0 < along < layout.CUP_DEPTH + 0.2 and offset.cross(axis).length() < layout.CUP_RADIUS:
                inside.append(die)
        return inside

    def dice_poses(self) -> list[float]:
        """Seven numbers for each die's body, in one flat list."""
        numbers: list[float] = []
        for die in self.dice:
            place = die.get_transform()
            at, turn = place.get_pos(), place.get_quat()
            numbers += (at[0], at[1], at[2], turn[0], turn[1], turn[2], turn[3])
        return numbers


def _free_old_transforms() -> None:
    """Panda3D keeps every transform until asked, and one call may stop after freeing a single one."""
    while TransformState.garbage_collect():
        pass


def _transform(pose: Sequence[float]) -> TransformState:
    x, y, z, w, i, j, k = pose
    return TransformState.make_pos_quat_scale(Vec3(x, y, z), Quat(w, i, j, k), _UNSCALED)


def _body(material: str, bits: int, parts: Sequence[Part]) -> BulletRigidBodyNode:
    body = BulletRigidBodyNode(material)
    for shape, place in parts:
        body.add_shape(shape, place)
    body.friction, body.restitution = _SURFACES[material]
    body.set_into_collide_mask(BitMask32(bits))
    return body


def _die(index: int, pose: Sequence[float]) -> BulletRigidBodyNode:
    die = _body("die", _CUP_BIT | _TRAY_BIT, [(_die_shape(), TransformState.make_identity())])
    die.name = f"die {index}"
    die.set_mass(1.0)
    die.set_inertia(Vec3(layout.DIE_EDGE**2 / 6))  # Bullet's own estimate for a hull is far too high
    die.set_linear_damping(0.02)
    die.set_angular_damping(0.05)
    die.set_deactivation_enabled(False)
    die.set_transform(_transform(pose))
    return die


@cache
def _die_shape() -> BulletShape:
    """A small cube with a margin around it, which rounds its edges."""
    half = layout.DIE_EDGE / 2 - layout.DIE_ROUNDING
    shape = BulletConvexHullShape()
    shape.set_margin(layout.DIE_ROUNDING)
    for x in (-half, half):
        for y in (-half, half):
            for z in (-half, half):
                shape.add_point(Point3(x, y, z))
    return shape


def _slab(half_width: float, half_height: float, centre_z: float) -> Part:
    shape = BulletBoxShape(Vec3(half_width, half_width, half_height))
    return shape, TransformState.make_pos(Vec3(0, 0, centre_z))


def _ring(
    sides: int, inradius: float, thickness: float, bottom: float, top: float, lean: float = 0.0
) -> list[Part]:
    """Boxes around the z axis. Their inner faces stand `inradius` out at `bottom`, and lean inward."""
    half_width = (inradius + thickness / 2) * math.tan(math.pi / sides)
    half_height = (top - bottom) / 2 / math.cos(math.radians(lean))
    foot = TransformState.make_pos_hpr(Vec3(0, inradius, bottom), Vec3(0, lean, 0))
    place = foot.compose(TransformState.make_pos(Vec3(0, thickness / 2, half_height)))
    shape = BulletBoxShape(Vec3(half_width, thickness / 2, half_height))
    turns = [TransformState.make_hpr(Vec3(360 * side / sides, 0, 0)) for side in range(sides)]
    return [(shape, turn.compose(place)) for turn in turns]


@cache
def _cup_parts() -> list[Part]:
    staves = _ring(_CUP_STAVES, _CUP_RADIUS, _CUP_WALL, -_CUP_WALL, layout.CUP_DEPTH)
    return [*staves, _slab(layout.CUP_RADIUS, _CUP_WALL / 2, -_CUP_WALL / 2)]


@cache
def _lid() -> Part:
    return _slab(layout.CUP_RADIUS, _CUP_WALL, layout.CUP_DEPTH + _CUP_WALL - 0.1)


@cache
def _tray_parts() -> list[tuple[str, Part]]:
    sides, rim, lean = layout.TRAY_SIDES, layout.TRAY_WALL_HEIGHT, layout.TRAY_WALL_LEAN_DEGREES
    rim_inradius = layout.TRAY_INRADIUS - rim * math.tan(math.radians(lean))
    felt = BulletPlaneShape(Vec3(0, 0, 1), 0), TransformState.make_identity()
    walls = _ring(sides, layout.TRAY_INRADIUS, _TRAY_WALL, 0.0, rim, lean)
    # The fence and the ceiling are unseen. Throws are tuned so that a loose die seldom meets them.
    fence = _ring(sides, rim_inradius, _TRAY_WALL, rim, layout.THROW_CEILING + 1)
    ceiling = _slab(layout.TRAY_INRADIUS + 1, 1.0, layout.THROW_CEILING + 0.8)
    upright = [("wood", part) for part in walls] + [("fence", part) for part in fence]
    return [("felt", felt), ("ceiling", ceiling), *upright]
