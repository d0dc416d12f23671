"""The things at each place, and the body of a rival with no model: `python -m tools.models.seat_things`."""

from dataclasses import replace

import numpy as np

from game.resources import resource
from game.scene import plan
from game.scene.stage import stand_in
from tools.models import glb, mesh
from tools.models.mesh import Mesh, Model, arc

_FINISHES = {
    "metal.brass": (0.85, 0.6, 0.22, 0.3),
    "matte.paper": (1.0, 0.92, 0.74, 0.9),
    "gloss.pencil": (1.0, 1.0, 1.0, 0.35),
    "matte.sand": (0.6, 0.05, 0.015, 1.0),
    "glass.bulbs": (0.9, 0.95, 1.0, 0.1),
    "cloth.coat": (0.1, 0.17, 0.3, 1.0),
    "cloth.mitten": (0.78, 0.7, 0.55, 1.0),
}


def _coloured(part: Mesh, *colour: float) -> Mesh:
    return replace(part, light=part.light * colour)


def _slab(half_x: float, half_y: float, corner: float, low: float, high: float, bevel: float) -> Mesh:
    outline = mesh.rounded_rectangle(half_x, half_y, corner, step=9)
    side = mesh.sweep(
        outline, [(-bevel, low), (0, low + bevel), *arc((-bevel, high - bevel), bevel, 0, 90, 2)]
    )
    return mesh.join([side, mesh.fan(outline[:, :2] - bevel * outline[:, 2:], high)])


def _grained(part: Mesh) -> Mesh:
    return replace(part, uvs=(part.positions[:, :2] + part.positions[:, 2:]) / (9, 3))


def rail(dice: int) -> Model:
    """A ledge on top of the tray's wall, with a socket of felt  for each die."""
    long, top = dice * plan.DIE_PITCH / 2 + plan.RAIL_END, plan.RAIL_HEIGHT
    middles = [((die - (dice - 1) / 2) * plan.DIE_PITCH, 0, 0) for die in range(dice)]

    def sockets(half: float, height: float) -> Mesh:
        return mesh.join(
            [
                mesh.fan(mesh.rounded_rectangle(half, half, half - 0.27, 9), height).placed(at)
                for at in middles
            ]
        )

    return {
        f"rail{dice}/gloss.wood": _grained(
            _slab(long, plan.RAIL_HALF_DEPTH, 0.35, top - 0.42, top - 0.02, 0.08)
        ),
        f"rail{dice}/cloth.felt": _grained(sockets(0.43, top)).dimmed(0.7),
    }


def pad() -> Model:
    wide, long, thick = plan.PAD_SIZE
    lines = [
        _coloured(_slab(wide / 2 - 0.2, 0.014, 0.01, thick, thick + 0.004, 0.001), 0.7, 0.75, 0.85).placed(
            (0, y, 0)
        )
        for y in np.linspace(-long / 2 + 0.35, long / 2 - 0.75, 5)
    ]
    binding = _coloured(_slab(wide / 2 + 0.03, 0.2, 0.05, 0, thick + 0.03, 0.02), 0.4, 0.06, 0.05)
    block = _slab(wide / 2, long / 2, 0.06, 0, thick, 0.015)
    return {"pad/matte.paper": mesh.join([block, *lines, binding.placed((0, long / 2 - 0.18, 0))])}


def pencil() -> Model:
    """Its point is at the origin, and it stands along z."""
    radius, end = plan.PENCIL_RADIUS, plan.PENCIL_LENGTH
    parts = (
        ([(0, 0), (0.3 * radius, 0.15)], (0.03, 0.03, 0.035)),
        ([(0.3 * radius, 0.15), (radius, 0.52)], (0.8, 0.58, 0.34)),
        ([(radius, 0.52), (radius, end - 0.45)], (0.04, 0.3, 0.75)),
        ([(radius, end - 0.45), (1.08 * radius, end - 0.44), (1.08 * radius, end - 0.22)], (0.6, 0.6, 0.55)),
        ([(radius, end - 0.22), (radius, end - 0.05), (0, end)], (0.85, 0.28, 0.28)),
    )
    return {
        "pencil/gloss.pencil": mesh.join([_coloured(mesh.lathe(line, 6), *colour) for line, colour in parts])
    }


