"""These listen to what OpenAL mixes."""

import os
import subprocess
import sys
from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pytest
import soundfile
from scipy.signal import correlate

from game.audio import Cue, Volumes, bank, player
from game.audio.mixer import EFFECTS_LEVEL
from game.match.remarks import Mood, Remark
from game.match.syllables import syllables
from game.resources import resource
from tools.sounds.recorder import DOZE, RATE, brightness, record, separate

PAUSE = ("wait", 0.3)
LINE = Remark(1, "Your turn!", Mood.HAPPY, syllables=syllables("Your turn!", Mood.HAPPY, "otto"))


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
    assert peak(blow) > 0.75 * EFFECTS_LEVEL * bank.IMPACT_LEVELS["wood"]


def test_blows_are_placed_left_to_right():
    heard = one_by_one(*[("die", 0.8, x) for x in (-1, -0.5, 0, 0.5, 1)])
    rightward = [20 * np.log10(blow[:, 1].std() / blow[:, 0].std()) for blow in heard]
    assert rightward == pytest.approx([-13.7, -6.3, 0, 6.3, 13.7], abs=1)


def test_the_same_blow_never_sounds_the_same_twice_running():
    heard = [blow.sum(1) / np.linalg.norm(blow.sum(1)) for blow in one_by_one(*[("die", 1, 0)] * 4)]
    assert max(peak(correlate(one, other)) for one, other in combinations(heard, 2)) < 0.95


def test_a_later_blow_waits_and_a_skip_calls_it_off():
    assert len(separate(record([("impact", "die", 1, 0), ("impact", "die", 1, 0, 1), ("wait", 1.5)]))) == 2
    assert peak(record([("impact", "die", 1, 0, 0.5), ("stop_game_sounds",), ("wait", 0.8)])) == 0


@pytest.mark.parametrize(("strength", "count"), [(1, 20), (1, 400), (0.1, 400)])
def test_a_pile_up_does_not_clip(strength, count):
    cues = [("speak", LINE, "bruno", 1), *(("play", cue) for cue in Cue)]
    blows = [("impact", "felt", strength, 1)] * count
    assert 0.2 < peak(record([*cues, *[*blows, ("frame",)] * 8, PAUSE])) < 1


def test_volume_and_mute():
    steps = []
    for volume, muted in ((1, False), (1, True), (0, False), (0.5, False)):
        steps += [("set_volumes", Volumes(volume), muted), ("play", Cue.TICK), PAUSE]
    full, half = separate(record(steps))
    assert peak(full) == pytest.approx(EFFECTS_LEVEL * bank.CUE_LEVELS[Cue.TICK], rel=0.45)
    assert peak(half) / peak(full) == pytest.approx(0.31, abs=0.02)


def test_muting_silences_a_tune_that_has_begun():
    (tune,) = separate(
        record([("play", Cue.WIN), ("wait", 0.2), ("set_volumes", Volumes(), True), ("wait", 1.5)])
    )
    assert len(tune) < 1.4 * RATE


def test_without_a_device_nothing_is_played_or_printed():
    script = """
from game.audio import Cue, Sounds
sounds = Sounds()
sounds.set_room("club"); sounds.play(Cue.WIN); sounds.impact("die", 1, 0); sounds.update(); sounds.close()
print(Sounds().available)"""
    no_driver = os.environ | {"ALSOFT_DRIVERS": "none"}
    run = subprocess.run([sys.executable, "-c", script], env=no_driver, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, "False\n", "")


def test_it_knows_when_a_cue_is_sounding():
    script = """
from game.audio import Cue, Sounds
sounds = Sounds()
print(sounds.playing); sounds.play(Cue.WIN); print(sounds.playing); sounds.close(); print(sounds.playing)"""
    silent = os.environ | {"ALSOFT_DRIVERS": "null"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=silent).split()
        == b"False True False".split()
    )


