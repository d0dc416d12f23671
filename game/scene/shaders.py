"""Builds the GLSL programs, with the table's measures written in as constants."""

import re
from functools import cache

from panda3d.core import GraphicsOutput, Shader

from game.i18n import _
from game.physics.layout import CUP_RADIUS, TRAY_INRADIUS, TRAY_WALL_HEIGHT
from game.resources import resource
from game.scene import plan

# Program -> the name of its two files, and what is defined in them.
PROGRAMS = {
    "still": ("still", {}),
    "piece": ("piece", {}),
    "plain_piece": ("piece", {"PLAIN_LIGHT": 1.0}),
    "die_shadow": ("shadow", {"CYLINDER": 0.0}),
    "cup_shadow": ("shadow", {"CYLINDER": 1.0}),
    "backdrop": ("flat", {}),
    "sprite": ("flat", {"TINTED": 1.0}),
}

_CONSTANTS = {
    "LAMP": f"vec3{plan.LAMP}",
    "CANDLE": f"vec3{plan.CANDLE}",
    "POOL_RADIUS": TRAY_INRADIUS + 2.8,
    "RIM_HEIGHT": TRAY_WALL_HEIGHT - 0.04,
    "RIM_INRADIUS": plan.RIM_INRADIUS,
    "TRAY_OUTER_INRADIUS": plan.TRAY_OUTER_INRADIUS,
    "RAIL": f"vec3{(*plan.RAIL_HALF_SIZE, plan.RAIL_DISTANCE)}",
    "LIGHTMAP_REACH": plan.LIGHTMAP_REACH,
    "CUP_RADIUS": CUP_RADIUS,
    "CUP_OUTER_RADIUS": plan.CUP_OUTER_RADIUS,
    "CUP_HALF_HEIGHT": plan.CUP_HALF_HEIGHT,
}


class ShadersUnavailable(Exception):
    """The graphics driver can't draw the table. The message says why."""


def source(name: str, stage: str) -> str:
    stem, switches = PROGRAMS[name]
    defines = "".join(f"#define {key} {value}\n" for key, value in (_CONSTANTS | switches).items())
    text = re.sub(r'#include "(.+)"', lambda match: _read(match[1]), _read(f"{stem}.{stage}"))
    return f"#version 120\n{defines}{text}"


def _read(name: str) -> str:
    return resource(f"shaders/{name}").read_text("utf-8")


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
