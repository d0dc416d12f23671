import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from game.physics.layout import TRAY_INRADIUS, TRAY_WALL_HEIGHT
from game.resources import resource
from game.scene import QUALITIES, THEMES
from game.scene.meshes import load_model
from game.scene.themes import materials

LAYOUT = {(0, 0, 1): 4, (0, 0, -1): 3, (0, -1, 0): 2, (0, 1, 0): 5, (-1, 0, 0): 1, (1, 0, 0): 6}


def on_flat_of_face(mesh, normal):
    """The vertices within the flat middle of a face, however deep."""
    points = mesh.rows[:, :3]
    height = points @ normal
    sideways = np.abs(points - np.outer(height, normal)).max(axis=1)
    return mesh.rows[(height > 0.4) & (sideways < 0.37)]


@pytest.mark.parametrize(("normal", "pips"), LAYOUT.items())
def test_the_pips_sunk_in_the_mesh_have_the_layout_of_the_rules(normal, pips):
    face = on_flat_of_face(load_model("die")["die.high"], normal)
    bottoms = face[face[:, :3] @ normal < 0.48]
    assert len(np.unique(bottoms[:, :3].round(3), axis=0)) == pips


@pytest.mark.parametrize("quality", QUALITIES)
@pytest.mark.parametrize(("normal", "pips"), LAYOUT.items())
def test_the_painted_pips_have_the_same_layout_at_every_quality(quality, normal, pips):
    tone = np.array(Image.open(resource("models/textures/die.jpg")))[::-1, :, 0]
    uvs = on_flat_of_face(load_model("die")[f"die.{quality}"], normal)[:, 10:12] * tone.shape[::-1]
    (left, low), (right, high) = uvs.min(axis=0).astype(int), uvs.max(axis=0).astype(int)
    assert ndimage.label(tone[low:high, left:right] > 220)[1] == pips


@pytest.mark.parametrize(("normal", "face"), LAYOUT.items())
def test_the_joker_has_pips_and_a_star_for_each_face(normal, face):
    for mark, hollows in (("pips", face), ("star", 1)):
        vertices = on_flat_of_face(load_model("joker")[f"joker.high.{mark}{face}"], normal)
        assert np.count_nonzero(vertices[:, :3] @ normal < 0.48) == hollows


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_die_is_a_unit_cube_with_rounded_corners(quality):
    points = load_model("die")[f"die.{quality}"].rows[:, :3]
    assert np.abs(points).max(axis=0) == pytest.approx([0.5] * 3)
    assert np.linalg.norm(points, axis=1).max() < 0.8  # a sharp corner would be at 0.87


def test_the_tray_was_built_from_the_measures_that_the_physics_uses():
    wood = load_model("tray")["tray"].rows[:, :3]
    right_wall = wood[(np.abs(wood[:, 1]) < 0.01) & (wood[:, 0] > 0)]
    assert right_wall[right_wall[:, 2] < 0.01, 0].min() == pytest.approx(TRAY_INRADIUS)
    assert right_wall[:, 2].max() == pytest.approx(TRAY_WALL_HEIGHT, abs=0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_every_part_has_a_material_whose_texture_is_shipped(theme):
    for model in ("table", "tray", "props", "cup", "die", "joker"):
        for part in load_model(model):
            assert resource(f"models/textures/{materials(theme)[part.partition('.')[0]].texture}").is_file()


def test_the_models_and_textures_stay_small():
    files = [*resource("models").glob("*.glb"), *resource("models/textures").iterdir()]
    assert 0 < sum(file.stat().st_size for file in files) < 8_000_000
