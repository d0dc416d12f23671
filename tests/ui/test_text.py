import shutil

import pytest

from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style

WHITE = (1, 1, 1, 1)


@pytest.fixture
def canvas(fonts):
    return Canvas(Style((1280, 720)), fonts)


def glyph_places(fonts, text, face):
    """Where each glyph's corners lie in its font's texture."""
    places = []
    for path in fonts.line(text, face, 20).node.find_all_matches("**/+GeomNode"):
        for geom in path.node().get_geoms():
            places.append(bytes(geom.get_vertex_data().get_array(0).get_handle().get_data()))
    return places


@pytest.mark.parametrize("face", ["text", "display"])
@pytest.mark.parametrize("pair", ["ÅÄ", "Дм", "小明"])
def test_letters_of_other_scripts_have_glyphs_of_their_own(fonts, face, pair):
    if pair == "小明" and not shutil.which("fc-match"):
        pytest.skip("fontconfig is not installed, so no system font can be found")
    drawn = [tuple(glyph_places(fonts, char, face)) for char in (*pair, "\U0010fffd")]
    assert all(drawn[:2]) and len(set(drawn)) == 3


def test_markup_and_control_characters_do_nothing(fonts):
    assert fonts.width("\x01red\x01Ann\x02\x05x\x05\x1b", "text", 20) == fonts.width("redAnnx", "text", 20)


def test_a_line_shrinks_and_is_then_shortened_to_fit(canvas):
    for text in ("Maximiliane", "Maximiliane von Musterhausen"):
        assert canvas.text(Rect(0, 0, 90, 30), text, 20, WHITE).w <= 90.5
    assert [(line.text[-1], line.cut) for line in canvas.lettering] == [("e", False), ("…", True)]


def test_a_long_path_wraps_and_loses_nothing(canvas):
    text = "See /a/very/long/path/without/any/space/in/it.log now"
    assert canvas.paragraph(Rect(0, 0, 120, 0), text, 17, WHITE).w <= 120
    assert "".join(line.text for line in canvas.lettering).replace(" ", "") == text.replace(" ", "")


def test_glyph_pages_are_freed_after_a_change_of_size():
    fonts = Fonts()
    fonts.line("Full House", "bold", 17)
    [font] = fonts._sizes.values()
    [page] = font.pages
    fonts.forget_sizes()
    assert not page.is_empty()
    fonts.free_retired()
    assert page.is_empty() and not fonts._retired
