import subprocess
import sys
from threading import current_thread

import gltf
import numpy as np
import pytest
from panda3d.core import Filename, GeomVertexReader, NodePath

from game.resources import resource
from game.scene.render import load_model, textures
from game.scene.render.materials import STILL


def corners(model):
    """Every triangle's corners with their texture coordinates, in one order whoever loaded them."""
    rows = []
    for path in model.find_all_matches("**/+GeomNode"):
        if path.name in ("fringes", "shell"):
            continue
        for geom in path.node().get_geoms():
            data = geom.get_vertex_data()
            uv = "texcoord" if data.has_column("texcoord") else "texcoord.0"
            points, uvs = GeomVertexReader(data, "vertex"), GeomVertexReader(data, uv)
            for index in geom.get_primitive(0).get_vertex_list():
                points.set_row(index), uvs.set_row(index)
                rows.append((*model.get_relative_point(path, points.get_data3()), *uvs.get_data2()))
    return np.sort(rows, axis=0)


@pytest.mark.parametrize("name", ["pieces/cup", "pieces/seat-things", "rivals/bruno-light"])
def test_a_model_is_read_as_panda3d_gltf_reads_it(name):
    path = resource(f"models/{name}.glb")
    peer = NodePath(gltf.load_model(Filename.from_os_specific(str(path))))
    assert corners(load_model(path)) == pytest.approx(corners(peer), abs=1e-4)


def test_only_the_table_of_a_room_is_drawn_sharp():
    folder = resource("models/rooms/club")
    room = load_model(folder / "room.glb", folder / "light.jpg")
    sharp = [path for path in room.find_all_matches("**/+GeomNode") if not path.is_hidden(STILL)]
    reaches = [
        max(map(abs, (*low.xy, *high.xy))) for low, high in (each.get_tight_bounds(room) for each in sharp)
    ]
    assert 11 < max(reaches) < 13


def test_each_picture_reader_is_first_used_by_one_thread_alone(monkeypatch):
    first_users, fill = {}, textures._fill

    def noting(texture, file, *arguments, **named):
        first_users.setdefault("png" if file.startswith(b"\x89PNG") else "jpeg", current_thread())
        return fill(texture, file, *arguments, **named)

    monkeypatch.setattr(textures, "_fill", noting)
    textures._decoders.cache_clear()
    load_model(resource("models/rooms/club/loose.glb"))
    textures.finish_decoding()
    assert first_users == {"png": current_thread(), "jpeg": current_thread()}


HEAP_GROWTH = """
import ctypes, sys
from panda3d.core import PNMImage
from game.scene.render import textures

sbrk = ctypes.CDLL(None).sbrk
sbrk.restype = ctypes.c_size_t
if sys.argv[1] == "decoding":
    textures.shipped("models/pieces/sprites.png")
    textures.finish_decoding()
ends = [sbrk(None)]
for make in (lambda: PNMImage(100, 100), lambda: bytes(60_000)):
    blocks = [make() for _block in range(300)]
    ends.append(sbrk(None))
    del blocks
    ends.append(sbrk(None))
print(len(set(ends)) > 1)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the allocators share no heap")
@pytest.mark.parametrize(("threads", "moves"), [("none", "True"), ("decoding", "False")])
def test_no_allocator_moves_the_heap_s_end_once_pictures_are_decoded_on_other_threads(threads, moves):
    said = subprocess.run([sys.executable, "-c", HEAP_GROWTH, threads], capture_output=True, text=True)
    assert said.stdout.strip() == moves, said.stderr
