"""How far the things on the table are from one another. Below 0, one is inside the other."""

import math
from itertools import combinations

import numpy as np
from panda3d.core import Mat4, Vec3

from game.physics.layout import CUP_RADIUS, TRAY_WALL_HEIGHT
from game.scene import plan
from game.scene.stage.picking import corners_of_die, outline_of_cup

ARM, HEAD, NOSE, CHEST = 0.95, 3.2, 0.4, 2.4  # radii, without the fur
_TRUNK = 3.6  # its half width
_ROUNDED = 0.88  # a die's corners are cut


def from_cup(cup, point):
    seen = cup.turn.conjugate().xform(point - cup.place)
    return _outside(seen.xy.length() - plan.CUP_OUTER_RADIUS, abs(seen.z) - plan.CUP_HALF_HEIGHT)


def from_cups_wall(cup, die):
    """The die counts as a ball."""
    seen = cup.turn.conjugate().xform(die.place - cup.place)
    across = max(seen.xy.length() - plan.CUP_OUTER_RADIUS, CUP_RADIUS - seen.xy.length())
    return _outside(across, abs(seen.z) - plan.CUP_HALF_HEIGHT) - die.size / 2


def from_die(die, point):
    seen = die.turn.conjugate().xform(point - die.place)
    return _outside(*(abs(part) - die.size / 2 for part in seen))


def from_furniture(point):
    """The felt, the tray's wall and the table."""
    x, y = abs(point.x), abs(point.y)
    reach = max(x, y, (x + y) / math.sqrt(2))
    inner = plan.RIM_INRADIUS + 0.2 * max(1 - point.z / TRAY_WALL_HEIGHT, 0)
    wall = _outside(max(inner - reach, reach - plan.TRAY_OUTER_INRADIUS), point.z - TRAY_WALL_HEIGHT)
    felt = _outside(reach - plan.TRAY_OUTER_INRADIUS, point.z)
    return min(wall, felt, _outside(math.hypot(x, y) - plan.TABLE_RADIUS, point.z - plan.TABLE_HEIGHT))


def _outside(*gaps):
    return math.hypot(*(max(gap, 0) for gap in gaps)) + min(max(gaps), 0)


def balls_of(puppet, space):
    """The body as named balls."""

    def at(bone, offset=(0, 0, 0)):
        return Vec3(space.get_relative_point(puppet.bones[bone], offset))

    balls = [("head", at("head", (0, 0, 2.5)), HEAD), ("chest", at("chest", (0, 0, 1.5)), CHEST)]
    if "nose" in puppet.bones:
        balls.append(("head", at("nose"), NOSE))
    for side in "LR":
        shoulder, elbow, wrist, knuckles = (
            at(f"{bone}.{side}") for bone in ("upper_arm", "forearm", "paw", "fingers")
        )
        for start, end in ((shoulder, elbow), (elbow, wrist)):
            balls += [(f"arm {side}", start + (end - start) * share, ARM) for share in (0.3, 0.6)]
        balls += [(f"arm {side}", elbow, ARM), (f"paw {side}", wrist, 0.6), (f"paw {side}", knuckles, 0.45)]
    return balls


def trunk_from_cup(puppet, cup):
    """By the model's own vertices. The arms are left out, since one of them holds the cup."""
    geoms = [surface.node().get_geom(0) for surface in puppet.root.find("**/skin").children]
    rows = np.vstack(
        [np.frombuffer(geom.get_vertex_data().get_array(0), "f").reshape(-1, 22) for geom in geoms]
    )
    rows = rows[abs(rows[:, 0]) < _TRUNK]
    bones = []
    for transform in geoms[0].get_vertex_data().get_transform_table().transforms:
        transform.get_matrix(matrix := Mat4())
        bones.append(matrix * puppet.root.get_mat())
    poses = (np.array(bones)[rows[:, -8:-4].astype(int)] * rows[:, -4:, None, None]).sum(axis=1)
    points = np.einsum("vi,vij->vj", np.insert(rows[:, :3], 3, 1, axis=1), poses)[:, :3] - cup.place
    along = points @ cup.turn.get_up()
    across = np.linalg.norm(points - np.outer(along, cup.turn.get_up()), axis=1)
    return np.maximum(across - plan.CUP_OUTER_RADIUS, abs(along) - plan.CUP_HALF_HEIGHT).min()


def gaps(tabletop, puppets, space, thrown):
    """Pairs of a name and a gap. `thrown` are the dice that the physics is moving."""
    cup = tabletop.cup.pose
    rim = outline_of_cup(cup)
    sides = [
        a + (b - a) * share for a, b in zip(rim[::2], rim[1::2], strict=True) for share in (0, 0.3, 0.7, 1)
    ]
    yield "cup, furniture", min(map(from_furniture, sides))
    lying = [die for die in tabletop.dice if die not in thrown and not die.in_cup]
    held = [die.pose for die in lying if die.held.target]
    corners = {die: corners_of_die(die.pose._replace(size=die.pose.size * _ROUNDED)) for die in lying}
    for die in lying:
        yield "die, furniture", min(map(from_furniture, corners[die]))
    for die in tabletop.dice:
        if die not in thrown:
            yield "die, cup", from_cups_wall(cup, die.pose)
    for one, other in combinations(lying, 2):
        if from_cup(cup, one.pose.place) > 0 and (one.pose.place - other.pose.place).length() < 2.5:
            yield (
                "die, die",
                min(from_die(one.pose, corner) for corner in [*corners[other], other.pose.place]),
            )
    # Only whoever has the cup, and those beside them, can be in anything's way.
    seat = tabletop.holder.seat.place
    bodies = [balls_of(puppet, space) for puppet in puppets if (puppet.root.get_pos() - seat).length() < 13]
    for balls in bodies:
        for name, middle, radius in balls:
            yield f"{name}, cup", from_cup(cup, middle) - radius
            if name not in ("chest", "head"):
                yield f"{name}, furniture", from_furniture(middle) - radius
                yield f"{name}, held die", min((from_die(die, middle) for die in held), default=9) - radius
            if name.startswith(("arm", "paw")):
                yield f"{name}, own head", (middle - balls[0][1]).length() - radius - HEAD
    for one, other in combinations(bodies, 2):
        if (one[0][1] - other[0][1]).length() < 16:
            yield "rival, rival", min((a - b).length() - r - s for _, a, r in one for _, b, s in other)
