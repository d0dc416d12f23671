"""Builds the GLSL programs from the files in shaders/."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from panda3d.core import GraphicsOutput, Mat4, PTA_LMatrix4f, PTA_LVecBase4f, Shader

from game.i18n import _
from game.resources import resource

MOST_BONES = 48


class ShadersUnavailable(Exception):
    """The graphics driver can't draw the table. The message says why."""


def source(recipe: str, stage: str) -> str:
    """A recipe is the name of the shader's files, then the words that are defined in them.

    A shader with no vertex file of its own is a filter, which covers its picture.
    """
    name, *switches = recipe.split()
    if not resource(f"shaders/{name}.{stage}").exists():
        name = "filter"
    defines = "".join(f"#define {switch}\n" for switch in switches)
    return f"#version 120\n#define MOST_BONES {MOST_BONES}\n{defines}{_read(f'{name}.{stage}')}"


@cache
def _read(name: str) -> str:
    text = resource(f"shaders/{name}").read_text("utf-8")
    return re.sub(r'#include "(.+)"', lambda match: _read(match[1]), text)


@cache
def program(recipe: str) -> Shader:
    return Shader.make(Shader.SL_GLSL, source(recipe, "vert"), source(recipe, "frag"))


def with_skinned(recipes: Mapping[str, str]) -> dict[str, str]:
    """Adds to a table of recipes those for the kinds of shading that a skin may have."""
    skins = [shading for shading in recipes if shading.split()[0] in ("lit", "shell", "glow")]
    return {**recipes, **{f"skinned {shading}": f"{recipes[shading]} SKINNED" for shading in skins}}


def live_input(rows: int = 1) -> PTA_LVecBase4f:
    """A shader input that is changed in place, which costs far less than setting a new one."""
    values = PTA_LVecBase4f()
    for _row in range(rows):
        values.push_back((0.0, 0.0, 0.0, 0.0))
    return values


def live_matrix() -> PTA_LMatrix4f:
    values = PTA_LMatrix4f()
    values.push_back(Mat4.ident_mat())
    return values


def require_support(window: GraphicsOutput, recipes: Iterable[str]) -> None:
    driver = window.get_gsg()
    name = driver.get_driver_renderer() or window.get_pipe().get_interface_name()
    version = driver.get_driver_shader_version_major(), driver.get_driver_shader_version_minor()
    if not driver.get_supports_glsl() or version < (1, 20):
        message = _(
            "Yatzy needs OpenGL 2.1 with shaders, which the graphics driver ({driver}) doesn't offer."
        )
        raise ShadersUnavailable(message.format(driver=name))
    for recipe in recipes:
        program(recipe).prepare_now(driver.get_prepared_objects(), driver)
        if program(recipe).get_error_flag():
            message = _("The graphics driver ({driver}) could not compile the shader “{shader}”.")
            raise ShadersUnavailable(message.format(driver=name, shader=recipe))
