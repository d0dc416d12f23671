"""These listen to what OpenAL mixes."""

import os
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from scipy.signal import correlate

from game.audio import bank
from tools.sounds.recorder import RATE, brightness, record, separate

PAUSE = ("wait", 0.3)


def one_by_one(*blows):
    heard = separate(record([step for blow in blows for step in (("impact", *blow), PAUSE)]))
    assert len(heard) == len(blows)
    return heard


def peak(samples):
    return np.abs(samples).max(initial=0)


def test_each_material_has_its_own_register():
    felt, cup, wood, die = (
        brightness(np.vstack(one_by_one(*[(material, 1, 0)] * 4)))
        for material in ("felt", "cup", "wood", "die")
    )
    assert felt < cup < wood < die
    assert felt < 500
    assert die > 2500


def test_a_blow_is_as_loud_as_it_was_hard():
    peaks = [peak(blow) for blow in one_by_one(*[("wood", strength, 0) for strength in (0.1, 0.3, 0.6, 1)])]
    assert np.array(peaks) / peaks[-1] == pytest.approx([0.127, 0.321, 0.612, 1], rel=0.2)


@pytest.mark.parametrize("delay", [0, 0.01, 0.03])
def test_the_attack_is_whole_wherever_it_falls_in_a_frame(delay):
    (blow,) = one_by_one(("wood", 1, -1, delay))
    assert peak(blow) > 0.75 * bank.IMPACT_LEVELS["wood"]


def test_blows_are_placed_left_to_right():
    heard = one_by_one(*[("die", 0.8, x) for x in (-1, -0.5, 0, 0.5, 1)])
    rightward = [20 * np.log10(blow[:, 1].std() / blow[:, 0].std()) for blow in heard]
    assert rightward == pytest.approx([-13.7, -6.3, 0, 6.3, 13.7], abs=1)


def test_the_same_blow_never_sounds_the_same_twice_running():
    heard = [blow.sum(1) / np.linalg.norm(blow.sum(1)) for blow in one_by_one(*[("die", 1, 0)] * 4)]
    assert max(peak(correlate(one, other)) for one, other in combinations(heard, 2)) < 0.95


def test_a_later_blow_waits_and_a_skip_calls_it_off():
    assert len(separate(record([("impact", "die", 1, 0), ("impact", "die", 1, 0, 1), ("wait", 1.5)]))) == 2
    assert peak(record([("impact", "die", 1, 0, 0.5), ("stop_impacts",), ("wait", 0.8)])) == 0


@pytest.mark.parametrize(("strength", "count"), [(1, 20), (1, 400), (0.1, 400)])
def test_a_pile_up_does_not_clip(strength, count):
    cues = [("play", cue) for cue in bank.CUE_LEVELS]
    blows = [("impact", "felt", strength, 1)] * count
    assert 0.2 < peak(record([*cues, *[*blows, ("frame",)] * 8, PAUSE])) < 1


def test_volume_and_mute():
    steps = []
    for volume, muted in ((1, False), (1, True), (0, False), (0.5, False)):
        steps += [("set_volume", volume, muted), ("play", "tick"), PAUSE]
    full, half = separate(record(steps))
    assert peak(full) == pytest.approx(bank.CUE_LEVELS["tick"], rel=0.45)
    assert peak(half) / peak(full) == pytest.approx(0.31, abs=0.02)


def test_muting_silences_a_tune_that_has_begun():
    (tune,) = separate(record([("play", "win"), ("wait", 0.2), ("set_volume", 1, True), ("wait", 1.5)]))
    assert len(tune) < 1.4 * RATE


def test_without_a_device_nothing_is_played_or_printed():
    script = """
from game.audio import Sounds
sounds = Sounds()
sounds.play("win"); sounds.impact("die", 1, 0); sounds.update(); sounds.set_volume(0.5, False); sounds.close()
print(Sounds().available)"""
    no_driver = os.environ | {"ALSOFT_DRIVERS": "none"}
    run = subprocess.run([sys.executable, "-c", script], env=no_driver, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "False\n", "")


def test_it_knows_when_a_cue_is_sounding():
    script = """
from game.audio import Sounds
sounds = Sounds()
print(sounds.playing); sounds.play("win"); print(sounds.playing); sounds.close(); print(sounds.playing)"""
    silent = os.environ | {"ALSOFT_DRIVERS": "null"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=silent).split()
        == b"False True False".split()
    )
