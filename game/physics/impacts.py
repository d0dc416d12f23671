"""Finds the blows in a throw, for the sound."""

from typing import Literal, NamedTuple

from panda3d.core import Vec3

from game.physics.layout import TRAY_INRADIUS
from game.physics.world import STEP, World

Material = Literal["die", "felt", "wood", "cup"]

# Impulses on a die of mass 1. One that only lies on the felt takes 0.9 in each step.
_FAINTEST = 2.5
_HARDEST: dict[Material, float] = {"die": 20.0, "felt": 36.0, "wood": 30.0, "cup": 32.0}
_MATERIALS: dict[str, Material] = {
    "felt": "felt",
    "wood": "wood",
    "fence": "wood",
    "cup": "cup",
    "ceiling": "cup",  # only a die in the tipping cup gets that high
}
_STEPS_BETWEEN_BLOWS = round(0.03 / STEP)


class Impact(NamedTuple):
    time: float
    material: Material
    strength: float  # 0 to 1
    x: float  # -1 at the tray's left wall, 1 at its right


class ImpactListener:
    """Must hear every step: Bullet keeps an impulse for one step only."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._velocities = [Vec3() for _ in world.dice]
        self._last_blows: dict[tuple[str, str], tuple[int, float]] = {}

    def hear(self, time: float) -> list[Impact]:
        """The blows of the step just taken, stamped with `time`."""
        before, self._velocities = self._velocities, [die.get_linear_velocity() for die in self._world.dice]
        for old, new in zip(before, self._velocities, strict=True):
            # Going through the contacts is slow, and needless while no die is jolted.
            if (new - old).length() > _FAINTEST:
                return self._blows(time)
        return []

    def _blows(self, time: float) -> list[Impact]:
        blows = []
        for manifold in self._world.bullet.get_manifolds():
            if not manifold.get_num_manifold_points():
                continue
            impulse = 0.0
            for point in manifold.get_manifold_points():  # get_manifold_point(i) leaks what it returns
                impulse += point.get_applied_impulse()
            if impulse < _FAINTEST:
                continue
            pair = manifold.get_node0().name, manifold.get_node1().name
            if self._is_new(pair, impulse):
                material = _MATERIALS.get(pair[0]) or _MATERIALS.get(pair[1]) or "die"
                strength = min(1.0, impulse / _HARDEST[material])
                x = point.get_position_world_on_a()[0] / TRAY_INRADIUS
                blows.append(Impact(time, material, strength, min(1.0, max(-1.0, x))))
        return blows

    def _is_new(self, pair: tuple[str, str], impulse: float) -> bool:
        """Contacts in quick succession are one blow, unless the later is much the harder."""
        step, last_impulse = self._last_blows.get(pair, (0, 0.0))
        if self._world.steps - step < _STEPS_BETWEEN_BLOWS and impulse < 2.5 * last_impulse:
            return False
        self._last_blows[pair] = self._world.steps, impulse
        return True