def hourglass() -> Model:
    """About its waist. The sand above is a cone on its point, and the heap below stands on its own origin."""
    half, radius, sand = plan.HOURGLASS_HEIGHT / 2, plan.HOURGLASS_RADIUS, plan.SAND_HEIGHT
    bulb = [
        (0.07, 0.0),
        (0.16, 0.14),
        (0.5, 0.62),
        (0.7, 1.0),
        (0.72, 1.3),
        (0.55, half - plan.HOURGLASS_CAP),
    ]
    cap = mesh.lathe(
        [
            (0, 0),
            (radius - 0.08, 0),
            (radius, 0.08),
            (radius, 0.16),
            (radius - 0.12, plan.HOURGLASS_CAP),
            (0, plan.HOURGLASS_CAP),
        ],
        20,
    )
    post = mesh.lathe([(0.08, -half + 0.1), (0.05, -0.9), (0.09, 0), (0.05, 0.9), (0.08, half - 0.1)], 6)
    return {
        "hourglass/gloss.wood": _grained(
            mesh.join([cap.placed((0, 0, -half)), cap.placed((0, 0, half), pitch=180)])
        ),
        "hourglass/metal.brass": mesh.join(
            [post.placed((0.87, 0, 0)).placed(heading=n) for n in (0, 120, 240)]
        ),
        "hourglass/glass.bulbs": mesh.lathe([*((r, -z) for r, z in bulb[:0:-1]), *bulb], 16),
        "sand/matte.sand": mesh.lathe([(0, 0), (0.44, 0.62), (0.66, sand), (0, sand - 0.06)], 16),
        "heap/matte.sand": mesh.lathe(
            [(0.54, 0), (0.66, 0.25), (0.6, 0.45), (0.1, sand - 0.15), (0, sand - 0.12)], 16
        ),
        "stream/matte.sand": mesh.lathe([(0.025, -half + 0.2), (0.025, 0.05)], 5),
    }


def _capsule(length: float, start: float, end: float) -> Mesh:
    """Along -y from the origin, with those radii."""
    outline = np.vstack([arc((0, 0), start, -90, 0, 4), arc((0, length), end, 0, 90, 4)])
    return mesh.lathe(outline, 14).placed(pitch=90)


def _squashed(part: Mesh, *scale: float) -> Mesh:
    return mesh.make(part.positions * scale, part.uvs, part.triangles)


def plain_body() -> Model:
    """Rigid parts, each about the bone that it is named after."""
    belly = mesh.lathe([(0, -3), (3.2, -2.8), (4.0, -1), (4.0, 2), (3.7, 4.5), (2.5, 6), (0, 6.4)], 20)
    chest = mesh.lathe([(0, -2), (3.2, -1.4), (3.8, 0.5), (3.7, 2.6), (2.9, 3.9), (1.2, 4.5), (0, 4.5)], 20)
    collar = mesh.lathe(arc((1.2, 0.3), 0.55, -120, 150, 7), 16)
    radius = stand_in.MEDALLION_RADIUS
    rim = mesh.lathe([(0, -0.3), *arc((radius, 0), 0.3, -90, 180, 6)], 40).placed(
        (0, 0, radius - 0.9), pitch=90
    )
    face = mesh.from_above(mesh.fan(arc((0, 0), radius, 0, 360, 40), 0.1), radius, radius)
    return {
        "spine/cloth.coat": _squashed(belly, 1, 0.65, 1),
        "chest/cloth.coat": _squashed(chest, 1, 0.65, 1),
        "neck/cloth.mitten": collar,
        "head/metal.brass": rim,
        "head/matte.portrait": face.placed((0, 0, radius - 0.9), pitch=90),
        "upper_arm/cloth.coat": _capsule(stand_in.ARM_BONE, 1.2, 1.05),
        "forearm/cloth.coat": _capsule(stand_in.ARM_BONE - 0.4, 1.05, 0.85),
        "paw/cloth.mitten": _squashed(_capsule(1.2, 0.75, 0.9), 1, 1, 0.65),
        "fingers/cloth.mitten": _squashed(_capsule(0.4, 0.85, 0.75), 1, 1, 0.6),
        "thumb/cloth.mitten": _capsule(0.7, 0.4, 0.35),
    }


def main() -> None:
    folder = resource("models/pieces")
    glb.write(folder / "seat-things.glb", rail(5) | rail(6) | pad() | pencil() | hourglass(), _FINISHES)
    glb.write(folder / "stand-in.glb", plain_body(), _FINISHES)


if __name__ == "__main__":
    main()
