"""What else is on the table: a candle, tea, a book, a pencil and some coins."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from game.physics.layout import TRAY_INRADIUS
from game.scene.plan import CANDLE
from tools.models import mesh, paint
from tools.models.mesh import Array, Mesh, Model, arc, lathe
from tools.models.paint import inside
from tools.models.textures import hide

_BOOK = (2.9, 4.1)
_BOOK_THICKNESS = 1.25
_COIN_RADIUS, _COIN_THICKNESS = 0.72, 0.14
_GILT_AT = 0.5  # the v of the line in the trim texture


def props() -> Model:
    edge = TRAY_INRADIUS
    placed = [
        (_candle(), (*CANDLE[:2], 0), -30),
        (_tea(), (-edge - 3.8, 1.6, 0), 235),
        (_book(), (-edge - 4.3, -edge - 1.0, 0), 24),
        (_pencil(), (edge - 0.6, -edge - 1.2, 0.2), -33),
        (_coins([(0, 0, 5), (1.5, 0.6, 3), (0.5, -1.5, 1)], seed=1), (edge + 2.2, 1.6, 0), 0),
        (_coins([(0, 0, 2), (1.6, 0.7, 1)], seed=2), (-edge - 1.3, edge + 0.4, 0), 0),
    ]
    parts: dict[str, list[Mesh]] = defaultdict(list)
    for model, at, heading in placed:
        for name, part in model.items():
            parts[name].append(part.placed(at, heading))
    return {name: mesh.join(meshes) for name, meshes in parts.items()}


def _ring(radius: float, thickness: float) -> Mesh:
    """A handle, standing upright in the xz plane."""
    return lathe(arc((radius, 0), thickness, -90, 270, 8), 20).placed(pitch=90)


def _candle() -> Model:
    top = CANDLE[2] - 0.62
    dish = [
        (1.3, 0),
        (1.62, 0.2),
        *arc((1.72, 0.36), 0.09, -40, 160, 4),
        (1.45, 0.22),
        (1.2, 0.13),
        (0.85, 0.13),
        (0.62, 0.24),
        (0.4, 0.45),
        (0.42, 0.62),
        (0.62, 0.78),
        (0.66, 1.15),
        *arc((0.82, 1.3), 0.08, -70, 110, 4),
        (0.5, 1.33),
    ]
    stick = [
        (0.52, 1.3),
        (0.52, 2),
        (0.52, top - 0.6),
        *arc((0.43, top - 0.08), 0.09, 0, 140, 3),
        (0, top - 0.12),
    ]
    wax = lathe(stick, 24)
    return {
        "brass": mesh.join([lathe(dish, 36), _ring(0.46, 0.09).placed((2.0, 0, 0.72))]),
        "wax": replace(
            wax, uvs=np.column_stack([wax.uvs[:, 0], np.interp(wax.positions[:, 2], (1.3, top), (0.02, 0.4))])
        ),
        "graphite": lathe([(0.04, top - 0.15), (0.04, top + 0.2), (0, top + 0.24)], 6),
    }


def _gilded(profile: list, line_at: int, sides: int) -> Mesh:
    """Turned china, with the trim texture's line through that point of the profile."""
    along = mesh.distances(np.array(profile))
    return lathe(profile, sides, v=np.clip(_GILT_AT + (along - along[line_at]) * 0.12, 0.41, 0.59))


def _tea() -> Model:
    saucer = [
        (1.5, 0),
        (2.3, 0.25),
        *arc((2.6, 0.46), 0.06, -50, 120, 3),
        (2.4, 0.42),
        (2, 0.27),
        (1.5, 0.19),
        (1.15, 0.17),
        (0.8, 0.16),
    ]
    bowl = [(0.85, 0.16), (0.82, 0.36), (1.2, 0.6), (1.5, 1.0), (1.68, 1.55), (1.76, 2.1)]
    bowl += [*arc((1.76, 2.42), 0.06, -10, 170, 4), (1.65, 2.15), (1.6, 1.85)]
    handle = _ring(0.52, 0.11).placed((2.1, 0, 1.55))
    china = [_gilded(saucer, 5, 40), _gilded(bowl, 8, 40), replace(handle, uvs=handle.uvs * 0 + 0.42)]
    # The meniscus fades to the china's colour, which hides the line where the two meet.
    meniscus = [(1.64, 2.03), (1.6, 1.96), (1.56, 1.91), (1.48, 1.88), (1.1, 1.88), (0, 1.88)]
    tea = lathe(meniscus, 40, v=(0.5, 0.487, 0.4, 0.26, 0.12, 0.08))
    return {"china": mesh.join(china), "tea": tea}


