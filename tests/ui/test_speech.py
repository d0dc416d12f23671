from itertools import product

import pytest

from game.ui.kit.geometry import Rect
from game.ui.kit.interface import Interface
from game.ui.kit.style import Style
from game.ui.placing import Obstacles
from game.ui.play.layout import Layout
from game.ui.speech import Speech, face_of

WORDS = "All five! Is that magic, or what?"
VIEW = Rect(0, 0, 722, 602)
ABREAST = [Rect(x, 30, 170, 160) for x in (60, 276, 490)]
RAIL = [Rect(300 + 26 * column, 270, 30, 34) for column in range(5)]


def said(fonts, head, area, obstacles, size=(1280, 720)):
    interface = Interface(fonts, Style(size), lambda: None)
    speech = Speech(interface.ruler)
    interface.add(speech)
    speech.show("Otto", WORDS, head, area, obstacles)
    interface.update(1)
    assert not any(line.cut for line in speech.lettering())
    return speech, " ".join(line.text for line in speech.lettering())


def test_a_bubble_stands_beside_the_head(fonts):
    head = Rect(320, 40, 240, 220)
    speech, words = said(fonts, head, Rect(0, 0, 880, 644), Obstacles([face_of(head)]))
    assert 0 < speech.place.x - head.right < 30 and head.y < speech.place.cy < head.bottom
    assert words == WORDS


@pytest.mark.parametrize("head", ABREAST)
def test_between_neighbours_it_lies_over_the_speakers_chest(fonts, head):
    faces = list(map(face_of, ABREAST))
    speech, words = said(fonts, head, VIEW, Obstacles(faces, RAIL))
    assert not any(map(speech.place.overlap, faces + RAIL))
    assert head.x < speech.place.cx < head.right and words == WORDS


@pytest.mark.parametrize("x", [-300, 700])
def test_it_names_a_speaker_who_is_out_of_the_picture(fonts, x):
    head, faces = Rect(x, 60, 240, 240), list(map(face_of, ABREAST))
    speech, words = said(fonts, head, VIEW, Obstacles([*faces, face_of(head)], RAIL))
    assert words == f"Otto: “{WORDS}”" and not any(map(speech.place.overlap, faces + RAIL))


def test_it_stays_still_until_dice_come_under_it(fonts):
    head = ABREAST[1]
    speech, _words = said(fonts, head, VIEW, Obstacles())
    place, die = speech.place, speech.place.centred(30, 30)
    speech.show("Otto", WORDS, head.moved(10, 10), VIEW, Obstacles(dice=RAIL))
    assert speech.place == place
    speech.show("Otto", WORDS, head, VIEW, Obstacles(dice=[die]))
    assert not speech.place.overlap(die)


@pytest.mark.parametrize("size", [(800, 600), (600, 900), (1280, 720), (3440, 1440)])
def test_a_bubble_keeps_in_view_and_clear_of_notices_wherever_the_head_is(fonts, size):
    for cells, across in product((2, 6), (-0.3, 0.1, 0.5, 0.9, 1.3)):
        layout = Layout.of(Style(size), cells, 15)
        view, notice = layout.view, layout.corner._replace(h=70)
        head = Rect(view.x + view.w * across - 100, 30, 200, 190)
        place = said(fonts, head, view, Obstacles([face_of(head)], panels=[notice]), size)[0].place
        assert not place.overlap(notice) and place.overlap(view) == pytest.approx(place)
