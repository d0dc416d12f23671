"""Puts a head, a body and their parts together."""

from tools.rivals.bodies import PARENTS, Body
from tools.rivals.features import Limb
from tools.rivals.fields import MIRROR
from tools.rivals.heads import Head
from tools.rivals.parts import Part, Rival, other_side


def assemble(head: Head, body: Body, parts: list[Part], *limbs: Limb) -> Rival:
    bones = body.bones() | head.bones()
    for limb in limbs:
        bones |= limb.bones()
    right = {other_side(name): place * MIRROR for name, place in bones.items()}
    return Rival(right | bones, PARENTS, parts, {**body.measures(), **head.measures()})
