import tomllib
from functools import cache
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from game.formats import read_toml
from game.resources import resource
from game.scene import plan
from game.scene.render.glb import Glb
from game.scene.rooms import ROOMS, Room, declaration
from game.scene.rooms.catalogue import FOLDER, room_names
from game.scene.rooms.declaration import RoomDeclaration
from game.text import BadInput
from tools.preview import NoOffscreenDriver, Preview

each_room = pytest.mark.parametrize("room", ROOMS)


@cache
def triangles(room, file, name):
    """[triangle, corner, axis], in the room's coordinates."""
    model = Glb(FOLDER / room / file)
    node = next(node for node in model.document["nodes"] if node["name"] == name)
    corners = [
        model.table(part["attributes"]["POSITION"])[model.table(part["indices"]).ravel()]
        for part in model.document["meshes"][node["mesh"]]["primitives"]
    ]
    x, up, near = (np.concatenate(corners) + node["translation"]).T
    return np.column_stack([x, -near, up]).reshape(-1, 3, 3)


@pytest.fixture(scope="module")
def preview():
    try:
        preview = Preview((320, 180), "medium")
    except NoOffscreenDriver as error:
        pytest.skip(str(error))
    preview.look((0, -14, 13), (0, 8, 1), 62)
    yield preview
    preview.close()


def changed_share(first, second):
    return np.mean(np.abs(first.astype(int) - second).max(axis=-1) > 6)


def test_the_old_themes_keep_their_ids_and_order():
    assert list(ROOMS.items())[:3] == [
        ("club", "Club room"),
        ("midnight", "Midnight"),
        ("cabin", "Summer house"),
    ]


def test_a_new_folder_is_a_new_room(tmp_path):
    for key, text in (("attic", 'name = "Attic"\norder = 2'), ("shed", '\ufeffname = "Shed"\r\norder = 1')):
        (tmp_path / key).mkdir()
        (tmp_path / key / "room.toml").write_bytes(text.encode())
    assert list(room_names(tmp_path).items()) == [("shed", "Shed"), ("attic", "Attic")]


def test_an_unknown_effect_is_named(tmp_path):
    path = tmp_path / "room.toml"
    path.write_text((FOLDER / "club/room.toml").read_text().replace('"snow"', '"hail"'))
    with pytest.raises(BadInput, match=r'room.toml: effects\[4\].kind: can\'t be "hail"'):
        read_toml(path, RoomDeclaration)


@each_room
def test_a_room_keeps_to_its_budget(room):
    parts = ["still", *(motion.part for motion in declaration(room).motions)]
    assert sum(len(triangles(room, "room.glb", part)) for part in parts) < 40_000
    assert len(triangles(room, "loose.glb", "chair")) < 600
    assert sum(path.stat().st_size for path in (FOLDER / room).iterdir()) < 5e6
    models = [Glb(FOLDER / room / name) for name in ("room.glb", "loose.glb")]
    files = [
        BytesIO(model.picture(index))
        for model in models
        for index in range(len(model.document.get("images", ())))
    ]
    texels = sum(np.prod(Image.open(file).size) for file in (*files, FOLDER / room / "light.jpg"))
    assert texels * 4 * 4 / 3 < 35e6  # four bytes each, and a third more for the mipmaps


@each_room
@pytest.mark.parametrize("eye", [(0, -13.6, 12.9), (3.5, -15, 10.5), (-1.7, -17.9, 17)])
def test_no_line_of_sight_leaves_the_room(room, eye):
    corners = (triangles(room, "room.glb", "still") - eye).astype(np.float32)
    # A ray meets a triangle's front if it is inside the three planes through the eye and an edge.
    planes = np.cross(np.roll(corners, -1, axis=1), corners).transpose(1, 2, 0)
    rays = np.random.default_rng(0).normal(size=(500, 3)).astype(np.float32)
    assert ((rays @ planes) >= 0).all(axis=0).any(axis=1).all()


@each_room
def test_the_table_is_where_the_game_has_it_and_the_seats_are_free(room):
    x, y, z = triangles(room, "room.glb", "still").reshape(-1, 3).T
    radius = np.hypot(x, y)
    standing = (z > plan.FLOOR_HEIGHT + 1) & (z < 20)
    assert z[standing & (radius < 19)].max() == pytest.approx(plan.TABLE_HEIGHT, abs=0.03)
    assert radius[standing & (radius < 19)].max() == pytest.approx(plan.TABLE_RADIUS, abs=0.01)


@each_room
def test_a_little_of_a_room_moves_and_only_with_time(preview, room):
    shown = Room(room, preview.renderer)
    shown.update(0.3)
    first = preview.picture()
    shown.update(0.0)
    same = preview.picture()
    shown.update(0.7)
    later = preview.picture()
    shown.destroy()
    assert np.array_equal(first, same)
    assert 0.002 < changed_share(first, later) < 0.08


@each_room
def test_the_trophy_and_the_drink_come_and_go(preview, room):
    shown = Room(room, preview.renderer)
    plain = preview.picture()
    for change in (shown.show_trophy, shown.clear_table):
        change(True)
        assert changed_share(plain, preview.picture()) > 0.001
        change(False)
        assert np.array_equal(plain, preview.picture())
    shown.destroy()


def test_changing_rooms_piles_nothing_up_in_the_scene_or_the_driver(preview):
    def held_in(room):
        shown = Room(room, preview.renderer)
        shown.show_trophy(True)
        for _frame in range(8):  # Panda3D forgets unused render states a few at a time
            preview.picture()
        textures = preview.window.gsg.prepared_objects.get_num_prepared_textures()
        shown.destroy()
        return textures, preview.renderer.still.get_top().count_num_descendants()

    first, simpler, again = map(held_in, ("club", "midnight", "club"))
    assert again == first
    assert simpler[0] < first[0]  # it has fewer textures, so the club's must have gone
    assert simpler[1] == first[1]


def test_the_map_has_room_for_six_stops_at_each_place():
    places = tomllib.loads(resource("models/tour/map.toml").read_text())
    assert {key: len(place["stops"]) for key, place in places.items()} == dict.fromkeys(ROOMS, 6)
    stops = (
        np.concatenate([place["stops"] for place in places.values()])
        * Image.open(resource("models/tour/map.jpg")).size
    )
    assert min(np.linalg.norm(a - b) for a, b in combinations(stops, 2)) > 95
