"""A layer's words, sorted into those of each control and those that only stand there."""

from collections.abc import Hashable
from typing import NamedTuple

from game.ui.kit.canvas import Control, Phrase
from game.ui.kit.layer import Layer


class Reading(NamedTuple):
    lines: tuple[str, ...]  # a row of a table is one
    controls: dict[Hashable, str]


def reading_of(layer: Layer) -> Reading:
    controls = layer.controls()
    owned: dict[Hashable, list[str]] = {control.key: [] for control in controls}
    rows: list[list[Phrase]] = []
    for phrase in layer.phrases():
        if owner := _owner(phrase, controls):
            owned[owner.key].append(phrase.text)
        elif rows and abs(rows[-1][-1].rect.cy - phrase.rect.cy) < 8:
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    lines = tuple(", ".join(phrase.text for phrase in row) for row in rows)
    return Reading(lines, {each.key: each.label or ", ".join(owned[each.key]) for each in controls})


def _owner(phrase: Phrase, controls: list[Control]) -> Control | None:
    """The control that it is written on, or that it labels."""
    place = phrase.labels or phrase.rect
    fitting = (control for control in controls if control.rect.contains(place.cx, place.cy))
    same_part = [control for control in fitting if control.in_body == phrase.in_body]
    return min(same_part, key=lambda control: control.rect.w * control.rect.h, default=None)
