import numpy as np
import pytest

from tools.rooms import atlas
from tools.rooms.shapes import Paint, arc, ball, box, cushion, drum, group, plaque, tube

PAINT = Paint("matte")


@pytest.mark.parametrize(
    ("shape", "volume"),
    [
        (box(2, 3, 4, PAINT, 0), 24),
        (box(2, 3, 4, PAINT, 0.05).turned(20, 30, 40), 24),
        (box(1, 1, 1, PAINT, 0).at(3).mirrored(), 2),
        (ball(1, PAINT, 48).scaled(1, 2, 3), 8 * np.pi),
        (cushion(2, 2, 2, PAINT, 1, 48), 4 / 3 * np.pi),
        (drum(1, 2, PAINT, 48, 0.01), 2 * np.pi),
        (tube(np.insert(arc(3, count=49), 2, 0, axis=1), 1, PAINT, 48), 6 * np.pi**2),
        (plaque([(-1, -1), (1, -1), (1, 1), (-1, 1)], 3, PAINT, 0.01), 12),
    ],
)
def test_solids_have_their_volume_and_face_outwards(shape, volume):
    total = 0
    for patch in shape.patches:
        a, b, c = patch.points.reshape(-1, 3)[patch.triangles().T]
        normals = patch.normals.reshape(-1, 3)[patch.triangles()].sum(axis=1)
        assert (np.einsum("tk,tk->t", np.cross(b - a, c - a), normals) > 0).all()
        total += np.sum(a * np.cross(b, c)) / 6
    assert total == pytest.approx(volume, rel=0.02)


def test_charts_fill_the_lightmap_without_touching():
    sizes = np.random.default_rng(0).uniform(0.5, 12, (30, 3))
    charts = atlas.lay_out(group(box(*size, PAINT).at(y=30) for size in sizes).patches, 256)
    uses = np.zeros((256, 256), int)
    for chart in charts:
        uses[chart.region(atlas.GUTTER)] += 1
    assert uses.max() == 1
    assert uses.sum() == sum((chart.width + 2) * (chart.height + 2) for chart in charts) > 0.7 * uses.size


def test_a_buried_texel_takes_light_from_its_own_chart_alone():
    ends = np.array([0.0, 1.0])
    light = np.zeros((4, 10, 3))
    light[1:3, 1], light[1:3, 6:9] = 0.25, 1
    mended = atlas.mended(light, [atlas.Chart(left, 1, 3, 2, ends, ends) for left in (1, 6)])
    assert (mended[:, :5] == 0.25).all() and (mended[:, 5:] == 1).all()
