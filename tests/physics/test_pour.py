import random

import pytest
from panda3d.core import TransformState, Vec3

from game.physics.pour import pour
from game.physics.recorder import Recorder
from tools.benchmarks.throw_checks import Extent


class BounceBack(Recorder):
    """Puts a die back in the emptied cup, as that is being righted."""

    tipped = bounced = False

    def record_step(self):
        super().record_step()
        self.tipped |= abs(self.cup.tilt) > 2.1
        if self.tipped and not self.bounced and abs(self.cup.tilt) < 1.8:
            self.bounced = True
            self.world.dice[0].set_transform(
                TransformState.make_pos((self.cup.place.real, self.cup.place.imag, 4.2))
            )
            self.world.dice[0].set_linear_velocity(Vec3(0))


@pytest.mark.parametrize("direction", [1, 1j, -1, -1j])
def test_a_die_that_bounces_back_into_the_cup_is_poured_out_again(direction):
    recorder = BounceBack(2)
    throw = pour(recorder, direction, 0.5, random.Random(1))
    assert recorder.bounced
    assert throw.duration < 3
    assert throw.frames[-1, 1:, 2] == pytest.approx(0.5, abs=0.1)
    extent = Extent.of(throw.frames)
    assert not extent.escaped
    assert max(extent.through_cup, extent.into_cup) < 0.15, "it left by the mouth"
