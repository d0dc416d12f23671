"""The table as the rest of the game sees it. Calls change what is wanted; `update` makes it the picture."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from panda3d.core import GraphicsOutput, NodePath

from game.physics import Poses
from game.physics.layout import CUP_DEPTH, CUP_START, DIE_EDGE
from game.scene import celebration, plan
from game.scene.director import Director
from game.scene.geometry import Floats
from game.scene.motion import Animator
from game.scene.pieces import Die, Piece
from game.scene.render.quality import QUALITIES
from game.scene.renderer import Renderer
from game.scene.screen import window_size
from game.scene.shaders import require_support
from game.scene.shots import Shot, box_corners
from game.scene.sprites import Shape, Sprite
from game.scene.staging import Staging
from game.scene.themes import DEFAULT_THEME, THEMES
from game.scene.view import Rect

_HIGHLIGHT_SECONDS = 0.12
_HOVER_LIGHT = (0.55, 0.5, 0.36, 0.0)
_ADVICE_PAINT = (0.62, 0.93, 1.0, 1.0)
_POINTER_SLACK = 0.1  # of a die's width on the screen

_DIE_OUTLINE = box_corners([(0, 0, 0)], DIE_EDGE / 2)
_CUP_OUTLINE = np.array(
    [
        (plan.CUP_OUTER_RADIUS * math.cos(angle), plan.CUP_OUTER_RADIUS * math.sin(angle), z)
        for angle in np.linspace(0, math.tau, 16, endpoint=False)
        for z in (-plan.CUP_FOOT, CUP_DEPTH)
    ]
)


class Table:
    def __init__(self, window: GraphicsOutput, theme: str = DEFAULT_THEME, quality: str = "medium") -> None:
        require_support(window)
        self.root = NodePath("table")
        self._window = window
        self._animator = Animator()
        self._director = Director(self._animator, window_size(self._window))
        self._staging = Staging(self.root, self._animator)
        self._cup, self._dice = self._staging.cup, self._staging.dice
        self._renderer = Renderer(window, self.root, self._cup, self._dice)
        self._flourish: list[Sprite] = []
        self._changed = True
        self.set_theme(theme)
        self.set_quality(quality)
        self.show_waiting(False, 0)

    def destroy(self) -> None:
        self._renderer.destroy()

    def set_theme(self, theme: str) -> None:
        """A theme that is not known, as from another version's settings, gives the default."""
        self._theme = theme if theme in THEMES else DEFAULT_THEME
        self._changed = True

    def set_quality(self, quality: str) -> None:
        if quality not in QUALITIES:
            raise ValueError(f"no such quality: {quality}")
        self._quality = quality
        self._changed = True

    def set_reduced_motion(self, reduced: bool) -> None:
        if reduced != self._director.still:
            self._director.still = reduced
            self._director.take(self._director.shot, 0)
            self._changed = True

    def set_jokers(self, count: int, starred_faces: Iterable[int] = (1,)) -> None:
        starred = frozenset(starred_faces)
        for index, die in enumerate(self._dice):
            die.starred_faces = starred if index >= plan.DICE - count else None
        self._changed = True

    def set_stage(self, x: float, y: float, width: float, height: float, seconds: float = 0.0) -> None:
        self._director.set_stage((x, y, max(width, 1), max(height, 1)), window_size(self._window), seconds)
        self._changed = True

    def show_menu(self) -> None:
        self.highlight(None)
        self.finish()
        self._staging.still_life()
        self._take(Shot.MENU, 0)

    def show_waiting(self, far_side: bool, seconds: float) -> None:
        self._staging.wait(far_side, seconds)
        self._take(Shot.WIDE, seconds)

    def gather(self, dice: Sequence[int], poses: Poses, seconds: float) -> None:
        self._staging.gather(dice, poses, seconds)
        self._take(Shot.WIDE, seconds)

    def show_poses(self, dice: Sequence[int], poses: Poses) -> None:
        self._staging.follow(dice, poses)
        self._director.keep_in_view(poses[1:, :3])
        self._changed = True

    def show_dice(
        self, faces: Sequence[int], held: Sequence[bool], seconds: float, far_side: bool = False
    ) -> None:
        """`faces` are the faces of the dice, 1 to 6: a star is given as the face that it is on."""
        self._staging.line_up(faces, held, seconds, far_side)
        self._take(Shot.FAR if far_side else Shot.NEAR, seconds)

    def highlight(self, hover: int | str | None, advised: Sequence[int] = ()) -> None:
        self._cup.hover.move(float(hover == "cup"), _HIGHLIGHT_SECONDS)
        for index, die in enumerate(self._dice):
            die.hover.move(float(hover == index), _HIGHLIGHT_SECONDS)
            die.advised.move(float(index in advised), _HIGHLIGHT_SECONDS)

    def celebrate(self, kind: str) -> None:
        def step(share: float) -> None:
            shown = [die for die in self._dice if not self._cup.holds(die)]
            places = [tuple(die.pose.place) for die in shown]
            self._flourish = celebration.glow(share, places)
            lively = not self._director.still
            for index, die in enumerate(self._dice):
                die.leap, die.twirl = (
                    celebration.dance(kind, index, share) if lively and die in shown else (0, 0)
                )
            if lively:
                middle = {Shot.NEAR: -plan.ROW_DISTANCE, Shot.FAR: plan.ROW_DISTANCE}.get(
                    self._director.shot, 0
                )
                self._flourish += celebration.flourish(kind, share, places, (0, middle - 1, 0.5))
            if share == 1:
                self._flourish = []

        self._animator.play("celebration", celebration.SECONDS[kind], step)

    def hide_dice(self, hidden: bool) -> None:
        for die in self._dice:
            die.hidden = hidden
        self._changed = True

    def update(self, dt: float) -> bool:
        """Advances the animations and readies the next frame. False when it is the same as the last."""
        self._renderer.settle()
        size = window_size(self._window)
        changed = self._animator.advance(dt) or self._changed or size != self._director.size
        if changed:
            self._changed = False
            self._director.resize(size)
            sprites = [sprite for die in self._dice for sprite in _marks(die)] + self._flourish
            view, destination = self._director.view, self._director.destination
            self._renderer.draw((self._theme, self._quality), size, view, destination, sprites)
        return changed

    def finish(self) -> None:
        self._changed |= self._animator.advance(math.inf)

    def die_at(self, x: float, y: float) -> int | None:
        near = []
        for index, die in enumerate(self._dice):
            left, top, width, height = self.die_rect(index)
            offset = max(abs(x - left - width / 2) / width, abs(y - top - height / 2) / height)
            if offset <= 0.5 + _POINTER_SLACK and not die.hidden and not self._cup.holds(die):
                near.append((offset, index))
        return min(near)[1] if near else None

    def cup_at(self, x: float, y: float) -> bool:
        # A point is inside a convex outline when the outline surrounds it, leaving no gap of half a turn.
        offsets = self._on_screen(self._cup, _CUP_OUTLINE) - (x, y)
        bearings = np.sort(np.arctan2(offsets[:, 1], offsets[:, 0]))
        return bool(np.diff(bearings, append=bearings[0] + math.tau).max() < math.pi)

    def hand_at(self, x: float, y: float) -> tuple[float, float]:
        return self._director.view.on_plane(x, y, self._director.size, CUP_START[2] + plan.CUP_MIDDLE)

    def die_rect(self, die: int) -> Rect:
        return _bounds(self._on_screen(self._dice[die], _DIE_OUTLINE))

    def cup_rect(self) -> Rect:
        return _bounds(self._on_screen(self._cup, _CUP_OUTLINE))

    def _take(self, shot: Shot, seconds: float) -> None:
        self._director.take(shot, seconds)
        self._changed = True

    def _on_screen(self, piece: Piece, outline: Floats) -> Floats:
        pose = piece.pose
        axes = np.array([pose.turn.get_right(), pose.turn.get_forward(), pose.turn.get_up()])
        return self._director.view.to_pixels(
            outline @ axes * pose.scale + tuple(pose.place), self._director.size
        )


def _bounds(pixels: Floats) -> Rect:
    (left, top), (right, bottom) = pixels.min(axis=0).tolist(), pixels.max(axis=0).tolist()
    return left, top, right - left, bottom - top


def _marks(die: Die) -> list[Sprite]:
    if die.hidden or not (die.hover.value or die.advised.value):
        return []
    x, y, z = die.pose.place
    floor = (x, y, z - DIE_EDGE / 2 + 0.12)
    return [
        Sprite(Shape.FRAME, floor, 0.86, _HOVER_LIGHT, die.hover.value, lying=True),
        Sprite(Shape.FRAME, floor, 0.86, _ADVICE_PAINT, die.advised.value, lying=True),
        Sprite(Shape.POINTER, (x, y + 0.85, z + 1.05), 0.26, _ADVICE_PAINT, die.advised.value),
    ]
