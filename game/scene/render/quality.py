"""The picture settings, and which one suits a machine."""

from panda3d.core import GraphicsOutput

QUALITIES = ("low", "medium", "high")

_SOFTWARE_RENDERERS = (
    "llvmpipe",
    "softpipe",
    "software",
    "swiftshader",
    "swr",
    "basic render",
    "gdi generic",
)


def default_quality(window: GraphicsOutput) -> str:
    renderer = window.get_gsg().get_driver_renderer().lower()
    return "medium" if any(name in renderer for name in _SOFTWARE_RENDERERS) else "high"
