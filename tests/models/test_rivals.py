import tomllib
from functools import cache

import numpy as np
import pytest
from panda3d.core import NodePath
from PIL import Image
from scipy.spatial.transform import Rotation

from game.cast import characters
from game.resources import resource
from game.scene.acting.gestures import steps_of
from game.scene.acting.manner import ActorCue, manner_of
from game.scene.render.glb import Glb
from game.scene.render.materials import KINDS
from tools.gestures import Audition

NAMES = [character.looks.model for character in characters()]
FILES = [name + suffix for name in NAMES for suffix in ("", "-light")]
PAIRED = ("eye", "lid", "lower_lid", "brow", "mouth", "cheek", "ear", "ear_tip")
PAIRED += ("shoulder", "upper_arm", "elbow", "forearm", "paw", "fingers", "thumb")
BONES = {"root", "spine", "chest", "neck", "head", "jaw", "nose", "tail", "tail_tip"}
BONES |= {f"{bone}.{side}" for bone in PAIRED for side in "LR"}


def z_up(rows):
    return rows[:, (0, 2, 1)] * (1, -1, 1)


class Model:
    def __init__(self, name):
        self.path = resource(f"models/rivals/{name}.glb")
        self.measures = tomllib.loads(resource(f"models/rivals/{name.split('-')[0]}.toml").read_text())
        file = Glb(self.path)
        self.document = file.document
        skin = self.document["skins"][0]
        self.joints = [self.document["nodes"][index] for index in skin["joints"]]
        self.names = [joint["name"] for joint in self.joints]
        places = z_up(-file.table(skin["inverseBindMatrices"])[:, 12:15])
        self.bones = dict(zip(self.names, places, strict=True))
        primitives = self.document["meshes"][0]["primitives"]
        points, self.indices, self.weights = (
            [file.table(primitive["attributes"][column]) for primitive in primitives]
            for column in ("POSITION", "JOINTS_0", "WEIGHTS_0")
        )
        faces = [file.table(primitive["indices"]).reshape(-1, 3).astype(int) for primitive in primitives]
        starts = np.cumsum([0, *map(len, points)])
        self.triangles = np.vstack([rows + start for rows, start in zip(faces, starts, strict=False)])
        kinds = [self.document["materials"][primitive["material"]]["name"] for primitive in primitives]
        self.materials = np.repeat(kinds, [len(rows) for rows in faces])
        self.points = z_up(np.vstack(points))
        self.indices, self.weights = np.vstack(self.indices), np.vstack(self.weights)

    def carried_by(self, bone):
        return np.sum(self.weights * (self.indices == self.names.index(bone)), axis=1)

    def turned(self, degrees_by_bone):
        """The points, with bones that have no children turned about X."""
        points = self.points.astype(float)
        for bone, degrees in degrees_by_bone.items():
            offsets = self.points - self.bones[bone]
            moves = Rotation.from_euler("x", degrees, degrees=True).apply(offsets) - offsets
            points += self.carried_by(bone)[:, None] * moves
        return points

    def seen(self, points, places):
        """The triangle that one sees from straight ahead at each (x, z)."""
        a, b, c = points[self.triangles.T]
        u, v = b - a, c - a
        area = u[:, 0] * v[:, 2] - u[:, 2] * v[:, 0]
        facing = np.flatnonzero((area > 1e-9) & (a[:, 2] > 4) & (np.abs(a[:, 0]) < 4))
        a, u, v, area = a[facing], u[facing], v[facing], area[facing]
        x, z = places[:, :1] - a[:, 0], places[:, 1:] - a[:, 2]
        s, t = (x * v[:, 2] - z * v[:, 0]) / area, (z * u[:, 0] - x * u[:, 2]) / area
        depth = np.where((s >= 0) & (t >= 0) & (s + t <= 1), a[:, 1] + s * u[:, 1] + t * v[:, 1], np.inf)
        return facing[depth.argmin(axis=1)]


@cache
def loaded(name):
    return Model(name)


@pytest.fixture(params=FILES)
def model(request):
    return loaded(request.param)


def test_it_has_the_bones_that_motion_turns_all_in_the_models_own_axes(model):
    assert set(model.names) == BONES
    assert not any(
        joint.get("rotation") or joint.get("scale") or joint.get("matrix") for joint in model.joints
    )


def test_every_vertex_is_wholly_carried_and_no_side_pulls_the_other(model):
    assert model.weights.min() >= 0
    assert model.weights.sum(axis=1) == pytest.approx(1, abs=1e-5)
    for bone in set(PAIRED) - {"ear", "ear_tip"}:
        for side, sign in (("L", 1), ("R", -1)):
            moved = model.points[model.carried_by(f"{bone}.{side}") > 0.5]
            assert len(moved), bone
            assert sign * moved[:, 0].mean() > 0.3, bone


