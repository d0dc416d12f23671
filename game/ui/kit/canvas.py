"""What a screen draws on. Shapes lie under pictures, and pictures under text."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from panda3d.core import CardMaker, NodePath, Texture

from game.ui.kit.fonts import Face, Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.kept import keep
from game.ui.kit.shapes import Shapes, flat_quad
from game.ui.kit.style import Color, Style

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LEADING = 1.32
_CAP_HEIGHT = 0.67
_SMALLEST_SHRINK = 0.68


@dataclass(frozen=True)
class Control:
    key: Hashable  # names it across redraws, so that it keeps the focus
    rect: Rect
    activate: Callable[[], object] | None = None
    adjust: Callable[[int], None] | None = None  # Left and Right
    point: Callable[[float], None] | None = None  # a click, this far (0 to 1) across
    drags: bool = False
    typed: Callable[[str], None] | None = None
    radius: float = 10
    focusable: bool = True
    on_paper: bool = False
    label: str = ""  # what speech calls it, where the words on and beside it won't do
    in_body: bool = False  # of a page, which scrolls under the page's own controls


class Lettering(NamedTuple):
    """A line as it came out."""

    text: str
    rect: Rect
    cut: bool


class Phrase(NamedTuple):
    """A line, a paragraph or a picture, as speech reads it."""

    text: str
    rect: Rect
    labels: Rect | None = None  # the place of the control that it names
    in_body: bool = False


class Canvas:
    def __init__(self, style: Style, fonts: Fonts, focus: Hashable = None) -> None:
        self.style = style
        self.colors = style.palette
        self.bounds = style.bounds
        self.focus = focus
        self.controls: list[Control] = []
        self.lettering: list[Lettering] = []
        self.phrases: list[Phrase] = []
        self.root = NodePath("canvas")
        self.scale = style.scale
        self._fonts = fonts
        self.shapes = Shapes()
        self._shadows = Shapes()
        self._middles = self.root.attach_new_node("middles", sort=-2)
        self._pictures = self.root.attach_new_node("pictures")
        self._text = self.root.attach_new_node("text")
        self._kept: list[tuple[Canvas, Rect]] = []

    def fresh(self) -> "Canvas":
        return Canvas(self.style, self._fonts, self.focus)

    def fresh_part(self) -> "Canvas":
        """Its controls and words count as this one's."""
        part = Canvas(self.style, self._fonts, self.focus)
        part.controls, part.lettering, part.phrases = self.controls, self.lettering, self.phrases
        return part

    def finish(self) -> NodePath:
        self._shadows.attach_to(self.root, -3)
        self.shapes.attach_to(self.root, -1)
        self._text.flatten_strong()
        for face, pixels in self._kept:
            keep(self.root, face.finish(), pixels)
        return self.root

    # Shapes

    def box(self, rect: Rect, color: Color, radius: float = 0, bottom: Color | None = None) -> None:
        self.shapes.add(self._snapped(rect), color, bottom or color, radius * self.scale)

    def sheet(self, rect: Rect, top: Color, bottom: Color, radius: float, shadow: float) -> None:
        """A large opaque box with a shadow, under every other shape. Its middle needs no shader."""
        middle = self._snapped(rect).inset(math.ceil(radius * self.scale))
        self._rim(rect, middle, top, bottom, radius, shadow)
        self._middles.attach_new_node(flat_quad(middle, top, bottom))

    def kept_sheet(self, rect: Rect, top: Color, bottom: Color, radius: float, shadow: float) -> "Canvas":
        """A sheet that stays up while the table moves. What is drawn on its canvas is painted only once."""
        middle, face = self._snapped(rect).inset(math.ceil(radius * self.scale / 2)), self.fresh_part()
        self._rim(rect, middle, top, bottom, radius, shadow)
        # With its hidden shadow, since the middle comes out black as the first thing that a context draws.
        face.sheet(rect, top, bottom, radius, shadow)
        self._kept.append((face, middle))
        return face

    def _rim(self, rect: Rect, middle: Rect, top: Color, bottom: Color, radius: float, shadow: float) -> None:
        """All of a sheet and its shadow but the pixels in its middle."""
        pixels, night = self._snapped(rect), (0, 0, 0, 0.45)
        corner, blur = math.ceil(radius * self.scale), shadow * self.scale
        fall = pixels.moved(0, blur / 4).inset(-blur / 8)
        self._shadows.add(fall, night, night, corner + blur / 2, blur, hole=middle)
        self.shapes.add(pixels, top, bottom, corner, hole=middle)

    def outline(self, rect: Rect, color: Color, radius: float, width: float = 1) -> None:
        stroke = max(1, round(width * self.scale))
        self.shapes.add(self._snapped(rect), color, color, radius * self.scale, stroke=stroke)

    def glow(self, rect: Rect, color: Color, blur: float, radius: float = 0) -> None:
        scale = self.scale
        self.shapes.add(rect.scaled(scale), color, color, (radius + blur / 2) * scale, blur * scale)

    def rule(self, x: float, y: float, width: float, color: Color) -> None:
        scale = self.scale
        self.box(Rect(x, round(y * scale) / scale, width, max(1, round(scale)) / scale), color)

    def dot(self, x: float, y: float, radius: float, color: Color) -> None:
        rect = Rect(x - radius, y - radius, 2 * radius, 2 * radius).scaled(self.scale)
        self.shapes.add(rect, color, color, rect.w)

    def line(self, start: tuple[float, float], end: tuple[float, float], width: float, color: Color) -> None:
        span = Rect(*start, end[0] - start[0], end[1] - start[1])
        rect = span.centred(math.hypot(span.w, span.h) + width, width).scaled(self.scale)
        self.shapes.add(rect, color, color, rect.h, angle=math.atan2(span.h, span.w))

    def picture(self, rect: Rect, texture: Texture, color: Color = (1, 1, 1, 1)) -> None:
        pixels, card = self._snapped(rect), CardMaker("picture")
        card.set_frame(pixels.x, pixels.right, -pixels.bottom, -pixels.y)
        card.set_color(color)
        self._pictures.attach_new_node(card.generate()).set_texture(texture)

    def glyph(self, rect: Rect, texture: Texture, cell: Rect, color: Color) -> None:
        """One cell of a texture, in shares of it from the top left. It is drawn with the text."""
        pixels, card = rect.scaled(self.scale), CardMaker("glyph")
        card.set_frame(pixels.x, pixels.right, -pixels.bottom, -pixels.y)
        card.set_uv_range((cell.x, 1 - cell.bottom), (cell.right, 1 - cell.y))
        card.set_color(color)
        self._text.attach_new_node(card.generate()).set_texture(texture)

    # Speech

    def describe(self, rect: Rect, words: str) -> None:
        """Words for what is drawn there without any. Text needs no such call."""
        if any(char.isalnum() for char in words):
            self.phrases.append(Phrase(words, rect))

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        """What is drawn within is left out of speech."""
        spoken = len(self.phrases)
        yield
        del self.phrases[spoken:]

    # Text

    def text(
        self, rect: Rect, text: str, size: float, color: Color, face: Face = "text", align: float = LEFT
    ) -> Rect:
        """One line, made smaller and then shortened until it fits. Returns the room that it took."""
        pixels = min(self._pixels(size), max(1, int(rect.h * self.scale)))
        smallest = min(pixels, round(size * self.scale * _SMALLEST_SHRINK))
        room, shown = rect.w * self.scale + 0.5, text
        while pixels > smallest and self._fonts.width(text, face, pixels) > room:
            pixels -= 1
        while len(shown) > 1 and self._fonts.width(shown, face, pixels) > room:
            shown = shown[:-2].rstrip() + "…"
        taken = self._put(rect, shown, pixels, color, face, align, cut=shown != text)
        self.describe(taken, text)
        return taken

    def paragraph(
        self, rect: Rect, text: str, size: float, color: Color, face: Face = "text", align: float = LEFT
    ) -> Rect:
        """Wrapped lines. With a height, they are made to fit it and centred in it. Returns the room taken."""
        pixels = self._pixels(size)
        smallest = round(size * self.scale * _SMALLEST_SHRINK)
        while rect.h and pixels > smallest and self._height(text, rect.w, pixels, face) > rect.h:
            pixels -= 1
        lines, step = self._wrapped(text, rect.w, pixels, face), pixels * _LEADING / self.scale
        most = max(1, int(rect.h / step + 0.01)) if rect.h else len(lines)
        cut = len(lines) > most
        lines = [*lines[: most - 1], lines[most - 1][:-1] + "…"] if cut else lines
        top = rect.cy - step * len(lines) / 2 if rect.h else rect.y
        taken = [
            self._put(Rect(rect.x, top + index * step, rect.w, step), line, pixels, color, face, align, cut)
            for index, line in enumerate(lines)
        ]
        width = max(line.w for line in taken)
        self.describe(taken[0], text)
        return Rect(rect.x + (rect.w - width) * align, top, width, step * len(lines))

    def text_width(self, text: str, size: float, face: Face = "text") -> float:
        return self._fonts.width(text, face, self._pixels(size)) / self.scale

    def paragraph_height(self, text: str, width: float, size: float, face: Face = "text") -> float:
        return self._height(text, width, self._pixels(size), face)

    def _pixels(self, size: float) -> int:
        return max(1, round(size * self.scale * self.style.text_scale))

    def _height(self, text: str, width: float, pixels: int, face: Face) -> float:
        return len(self._wrapped(text, width, pixels, face)) * pixels * _LEADING / self.scale

    def _wrapped(self, text: str, width: float, pixels: int, face: Face) -> list[str]:
        room, lines = width * self.scale, [""]
        for word in text.split(" "):
            # A path, or a script without spaces, breaks between any two characters.
            pieces = [word] if self._fonts.width(word, face, pixels) <= room else list(word)
            for index, piece in enumerate(pieces):
                longer = f"{lines[-1]} {piece}" if lines[-1] and not index else lines[-1] + piece
                if lines[-1] and self._fonts.width(longer, face, pixels) > room:
                    lines.append(piece)
                else:
                    lines[-1] = longer
        return lines

    def _put(
        self, rect: Rect, text: str, pixels: int, color: Color, face: Face, align: float, cut: bool
    ) -> Rect:
        line, scale = self._fonts.line(text, face, pixels), self.scale
        x = round(rect.x * scale + (rect.w * scale - line.width) * align)
        baseline = round(rect.cy * scale + pixels * _CAP_HEIGHT / 2)
        node = line.node.copy_to(self._text)
        node.set_pos(x, 0, -baseline)
        node.set_color_scale(color)
        taken = Rect(x, baseline - pixels * _CAP_HEIGHT, line.width, pixels * _CAP_HEIGHT).scaled(1 / scale)
        self.lettering.append(Lettering(text, taken, cut))
        return taken

    def _snapped(self, rect: Rect) -> Rect:
        scale = self.scale
        x, y = round(rect.x * scale), round(rect.y * scale)
        return Rect(x, y, max(1, round(rect.right * scale) - x), max(1, round(rect.bottom * scale) - y))
