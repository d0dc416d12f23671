import pytest
from panda3d.core import NodePath, Vec3

from game.cast import characters
from game.scene.acting.gestures import steps_of
from game.scene.acting.manner import REST, ActorCue, manner_of
from game.text import BadInput
from tests.acting.skins import depths
from tools.gestures import Audition

# Plush gives a little, and neighbours may rub elbows.
ALLOWED = {
    "head": 0.6,
    "trunk": 0.6,
    "elbow": 0.7,
    "table": 0.25,
    "tray": 0.0,
    "other paw": 0.6,
    "wedge": 1.1,
}


@pytest.mark.parametrize(
    "cue",
    [
        ActorCue.FIDGET,
        ActorCue.THINK,
        ActorCue.SHAKE,
        ActorCue.GLOAT,
        ActorCue.GROAN,
        ActorCue.WIN,
        ActorCue.LOSE,
    ],
)
def test_no_two_rivals_share_a_gesture_of_character(cue):
    gestures = [name for rival in characters() for name in manner_of(rival.looks.model).cues[cue]]
    assert len(set(gestures)) == len(gestures) >= len(characters())


@pytest.mark.parametrize("rival", characters(), ids=lambda rival: rival.looks.model)
def test_no_open_paw_is_held_up_with_its_back_to_the_player(rival):
    """Its middle finger is the tallest, so from across the table that looks rude."""
    rude = [
        name
        for name, spot in manner_of(rival.looks.model).spots.items()
        if spot.bone == "chest" and Vec3(*spot.fingers).normalized().z > 0.85 and spot.back[1] < -0.8
    ]
    assert not rude


@pytest.mark.parametrize("rival", characters(), ids=lambda rival: rival.looks.model)
@pytest.mark.parametrize("crowded", [False, True], ids=["alone", "crowded"])
def test_no_gesture_passes_through_anything(rival, crowded):
    manner = manner_of(rival.looks.model)
    audition = Audition(NodePath("table"), [rival.id], (180, 135) if crowded else (180,))
    (figure,), faults = audition.figures, {}
    figure.puppet.attention = 6 if crowded else 19
    audition.wait(0.6)
    cues = [names for cue, names in manner.cues.items() if not (crowded and cue is ActorCue.LOUNGE)]
    for gesture in sorted({name for names in cues for name in names}):
        steps = steps_of(manner, gesture)
        lounges = not crowded and figure.actor.prompter.attitude.spots != (REST, REST)
        if not lounges and all(step.spots == (REST, REST) for step in steps):
            continue
        # Nothing new happens in the rest of a long step.
        steps = [step._replace(seconds=min(step.seconds, 0.9)) for step in steps]
        figure.actor.prompter.play(steps, ActorCue.FIDGET)
        for frame, _moved in enumerate(audition.frames(sum(step.seconds for step in steps) + 0.7, 1 / 20)):
            for name, depth in depths(rival.id, figure.puppet).items() if frame % 3 == 0 else ():
                if depth > ALLOWED[name] and (crowded or name != "wedge"):
                    faults[gesture, name] = round(float(depth), 2)
    assert faults == {}


def test_a_key_takes_over_what_it_leaves_unsaid(tmp_path):
    (tmp_path / "new.toml").write_text(
        "[traits]\ntempo = 2\n[gestures]\nnew = [{ seconds = 1, left = 'chin', to = { brow = 0.5 } },"
        " { seconds = 3, to = { left_brow = 1 } }]"
    )
    last = steps_of(manner_of("new", tmp_path), "new")[-1]
    assert (last.seconds, last.spots, last.target[last.named].tolist()) == (1.5, ("chin", REST), [1, 0.5])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[cues]\nwin = ['dance']", "dance"),
        ("[cues]\nsulk = ['wave']", "sulk"),
        ("[gestures]\nwave = [{ seconds = 1, left = 'knee' }]", "knee"),
        ("[gestures]\nwave = [{ seconds = 1, face = 'coy' }]", "coy"),
        ("[gestures]\nwave = [{ seconds = 1, to = { grin = 1 } }]", "grin"),
        ("[gestures]\nwave = [{ seconds = 0 }]", "seconds"),
    ],
)
def test_a_faulty_manner_names_its_file_and_its_fault(tmp_path, text, cause):
    (tmp_path / "new.toml").write_text(text)
    with pytest.raises(BadInput, match=f"new.toml.*{cause}"):
        manner_of("new", tmp_path)
