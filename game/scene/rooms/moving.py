"""The kinds of moving thing that a room may have."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import ColorBlendAttrib, GeomNode, NodePath, TransparencyAttrib

from game.scene.render import program
from game.scene.render.geometry import CORNERS, make_quads
from game.scene.rooms.declaration import Effect, Motion, MotionKind

# The shaders multiply colour by opacity themselves, so one quad can both cover and add light.
_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def effect_node(effect: Effect, seed: float) -> NodePath:
    places = np.add(CORNERS, (0, 1)) / (1, 2)
    points = np.insert(places * effect.size / (2, 1), 1, 0, axis=1)
    node = GeomNode(effect.kind)
    node.add_geom(make_quads({"vertex": points, "place": np.insert(places, 2, seed, axis=1)}))
    path = NodePath(node)
    path.set_pos_hpr(effect.at, (effect.turn, 0, 0))
    path.set_shader(program(f"room_effect {effect.kind.name}"))
    path.set_transparency(TransparencyAttrib.M_alpha)
    path.set_attrib(_PREMULTIPLIED)
    path.set_depth_write(False)
    return path


def pose(parts: Sequence[tuple[Motion, NodePath]], seconds: float) -> None:
    for motion, part in parts:
        rounds = seconds / motion.seconds
        phase = math.tau * rounds
        match motion.kind:
            case MotionKind.SWING:
                part.set_r(motion.degrees * math.sin(phase))
            case MotionKind.SPIN:
                part.set_h(-motion.degrees * rounds % 360)
            case MotionKind.BILLOW:
                # Sheared and not turned, so that the hem stays level. Waves out of step make gusts.
                lean = math.radians(motion.degrees)
                sideways = lean * (0.6 * math.sin(phase) + 0.4 * math.sin(1.7 * phase + 1))
                inwards = lean * (1 - math.cos(0.63 * phase))
                part.set_shear(0, sideways, inwards)
