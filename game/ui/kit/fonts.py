"""Lines of text, drawn at their true pixel size so that they are sharp on any screen."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from panda3d.core import DynamicTextFont, Filename, NodePath, SamplerState, TextNode, load_prc_file_data

from game.resources import font_file
from game.text import plain
from game.ui.kit import system_fonts

Face = Literal["text", "bold", "display"]
_Source = tuple[Path, int]

# FreeType picks a variable font's named style by the upper half of the face index. The fourth is SemiBold.
_SEMIBOLD = 4 << 16
_NO_CHARACTER = 0x10FFFF
_PROBE_SIZE = 8
_TINY, _LARGE = 10, 48


class Line(NamedTuple):
    node: NodePath  # in pixels, starting at the origin, on the baseline
    width: float


class Fonts:
    def __init__(self) -> None:
        load_prc_file_data("fonts", "text-use-harfbuzz true\ntext-kerning true")
        bold = (font_file("bold"), 0)
        self._own: dict[Face, tuple[_Source, ...]] = {
            "text": ((font_file("text"), 0),),
            "bold": (bold,),
            "display": ((font_file("display"), _SEMIBOLD), bold),
        }
        self._opened: dict[_Source, DynamicTextFont] = {}
        self._borrowed: list[_Source] = []
        self._sizes: dict[tuple[_Source, int], DynamicTextFont] = {}
        self._retired: list[DynamicTextFont] = []
        self._source_for = lru_cache(maxsize=4096)(self._find_source)
        self.line = lru_cache(maxsize=512)(self._set_line)
        self.width = lru_cache(maxsize=4096)(self._measure)

    def forget_sizes(self) -> None:
        self._retired += self._sizes.values()
        self._sizes.clear()
        self.line.cache_clear()
        self.width.cache_clear()

    def free_retired(self) -> None:
        """A glyph and its page keep each other alive, so a font is emptied before it is let go."""
        for font in self._retired:
            font.garbage_collect()
        self._retired = [font for font in self._retired if not all(page.is_empty() for page in font.pages)]

    def _set_line(self, text: str, face: Face, pixels: int) -> Line:
        root, width = NodePath("line"), 0.0
        for run in self._runs(text, face, pixels):
            part = root.attach_new_node(run.generate())
            part.set_scale(pixels)
            # A stroke of one texel is lost unless each pixel reads between two rows of them.
            part.set_pos(round(width), 0, 0.25 if pixels <= _TINY else 0)
            width += run.get_width() * pixels
        return Line(root, width)

    def _measure(self, text: str, face: Face, pixels: int) -> float:
        return sum(run.get_width() for run in self._runs(text, face, pixels)) * pixels

    def _runs(self, text: str, face: Face, pixels: int) -> list[TextNode]:
        runs: list[tuple[_Source, list[str]]] = []
        for char in plain(text):
            joins_previous = runs and (char == " " or unicodedata.category(char) in ("Mn", "Mc", "Cf"))
            source = runs[-1][0] if joins_previous else self._source_for(char, face)
            if not runs or runs[-1][0] != source:
                runs.append((source, []))
            runs[-1][1].append(char)
        nodes = []
        for source, chars in runs:
            node = TextNode("run")
            node.set_font(self._sized(source, pixels))
            node.set_preserve_trailing_whitespace(True)
            node.set_wtext("".join(chars))
            nodes.append(node)
        return nodes

    def _find_source(self, char: str, face: Face) -> _Source:
        own = self._own[face]
        for source in (*own, *self._borrowed):
            if char.isascii() or self._holds(source, char):
                return source
        for source in system_fonts.candidates(char):
            if self._holds(source, char):
                self._borrowed.append(source)
                return source
            if source not in self._borrowed:
                self._opened.pop(source, None)
        return own[-1]

    def _holds(self, source: _Source, char: str) -> bool:
        font = self._open(source)
        # Every missing character shares one glyph.
        return font.is_valid() and font.get_glyph(ord(char)) != font.get_glyph(_NO_CHARACTER)

    def _open(self, source: _Source) -> DynamicTextFont:
        if source not in self._opened:
            path, index = source
            self._opened[source] = DynamicTextFont(Filename.from_os_specific(str(path)), index)
            self._opened[source].set_pixels_per_unit(_PROBE_SIZE)
        return self._opened[source]

    def _sized(self, source: _Source, pixels: int) -> DynamicTextFont:
        if (source, pixels) not in self._sizes:
            self._sizes[source, pixels] = self._size(source, pixels)
        return self._sizes[source, pixels]

    def _size(self, source: _Source, pixels: int) -> DynamicTextFont:
        font = DynamicTextFont(self._open(source))
        font.set_scale_factor(1)
        # Small glyphs are made twice as large, so that they can sit between pixels and stay evenly spaced.
        texels = pixels * 2 if pixels < _LARGE else pixels
        font.set_pixels_per_unit(texels)
        side = 256 if texels <= 30 else 512 if texels <= 120 else 1024
        font.set_page_size(side, side)
        font.set_minfilter(SamplerState.FT_linear)
        font.set_magfilter(SamplerState.FT_linear)
        return font
