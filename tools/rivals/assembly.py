"""Puts a head, a body and their parts together."""

from dataclasses import replace

from tools.rivals.bodies import PARENTS, Body
from tools.rivals.features import Limb
from tools.rivals.fields import MIRROR, Array, Z
from tools.rivals.heads import Head
from tools.rivals.parts import Part, Rival, other_side


def assemble(head: Head, body: Body, parts: list[Part], *limbs: Limb) -> Rival:
    bones = body.bones() | head.bones()
    for limb in limbs:
        bones |= limb.bones()
    right = {other_side(name): place * MIRROR for name, place in bones.items()}
    return Rival(right | bones, PARENTS, parts, {**body.measures(), **head.measures()})


def _is_of_head(bone: str) -> bool:
    return bone == "head" or (bone in PARENTS and _is_of_head(PARENTS[bone]))


def with_larger_head(rival: Rival, scale: float, drop: float = 0.0) -> Rival:
    """Enlarges the head and all that it carries, and sets it lower on the neck by `drop`."""
    pivot = rival.bones["head"]

    def grown(points: Array) -> Array:
        return pivot + (points - pivot) * scale - drop * Z

    def as_made(points: Array) -> Array:
        return pivot + (points + drop * Z - pivot) / scale

    def enlarged(part: Part) -> Part:
        if not all(map(_is_of_head, part.skin(part.mesh.points))):
            return part
        return replace(
            part,
            mesh=replace(part.mesh, points=grown(part.mesh.points)),
            paint=lambda at: part.paint(replace(at, points=as_made(at.points))),
            skin=lambda points: part.skin(as_made(points)),
            pile=lambda points: part.pile(as_made(points)),
        )

    bones = {name: grown(place) if _is_of_head(name) else place for name, place in rival.bones.items()}
    return replace(rival, bones=bones, parts=[enlarged(part) for part in rival.parts])
