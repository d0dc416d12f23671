import shutil
import subprocess
from functools import partial

import pytest
from panda3d.core import Shader

from game.resources import resource
from game.scene.render import QUALITIES, Renderer, ShadersUnavailable, Sprites, default_quality, programs
from game.scene.rooms.declaration import EffectKind


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="glslangValidator is not installed")
def test_every_program_compiles_and_links_as_glsl_120(preview, monkeypatch, tmp_path):
    recipes, source = set(), programs.source
    monkeypatch.setattr(
        programs, "source", lambda recipe, stage: recipes.add(recipe) or source(recipe, stage)
    )
    programs.program.cache_clear()
    for quality in QUALITIES:
        shown = preview(quality)
    shown.add_pieces()
    Sprites(shown.renderer.moving)
    recipes |= {f"room_effect {kind.name}" for kind in EffectKind}
    texts = {recipe: partial(source, recipe) for recipe in recipes}
    texts["ui_shape"] = lambda stage: resource(f"shaders/ui_shape.{stage}").read_text()
    assert {recipe.split()[0] for recipe in texts} == {
        path.stem for path in resource("shaders").glob("*.frag")
    }
    files = [tmp_path / f"program.{stage}" for stage in ("vert", "frag")]
    for recipe, text in texts.items():
        for file in files:
            file.write_text(text(file.suffix[1:]))
            assert file.read_text().startswith("#version 120\n")
        result = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
        assert result.returncode == 0, f"{recipe}: {result.stdout}"


def test_a_shader_that_the_driver_rejects_is_named(preview, monkeypatch):
    window = preview().window
    broken = Shader.make(Shader.SL_GLSL, "#version 120\nvoid main() { no }", "#version 120\nvoid main() {}")
    monkeypatch.setattr(programs, "program", lambda recipe: broken)
    with pytest.raises(ShadersUnavailable, match=r"could not compile.*sprite"):
        programs.require_support(window, ["sprite"])


class Driver:
    """Stands for a window and its driver."""

    def __init__(self, renderer):
        self.get_gsg = lambda: self
        self.get_driver_renderer = lambda: renderer
        self.get_supports_glsl = lambda: False
        self.get_driver_shader_version_major = self.get_driver_shader_version_minor = lambda: 0


def test_a_driver_without_shaders_is_refused_with_its_name():
    with pytest.raises(ShadersUnavailable, match=r"OpenGL 2\.1.*GDI Generic"):
        Renderer(Driver("GDI Generic"), "medium")


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "medium"),
        ("Apple Software Renderer", "medium"),
        ("D3D12 (Microsoft Basic Render Driver)", "medium"),
        ("Apple M2", "high"),
        ("AMD Radeon RX 6600 (navi23, LLVM 15.0.6)", "high"),
    ],
)
def test_a_gpu_gets_the_best_picture(renderer, quality):
    assert default_quality(Driver(renderer)) == quality
