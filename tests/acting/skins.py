"""How deep a rival's arms are inside things, measured on its model's own points."""

from functools import cache

import numpy as np

from game.cast import character
from game.resources import resource
from game.scene import plan
from game.scene.render.glb import Glb

_HEAD = ("head", "jaw", "nose", "cheek", "mouth", "lid", "lower_lid", "eye")
_TRUNK = ("spine", "chest", "shoulder")
_PAW = ("paw", "fingers", "thumb")
_LIMB = ("upper_arm", "elbow", "forearm", *_PAW)
_AROUND, _UP = 36, 19


def _cells(ways):
    around = np.round(np.arctan2(ways[:, 1], ways[:, 0]) / (2 * np.pi) * _AROUND).astype(int) % _AROUND
    up = np.arctan2(ways[:, 2], np.hypot(ways[:, 0], ways[:, 1]))
    return around * _UP + np.round((up / np.pi + 0.5) * (_UP - 1)).astype(int)


class Lump:
    """A part that can be seen whole from its middle, as its radius in each direction."""

    def __init__(self, points, middle):
        self._middle = np.array(middle)
        ways = points - middle
        radii = np.linalg.norm(ways, axis=1)
        around, up = np.meshgrid(
            np.arange(_AROUND) * 2 * np.pi / _AROUND, np.linspace(-np.pi / 2, np.pi / 2, _UP), indexing="ij"
        )
        rays = np.stack([np.cos(around) * np.cos(up), np.sin(around) * np.cos(up), np.sin(up)], -1)
        nearest = np.argpartition(-rays.reshape(-1, 3) @ (ways / radii[:, None]).T, 5, axis=1)[:, :5]
        self._radii = np.median(radii[nearest], axis=1)

    def depth(self, points):
        ways = points - self._middle
        return (self._radii[_cells(ways)] - np.linalg.norm(ways, axis=1)).max()


@cache
def _model(rival):
    """The points that each bone moves most, from that bone, and the head and the trunk."""
    file = Glb(resource(f"models/rivals/{character(rival).looks.model}-light.glb"))
    document = file.document
    skin = document["skins"][0]
    names = np.array([document["nodes"][joint]["name"] for joint in skin["joints"]])
    z_up = np.array([(1, 0, 0), (0, 0, 1), (0, -1, 0)])
    homes = dict(zip(names, -file.table(skin["inverseBindMatrices"])[:, 12:15] @ z_up, strict=True))
    # Whiskers, lashes and spectacles are no part of a head's bulk.
    tables = [
        part["attributes"]
        for mesh in document["meshes"]
        for part in mesh["primitives"]
        if not document["materials"][part["material"]]["name"].startswith(("matte", "metal"))
    ]
    points, joints, weights = (
        np.concatenate([file.table(table[name]) for table in tables])
        for name in ("POSITION", "JOINTS_0", "WEIGHTS_0")
    )
    points, first = np.unique(points @ z_up, axis=0, return_index=True)
    owners = names[joints[first, weights[first].argmax(axis=1)]]
    kinds = np.char.partition(owners, ".")[:, 0]
    limbs = {
        name: points[owners == name] - homes[name]
        for name in (f"{bone}.{side}" for side in "LR" for bone in _LIMB)
    }
    head = Lump(points[np.isin(kinds, _HEAD)] - homes["head"], (0, -0.5, 1.6))
    return limbs, head, Lump(points[np.isin(kinds, _TRUNK)] - homes["chest"], (0, 0, 0.5))


def _moved(points, node, space):
    matrix = np.array(node.get_mat(space))
    return points @ matrix[:3, :3] + matrix[3, :3]


def depths(rival, puppet):
    """By name. `elbow` is in the trunk, and `wedge` is how far an arm strays from its eighth of the table."""
    limbs, head, trunk = _model(rival)
    root, bones = puppet.root, puppet.bones
    placed = {name: _moved(points, bones[name], root) for name, points in limbs.items()}
    arms = np.concatenate(list(placed.values()))
    lower = np.concatenate([points for name, points in placed.items() if "upper" not in name])
    paws = np.concatenate([points for name, points in placed.items() if name.startswith(_PAW)])
    x, y, z = arms.T
    y = y + root.get_pos().length()
    left, right = (
        np.array([bones[f"{bone}.{side}"].get_pos(root) for bone in ("forearm", "paw", "fingers")])
        for side in "LR"
    )
    along = np.array([(0.5, 0.5, 0), (0.25, 0.75, 0), (0, 1, 0), (0, 0.5, 0.5), (0, 0, 1)])
    return {
        "head": head.depth(_moved(lower, root, bones["head"])),
        "trunk": trunk.depth(_moved(paws, root, bones["chest"])),
        "elbow": trunk.depth(np.array([bones[f"elbow.{side}"].get_pos(bones["chest"]) for side in "LR"])),
        "table": np.minimum(plan.TABLE_RADIUS - np.hypot(x, y), plan.TABLE_HEIGHT - z).max(),
        "tray": np.minimum(plan.TRAY_OUTER_INRADIUS - y, plan.RAIL_HEIGHT - z).max(),
        "other paw": 1.1 - np.linalg.norm((along @ left)[:, None] - along @ right, axis=-1).min(),
        "wedge": (np.abs(x) * np.cos(np.pi / 8) - y * np.sin(np.pi / 8)).max(),
    }
