"""A rival's model, photographed by the game's own renderer against a painted wall."""

import io
import tomllib

import numpy as np
from panda3d.core import NodePath
from PIL import Image

from game.resources import resource
from game.scene.acting.face import FaceRig
from game.scene.acting.manner import manner_of
from game.scene.acting.stance import Stance, row
from game.scene.render import Light, Lighting, textures
from game.scene.render.geometry import CORNERS, Mesh
from game.scene.render.materials import Material, make_surface
from tools.portraits.canvas import Canvas
from tools.preview import Preview

_STUDIO = Lighting(
    key=Light((-18.0, -24.0, 22.0), (1.05, 0.92, 0.76)),
    fill=Light((22.0, -24.0, 2.0), (0.24, 0.22, 0.24)),
    sky=(0.3, 0.28, 0.27),
    ground=(0.3, 0.24, 0.2),
    pool=200.0,
)
_DISTANCE = 40.0


def photograph(canvas: Canvas, name: str, middle: float, span: float, tilt: float) -> None:
    """Shows `span` die edges about the height `middle`, in front of what the canvas holds."""
    pixels = len(canvas.alpha)
    preview = Preview((pixels, pixels))
    preview.renderer.set_lighting(_STUDIO)
    model = preview.add(resource(f"models/rivals/{name}.glb"))
    _put_on_usual_face(model, name)
    model.find("**/head").set_hpr(0, -3, tilt)
    for side, sign in (("L", 1), ("R", -1)):
        model.find(f"**/upper_arm.{side}").set_r(62 * sign)
    preview.look((0, -_DISTANCE, middle + 5), (0, 0, middle), np.degrees(2 * np.arctan(span / 2 / _DISTANCE)))
    _hang_wall(preview, canvas, middle, span)
    canvas.colour[:] = preview.picture() / 255
    preview.close()


def _put_on_usual_face(model: NodePath, name: str) -> None:
    bones = {node.name: node for node in model.find_all_matches("**")}
    measures = tomllib.loads(resource(f"models/rivals/{name}.toml").read_text(encoding="utf-8"))
    FaceRig(bones, measures).show(Stance._make(row(manner_of(name).faces["usual"])), 0.0, (0.0, 0.0))


def _hang_wall(preview: Preview, canvas: Canvas, middle: float, span: float) -> None:
    file = io.BytesIO()
    Image.fromarray(np.round(255 * canvas.colour.clip(0, 1)).astype(np.uint8)).save(file, "PNG")
    columns = {
        "vertex": np.insert(CORNERS * 0.6 * span + (0, middle), 1, 6, axis=1),
        "normal": np.tile((0, -1, 0), (4, 1)),
        "color": np.ones((4, 4)),
        "texcoord": (CORNERS + 1) / 2,
        "light_uv": 0 * CORNERS,
    }
    paper = Material("glow", colour_map=textures.decode("paper", file.getvalue()))
    wall = make_surface("wall", Mesh(columns, np.array([(0, 1, 2), (0, 2, 3)])), paper)
    wall.reparent_to(preview.renderer.moving)
