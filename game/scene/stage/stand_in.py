"""The body of a rival that has no model: a plain coat and mittens, with its portrait for a head."""

from panda3d.core import NodePath, Vec3

from game.cast import Character
from game.resources import resource
from game.scene.render import load_model, textures
from game.scene.render.materials import Material, apply_material

ARM_BONE = 4.2
MEDALLION_RADIUS = 3.4
PALM = Vec3(0, 1.15, -0.55)

# Each bone's parent, and its place from there. The arms point straight ahead.
_TRUNK = {
    "root": ("", (0, 0, -7)),
    "spine": ("root", (0, 0, 3)),
    "chest": ("spine", (0, 0, 4.5)),
    "neck": ("chest", (0, 0, 4.1)),
    "head": ("neck", (0, 0, 1.6)),
}
_LEFT_ARM = {
    "shoulder": ("chest", (1.3, 0, 3.0)),
    "upper_arm": ("shoulder", (2.3, 0, 0)),
    "elbow": ("upper_arm", (0, -ARM_BONE, 0)),
    "forearm": ("upper_arm", (0, -ARM_BONE, 0)),
    "paw": ("forearm", (0, -ARM_BONE, 0)),
    "fingers": ("paw", (0, -1.35, 0)),
    "thumb": ("paw", (-0.8, -0.5, -0.1)),
}


def make_stand_in(character: Character) -> NodePath:
    model, parts = NodePath("stand-in"), load_model(resource("models/pieces/stand-in.glb"))
    bones = {"": model}
    for side, suffix, table in ((1, "", _TRUNK), (1, ".L", _LEFT_ARM), (-1, ".R", _LEFT_ARM)):
        for name, (parent, (x, y, z)) in table.items():
            bone = bones[name] = bones[parent].attach_new_node(name + suffix)
            bone.set_pos(side * x, y, z)
            for surface in parts.find_all_matches(f"{name}/*"):
                surface.copy_to(bone)
    picture = textures.shipped(character.portrait())
    apply_material(model.find("**/matte.portrait"), Material("matte", colour_map=picture))
    return model