def _book() -> Model:
    x, y = _BOOK
    outline = mesh.rounded_rectangle(x, y, 0.2)
    boards = []
    for low in (0, _BOOK_THICKNESS - 0.16):
        edge = mesh.sweep(
            outline, [(-0.3, low), *arc((-0.08, low + 0.08), 0.08, -90, 90, 4), (-0.19, low + 0.16)]
        )
        boards += [edge, mesh.fan(outline[:, :2] - 0.19 * outline[:, 2:], low + 0.16)]
    pages = mesh.sweep(
        outline - np.pad(outline[:, 2:], ((0, 0), (0, 2))) * 0.17,
        [(0, z) for z in np.linspace(0.16, 1.09, 4)],
    )
    return {
        "book": mesh.from_above(mesh.join(boards), x, y),
        "pages": replace(pages, uvs=pages.uvs * (0.02, 0.36) + (0, 0.62)),
    }


def _pencil() -> Model:
    def turned(profile: list[tuple[float, float]], sides: int = 12) -> Mesh:
        return lathe(profile, sides, v=np.full(len(profile), 0.42)).placed(pitch=-90)

    return {
        "graphite": turned([(0, 0), (0.07, 0.32)]),
        "cedar": turned([(0.07, 0.32), (0.2, 1.05)]),
        "lacquer": turned([(0.2, length) for length in np.linspace(1.05, 6.2, 6)]),
        "brass": turned(
            [(0.2, 6.2), (0.22, 6.23), (0.2, 6.4), (0.22, 6.6), (0.2, 6.8), (0.14, 6.92), (0, 6.96)]
        ),
    }


def _coins(stacks: list[tuple[float, float, int]], seed: int) -> Model:
    rng = np.random.default_rng(seed)
    r, h = _COIN_RADIUS, _COIN_THICKNESS
    coin = lathe([(r, 0), (r, h - 0.04), (r - 0.04, h), (r - 0.09, h), (0, h)], 32)
    coin = mesh.from_above(coin, r, r)
    coins = [
        coin.placed((x + rng.normal(0, 0.07), y + rng.normal(0, 0.07), level * h), rng.uniform(0, 360))
        for x, y, count in stacks
        for level in range(count)
    ]
    return {"coin": mesh.join(coins)}


def trim_texture() -> Array:
    """Strips along u, from the bottom: dark to light, light with a line of accent, and the edges of pages."""
    size = 256
    v = paint.coordinates(size, size, 1, 1)[1] + 0.5
    leaves = 0.7 + 0.22 * paint.noise(size, size, 90, 2.5, 2)
    tone = paint.plain(np.where(v < 0.61, v / 0.4, leaves))
    return paint.accented(tone, inside(np.abs(v - _GILT_AT) - 0.014, 1 / size))


def book_texture() -> Array:
    columns, rows = 256, 512
    half_x, half_y = _BOOK
    x, y = paint.coordinates(columns, rows, 2 * half_x, 2 * half_y)
    lightness, relief = hide(columns, rows, 12, pebble=3.5)
    frame = paint.box_distance(x, y, half_x - 0.42, half_y - 0.42, 0.05)
    corner_x, corner_y = np.abs(x) - half_x + 1.05, np.abs(y) - half_y + 1.05
    lozenge = (np.abs(x) / 1.5 + np.abs(y) / 2.2 - 1) * 1.24
    shapes = [
        np.abs(frame) - 0.025,
        np.abs(frame + 0.16) - 0.01,
        paint.polygon_distance(corner_x, corner_y, paint.star_outline(4, 0.3, 0.09)),
        np.abs(lozenge) - 0.02,
        np.abs(lozenge + 0.14) - 0.008,
        paint.polygon_distance(x, y, paint.star_outline(8, 0.75, 0.3)),
    ]
    gilding = inside(np.min(shapes, axis=0), 0.016)
    return paint.embossed(paint.accented(paint.plain(lightness), gilding), relief - 0.6 * gilding)


def coin_texture() -> Array:
    size = 256
    x, y = paint.coordinates(size, size, 2, 2)
    radius, bearing = np.hypot(x, y), np.arctan2(y, x)
    beads = np.hypot(radius - 0.72, (bearing * 10 / np.pi % 1 - 0.5) * 0.226) - 0.04
    raised = inside(
        np.min([paint.polygon_distance(x, y, paint.star_outline(5, 0.55, 0.24)), beads, 0.85 - radius], 0),
        0.025,
    )
    return paint.embossed(
        paint.plain(0.45 + 0.5 * raised + 0.06 * paint.fractal(size, size, 32, 6)), 3 * raised
    )