def test_it_keeps_to_its_budgets(model):
    light = model.path.stem.endswith("-light")
    assert len(model.triangles) <= (4000 if light else 30000)
    assert model.path.stat().st_size <= (700_000 if light else 2_500_000)
    kinds = [material["name"].partition(".")[0] for material in model.document["materials"]]
    assert len(kinds) <= 6
    assert set(kinds) <= set(KINDS)


def test_it_fits_its_place_and_reaches_as_far_as_every_other(model):
    x, y, z = model.points.T
    assert z.max() <= 17
    assert y[(z < -0.3) & (z > -3) & (np.abs(x) < 3)].min() >= -2.65
    for side in "LR":
        arm = [model.bones[f"{bone}.{side}"] for bone in ("upper_arm", "forearm", "paw")]
        assert np.linalg.norm(np.diff(arm, axis=0), axis=1) == pytest.approx(4.2, abs=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_the_light_model_has_its_bones_in_the_same_places(name):
    for bone, place in loaded(name).bones.items():
        assert loaded(f"{name}-light").bones[bone] == pytest.approx(place)


@pytest.mark.parametrize("rival", characters(), ids=lambda rival: rival.looks.model)
def test_a_bent_sleeve_keeps_its_thickness(rival):
    audition = Audition(NodePath("table"), [rival.id])
    puppet, model = audition.figures[0].puppet, loaded(f"{rival.looks.model}-light")
    audition.figures[0].actor.prompter.play(steps_of(manner_of(rival.looks.model), "clap"), ActorCue.FIDGET)
    audition.wait(0.6)
    assert puppet.bones["forearm.L"].get_quat().get_angle() > 60
    offsets = model.points - model.bones["forearm.L"]
    around = np.linalg.norm(offsets, axis=1) < 1.5
    bent = np.zeros_like(offsets)
    for bone in ("upper_arm.L", "elbow.L", "forearm.L"):
        turn = np.array(puppet.bones[bone].get_mat(puppet.root))[:3, :3]
        bent += model.carried_by(bone)[:, None] * offsets @ turn
    kept = np.linalg.norm(bent[around], axis=1) / np.linalg.norm(offsets[around], axis=1)
    assert kept.min() > 0.9


@pytest.mark.parametrize("way", ["shut", "smile"])
def test_the_lids_hide_the_whole_eye(model, way):
    steps = np.linspace(-1.3, 1.3, 14)
    places = np.stack(np.meshgrid(steps + 0.3, steps), -1).reshape(-1, 2) + model.bones["eye.L"][::2]
    shut = model.turned({f"{lid}.L": model.measures[f"{lid}_{way}"] for lid in ("lid", "lower_lid")})
    assert np.sum(model.materials[model.seen(model.points, places)] == "eye.rival") >= 12
    assert "eye.rival" not in model.materials[model.seen(shut, places)]


@pytest.mark.parametrize("name", NAMES)
def test_a_light_models_eye_is_outlined_by_folds_which_the_renderer_smooths(name):
    model = loaded(f"{name}-light")
    corners = model.points[model.triangles]
    near = np.linalg.norm(corners.mean(axis=1) - model.bones["eye.L"], axis=1) < 2
    facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facing /= np.linalg.norm(facing, axis=1, keepdims=True) + 1e-12
    sides = {
        (triangle[index - 1], triangle[index]): normal
        for triangle, normal in zip(model.triangles[near], facing[near], strict=True)
        for index in range(3)
    }
    folds = sum(a < b and normal @ sides.get((b, a), normal) < -0.95 for (a, b), normal in sides.items())
    assert folds >= 16 + 16 + 2 * 5  # the opening, the dark rim and the two lids


def test_the_open_mouth_shows_the_tongue(model):
    heights = np.linspace(5, 7.2, 45)
    places = np.column_stack([np.full_like(heights, 0.03), heights])
    tongue = (model.carried_by("jaw")[model.triangles].min(axis=1) == 1) & (model.materials == "matte.rival")
    assert not tongue[model.seen(model.points, places)].any()
    assert tongue[model.seen(model.turned({"jaw": model.measures["jaw_open"]}), places)].any()


@pytest.mark.parametrize("character", characters(), ids=NAMES)
def test_a_portrait_is_a_round_medallion(character):
    with Image.open(resource(character.portrait())) as picture:
        cover = np.asarray(picture.convert("RGBA"))[..., 3]
    assert cover.shape == (384, 384)
    assert cover.mean() / 255 == pytest.approx(np.pi / 4, abs=0.02)
