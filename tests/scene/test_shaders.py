import shutil
import subprocess

import pytest
from panda3d.core import Shader

from game.scene import ShadersUnavailable, Table, default_quality, shaders


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="glslangValidator is not installed")
@pytest.mark.parametrize("name", shaders.PROGRAMS)
def test_each_program_compiles_and_links_as_glsl_120(name, tmp_path):
    files = [tmp_path / f"{name}.{stage}" for stage in ("vert", "frag")]
    for file in files:
        file.write_text(shaders.source(name, file.suffix[1:]))
        assert file.read_text().startswith("#version 120\n")
    result = subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_a_shader_that_the_driver_rejects_is_named(studio, monkeypatch):
    broken = Shader.make(Shader.SL_GLSL, "#version 120\nvoid main() { no }", "#version 120\nvoid main() {}")
    working = shaders.program
    monkeypatch.setattr(shaders, "program", lambda name: broken if name == "sprite" else working(name))
    with pytest.raises(ShadersUnavailable, match=r"could not compile.*sprite"):
        studio.table()


class Driver:
    """Stands for a window and its driver."""

    def __init__(self, renderer):
        self.get_gsg = lambda: self
        self.get_driver_renderer = lambda: renderer
        self.get_supports_glsl = lambda: False
        self.get_driver_shader_version_major = self.get_driver_shader_version_minor = lambda: 0


def test_a_driver_without_shaders_is_refused_with_its_name():
    with pytest.raises(ShadersUnavailable, match=r"OpenGL 2\.1.*GDI Generic"):
        Table(Driver("GDI Generic"))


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
