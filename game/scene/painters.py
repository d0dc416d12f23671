"""The two ways of drawing a frame: over a stored picture of the still table, or all of it afresh."""

from panda3d.core import AntialiasAttrib, CallbackData, GraphicsOutput, NodePath, PythonCallbackObject

from game.scene.furniture import Furniture
from game.scene.screen import Box, Picture, Screen, add_region, remove_region, window_size
from game.scene.view import Size, View

_KEPT_PLATES = 3  # the wide shot and the two close ones
_SAMPLES = 4


class _Plate(Picture):
    """A picture of the furniture, drawn once in the next frame and then kept."""

    def __init__(self, window: GraphicsOutput, furniture: Furniture, size: Size, view: View) -> None:
        super().__init__(window, size)
        self._furniture = furniture
        self._region = add_region(self.buffer, furniture.root, 0)
        self._region.set_draw_callback(PythonCallbackObject(self._draw_once))
        self.view = view

    @property
    def drawn(self) -> bool:
        return not self.buffer.is_active()

    def expose(self, view: View) -> "_Plate":
        self.view = view
        view.aim(self._region.get_camera(), self.size)
        self._furniture.face(view.stance, fringed=True)
        self.buffer.set_active(True)
        return self

    def box_in(self, view: View, size: Size) -> Box:
        left, bottom, right, top = self.view.film
        across, down = size[0] / view.width, size[1] / view.height
        x, y = view.film[0], view.film[3]
        return (left - x) * across, (y - top) * down, (right - x) * across, (y - bottom) * down

    def destroy(self) -> None:
        self._region.clear_draw_callback()
        remove_region(self._region)
        super().destroy()

    def _draw_once(self, call: CallbackData) -> None:
        call.upcall()
        self.buffer.set_active(False)


class StoredPainter:
    """For software renderers, where copying a pixel costs a fifth of shading it."""

    fringed = True

    def __init__(
        self, window: GraphicsOutput, screen: Screen, furniture: Furniture, pieces: NodePath, smooth: bool
    ) -> None:
        self.size = window_size(window)
        self._window, self._screen, self._furniture, self._smooth = window, screen, furniture, smooth
        self._region = add_region(window, pieces, 1)
        self._plates: list[_Plate] = []  # the one used longest ago comes first
        self._sketch: _Plate | None = None

    def paint(self, view: View, destination: View) -> None:
        view.aim(self._region.get_camera(), self.size)
        plates = self._plates_for(view, destination)
        stretched = plates[0].view != view or plates[0] is self._sketch
        boxes = [(plate, plate.box_in(view, self.size)) for plate in plates]
        self._screen.show(boxes, self.size, smooth=self._smooth and stretched)

    def destroy(self) -> None:
        remove_region(self._region)
        for plate in filter(None, (*self._plates, self._sketch)):
            plate.destroy()

    def _plates_for(self, view: View, destination: View) -> list[_Plate]:
        if view.stance == destination.stance:
            arrival = self._plate(destination)
            if view == destination:
                return [arrival]
            usable = [plate for plate in self._plates if plate.view.stance == view.stance]
            usable.sort(key=lambda plate: abs(plate.view.width - view.width))
            whole = next((plate for plate in usable if plate.view.contains(view)), None)
            if whole:
                return [whole] if usable[0] is whole else [usable[0], whole]
        # No stored picture fits a camera on its way to another place: draw a small one for this frame.
        if not self._sketch:
            half = (self.size[0] + 1) // 2, (self.size[1] + 1) // 2
            self._sketch = _Plate(self._window, self._furniture, half, view)
        self._forget_undrawn(keep=view)
        return [self._sketch.expose(view)]

    def _plate(self, view: View) -> _Plate:
        self._forget_undrawn(keep=view)
        plate = next((plate for plate in self._plates if plate.view == view), None)
        if plate:
            self._plates.remove(plate)
        elif len(self._plates) == _KEPT_PLATES:
            plate = self._plates.pop(0).expose(view)
        else:
            plate = _Plate(self._window, self._furniture, self.size, view).expose(view)
        self._plates.append(plate)
        return plate

    def _forget_undrawn(self, keep: View) -> None:
        """The furniture faces one stance at a time, so a plate still waiting for another would come out wrong."""
        for plate in [
            plate for plate in self._plates if not plate.drawn and plate.view.stance != keep.stance
        ]:
            self._plates.remove(plate)
            plate.destroy()


class FreshPainter:
    """For a GPU: everything is drawn in every frame, multisampled where the driver can."""

    def __init__(
        self, window: GraphicsOutput, screen: Screen, furniture: Furniture, pieces: NodePath
    ) -> None:
        self.size = window_size(window)
        self._screen, self._furniture = screen, furniture
        self._picture = Picture(window, self.size, _SAMPLES)
        self.fringed = self._picture.buffer.get_fb_properties().get_multisamples() < 2
        scenes = (furniture.root, pieces)
        self._regions = [add_region(self._picture.buffer, scene, sort) for sort, scene in enumerate(scenes)]
        for scene in scenes:
            scene.set_antialias(AntialiasAttrib.M_multisample)

    def paint(self, view: View, destination: View) -> None:
        self._furniture.face(view.stance, self.fringed)
        for region in self._regions:
            view.aim(region.get_camera(), self.size)
        self._screen.show([(self._picture, (0, 0, *self.size))], self.size, smooth=False)

    def destroy(self) -> None:
        for region in self._regions:
            region.get_camera().get_top().clear_antialias()
            remove_region(region)
        self._picture.destroy()