def test_a_voice_comes_from_its_seat_and_lasts_as_long_as_its_syllables():
    (heard,) = separate(record([("speak", LINE, "otto", -0.8), ("wait", 1.4)]))
    assert len(heard) / RATE == pytest.approx(LINE.syllables[-1].start + LINE.syllables[-1].seconds, abs=0.1)
    assert heard[:, 0].std() > 2 * heard[:, 1].std()


def test_a_build_up_fades_out_when_it_is_told_to():
    (heard,) = separate(record([("play", Cue.BUILD_UP), PAUSE, ("fade_out", Cue.BUILD_UP), ("wait", 1.6)]))
    assert len(heard) < 1.5 * RATE


@pytest.mark.parametrize("part", ["music", "background", "effects", "voices"])
def test_each_volume_governs_its_own_part_alone(part):
    sounds = {"effects": [("play", Cue.WIN)], "voices": [("speak", LINE, "otto", 0)]}
    room = [("set_room", "club")] if part not in sounds else []
    others = [step for name, steps in sounds.items() if name != part for step in steps]
    alone = ("set_volumes", Volumes(1, 0, 0, 0, 0)._replace(**{part: 1}), False)
    assert peak(record([alone, *others, PAUSE])) == 0
    assert peak(record([alone, *room, *sounds.get(part, []), ("wait", 1 if room else 0.3)])) > 0.002


def test_the_room_plays_on_without_a_gap_while_the_main_loop_dozes():
    (heard,) = separate(record([("set_room", "midnight"), ("set_resting", True), ("wait", 4, DOZE)]), 0.005)
    assert len(heard) > 3 * RATE  # two seconds are decoded ahead


def test_the_room_falls_silent_behind_another_window():
    heard = record([("set_room", "midnight"), ("wait", 1), ("set_resting", True, True), ("wait", 2.5, DOZE)])
    assert heard[:RATE].std() > 0 and heard[-RATE // 4 :].std() == 0


def test_the_music_fades_out_at_rest_and_goes_on_from_the_same_place():
    steps = [("set_volumes", Volumes(background=0), False), ("set_room", "club"), ("wait", 2)]
    steps += [("set_resting", True), ("wait", 3, DOZE), ("set_resting", False), ("wait", 1.5)]
    before, after = separate(record(steps), 0.25)
    piece = soundfile.read(resource("audio/sounds") / bank.music_file("club"), frames=10 * RATE)[0]
    went_on_at = correlate(piece[:, 0], after[:, 0], "valid").argmax() / RATE
    assert went_on_at == pytest.approx(0.6 + len(before) / RATE, abs=0.7)  # the piece opens with silence


def test_the_room_ducks_under_a_voice_and_fades_when_it_is_left():
    quiet_voice = ("set_volumes", Volumes(music=0, voices=0.01), False)
    murmur = ("speak", Remark(1, "", Mood.SAD, syllables=syllables("la " * 30, Mood.SAD, None)), None, 0)
    rain = [quiet_voice, ("set_room", "midnight"), ("wait", 3)]
    heard = record([*rain, murmur, ("wait", 1.5), ("set_room", "a room without files"), ("wait", 2.6)])
    plain, ducked, left = (heard[int(at * RATE) :][: RATE // 4].std() for at in (2.5, 4, 6.8))
    assert ducked / plain == pytest.approx(0.71, abs=0.15)
    assert left == 0


def test_a_lost_device_is_replaced_as_soon_as_there_is_another(monkeypatch):
    first, second, now = Mock(lost=False), Mock(lost=False), [1.0]
    devices = [first, None, second]
    monkeypatch.setattr(player, "time", Mock(monotonic=lambda: now[0]))
    monkeypatch.setattr(player, "open_device", lambda: devices.pop(0))
    monkeypatch.setattr(player, "is_lost", lambda manager: manager.lost)
    sounds, available = player.Sounds(), []
    for second_of_play in range(9):
        first.lost = second_of_play >= 3
        now[0] += 1
        sounds.update()
        available.append(sounds.available)
    assert available == [True] * 3 + [False] * 4 + [True] * 2
    first.shutdown.assert_called_once()
