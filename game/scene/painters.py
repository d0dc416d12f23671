"""The two ways of drawing a frame: over a stored picture of the still table, or all of it afresh."""

import math
from dataclasses import dataclass, field

from panda3d.core import GraphicsOutput, NodePath, Texture

from game.scene.furniture import Furniture
from game.scene.memory import release_freed_memory
from game.scene.screen import Box, Screen, add_region, remove_region, window_size
from game.scene.view import Size, View
from game.scene.wardrobe import drop_if_uploaded

_KEPT_PLATES = 3  # the wide shot and the two close ones
_SKETCH_SCALE = 0.5
_MOST_PIXELS_TO_SUPERSAMPLE = 1920 * 1200


@dataclass(eq=False)
class _Plate:
    """A picture of the furniture, filling the share `scale` of its texture from the top left."""

    view: View
    scale: float = 1.0
    texture: Texture = field(default_factory=Texture)

    def box_in(self, view: View, size: Size) -> Box:
        across, down = size[0] / view.width, size[1] / view.height
        left, top = (self.view.film[0] - view.film[0]) * across, (view.film[3] - self.view.film[3]) * down
        return (
            left,
            top,
            left + self.view.width * across / self.scale,
            top + self.view.height * down / self.scale,
        )


class StoredPainter:
    """For software renderers, where copying a pixel costs a small part of shading it."""

    def __init__(
        self, window: GraphicsOutput, screen: Screen, furniture: Furniture, pieces: NodePath, smooth: bool
    ) -> None:
        self.size = window_size(window)
        self._screen, self._furniture, self._smooth = screen, furniture, smooth
        self._region = add_region(window, pieces, 1)
        self._buffer = screen.buffer
        self._buffer.set_size(*self.size)
        self._buffer_region = add_region(self._buffer, furniture.root, 0)
        self._plates: list[_Plate] = []  # the one used longest ago comes first
        self._exposing: _Plate | None = None

    def settle(self) -> None:
        """Keeps the plate that the last frame drew, and stops drawing it."""
        if self._exposing and self._exposing.texture.has_ram_image():
            drop_if_uploaded(self._exposing.texture, self._buffer.get_gsg())
            if self._exposing.scale == 1:
                self._plates = [*self._plates, self._exposing][-_KEPT_PLATES:]
                release_freed_memory()
            self._stop_exposing()

    def paint(self, view: View, destination: View) -> None:
        view.aim(self._region.get_camera(), self.size)
        self._stop_exposing()
        plates = self._plates_for(view, destination)
        stretched = plates[0].view != view or plates[0].scale != 1
        boxes = [(plate.texture, plate.box_in(view, self.size)) for plate in plates]
        self._screen.show(boxes, self.size, smooth=self._smooth and stretched)

    def destroy(self) -> None:
        remove_region(self._region)
        remove_region(self._buffer_region)
        self._stop_exposing()

    def _plates_for(self, view: View, destination: View) -> list[_Plate]:
        if view == destination:
            return [self._plate(view)]
        wider = [plate for plate in self._plates if plate.view.contains(view)]
        if destination.contains(view) or (wider and destination.stance == view.stance):
            arrival = self._plate(destination)
            if not wider or arrival.view.contains(view):
                return [arrival]
            # Closing in: the close plate gives the middle, and the wide one what is round it.
            return [arrival, wider[-1]]
        # No plate fits a camera on its way to another place, so a small one is drawn for this frame alone.
        return [self._expose(_Plate(view, _SKETCH_SCALE))]

    def _plate(self, view: View) -> _Plate:
        for plate in self._plates:
            if plate.view == view:
                self._plates.sort(key=lambda other: other.view == view)
                return plate
        return self._expose(_Plate(view))

    def _expose(self, plate: _Plate) -> _Plate:
        self._exposing = plate
        width, height = (math.ceil(side * plate.scale) for side in self.size)
        self._buffer_region.set_dimensions(0, plate.scale, 1 - plate.scale, 1)
        plate.view.aim(self._buffer_region.get_camera(), (width, height))
        self._furniture.face(plate.view.stance)
        # By way of memory, the picture gets the one format that Mesa can copy without running a shader.
        self._buffer.add_render_texture(plate.texture, GraphicsOutput.RTM_copy_ram)
        self._buffer.set_active(True)
        return plate

    def _stop_exposing(self) -> None:
        self._exposing = None
        self._buffer.clear_render_textures()
        self._buffer.set_active(False)


class FreshPainter:
    """For a GPU: everything is drawn in every frame, at four samples a pixel unless the pixels are tiny."""

    def __init__(
        self, window: GraphicsOutput, screen: Screen, furniture: Furniture, pieces: NodePath
    ) -> None:
        self.size = window_size(window)
        self._screen, self._furniture = screen, furniture
        width, height = self.size
        small = width * height <= _MOST_PIXELS_TO_SUPERSAMPLE
        factor = 2 if small and 2 * max(self.size) <= window.get_gsg().get_max_texture_dimension() else 1
        self._drawn_size = width * factor, height * factor
        self._buffer, self._texture = screen.buffer, Texture()
        self._buffer.set_size(*self._drawn_size)
        self._buffer.add_render_texture(self._texture, GraphicsOutput.RTM_bind_or_copy)
        self._regions = [add_region(self._buffer, furniture.root, 0), add_region(self._buffer, pieces, 1)]
        release_freed_memory()

    def settle(self) -> None:
        """Nothing is kept from frame to frame."""

    def paint(self, view: View, destination: View) -> None:
        self._furniture.face(view.stance)
        for region in self._regions:
            view.aim(region.get_camera(), self._drawn_size)
        self._screen.show([(self._texture, (0, 0, *self.size))], self.size, smooth=True)
        self._buffer.set_active(True)

    def destroy(self) -> None:
        for region in self._regions:
            remove_region(region)
        self._buffer.clear_render_textures()
        self._buffer.set_active(False)
