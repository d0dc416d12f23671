"""Builds the GLSL programs, with the table's measures written in as constants."""

from functools import cache

from panda3d.core import GraphicsOutput, Shader

from game.i18n import _
from game.physics.layout import CUP_RADIUS, TRAY_INRADIUS
from game.resources import resource
from game.scene import plan

# Program -> the name of its two files, and the switch it turns on in them.
PROGRAMS = {
    "still": ("surface", "STILL"),
    "moving": ("surface", "MOVING"),
    "shadow": ("shadow", "SHADOW"),
    "backdrop": ("flat", "UNTINTED"),
    "sprite": ("flat", "TINTED"),
}

_CONSTANTS = {
    "LAMP": f"vec3{plan.LAMP}",
    "CANDLE": f"vec3{plan.CANDLE}",
    "POOL_RADIUS": TRAY_INRADIUS + 1.3,
    "LIGHTMAP_REACH": plan.LIGHTMAP_REACH,
    "CUP_RADIUS": CUP_RADIUS,
    "CUP_OUTER_RADIUS": plan.CUP_OUTER_RADIUS,
    "CUP_HALF_HEIGHT": plan.CUP_HALF_HEIGHT,
}


class ShadersUnavailable(Exception):
    """The graphics driver can't draw the table. The message says why."""


def source(name: str, stage: str) -> str:
    stem, switch = PROGRAMS[name]
    defines = "".join(f"#define {key} {value}\n" for key, value in {**_CONSTANTS, switch: 1}.items())
    return f"#version 120\n{defines}#line 0\n{resource(f'shaders/{stem}.{stage}').read_text('utf-8')}"


@cache
def program(name: str) -> Shader:
    return Shader.make(Shader.SL_GLSL, source(name, "vert"), source(name, "frag"))


def require_support(window: GraphicsOutput) -> None:
    driver = window.get_gsg()
    name = driver.get_driver_renderer() or window.get_pipe().get_interface_name()
    version = driver.get_driver_shader_version_major(), driver.get_driver_shader_version_minor()
    if not driver.get_supports_glsl() or version < (1, 20):
        message = _(
            "Yatzy needs OpenGL 2.1 with shaders, which the graphics driver ({driver}) doesn't offer."
        )
        raise ShadersUnavailable(message.format(driver=name))
    for each in PROGRAMS:
        program(each).prepare_now(driver.get_prepared_objects(), driver)
        if program(each).get_error_flag():
            message = _("The graphics driver ({driver}) could not compile the shader “{shader}”.")
            raise ShadersUnavailable(message.format(driver=name, shader=each))
