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


def is_software(window: GraphicsOutput) -> bool:
    renderer = window.get_gsg().get_driver_renderer().lower()
    return any(name in renderer for name in _SOFTWARE_RENDERERS)


def default_quality(window: GraphicsOutput) -> str:
    return "medium" if is_software(window) else "high"
