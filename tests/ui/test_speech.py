from itertools import product

import pytest

from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style
from game.ui.play.layout import Layout
from game.ui.speech import place_for


def test_a_bubble_stands_beside_the_head():
    head = Rect(320, 40, 240, 220)
    place = place_for(head, Rect(0, 0, 880, 644), [])
    assert 0 < place.x - head.right < 30 and head.y < place.cy < head.bottom


@pytest.mark.parametrize("size", [(800, 600), (600, 900), (1280, 720), (3440, 1440)])
def test_a_bubble_keeps_in_view_and_clear_of_notices_wherever_the_head_is(size):
    for cells, across in product((2, 6), (-0.3, 0.1, 0.5, 0.9, 1.3)):
        layout = Layout.of(Style(size), cells, 15)
        view, notice = layout.view, layout.corner._replace(h=70)
        place = place_for(Rect(view.x + view.w * across - 100, 30, 200, 190), view, [notice])
        assert not place.overlap(notice) and place.overlap(view) == pytest.approx(place)
