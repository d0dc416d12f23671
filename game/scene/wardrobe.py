"""Dresses parts in the current theme's materials, loading each texture when it is first needed."""

from panda3d.core import Filename, GraphicsStateGuardian, NodePath, PNMImage, SamplerState, Texture

from game.resources import resource
from game.scene.themes import Material, materials

# The cup fills much of the screen but has no fine detail that matters, so on low it is not filtered.
_COARSE_ON_LOW = ("leather.jpg", "cloth.jpg")


def load_texture(name: str) -> Texture:
    image, texture = PNMImage(), Texture(name)
    if not image.read(Filename.from_os_specific(str(resource(f"models/textures/{name}")))):
        raise FileNotFoundError(f"the texture {name} is missing or damaged")
    texture.load(image)
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    return texture


def drop_if_uploaded(texture: Texture, driver: GraphicsStateGuardian) -> None:
    """Frees the copy in memory once the driver has its own."""
    if texture.has_ram_image() and texture.get_data_size_bytes(driver.get_prepared_objects()):
        texture.clear_ram_image()


class Wardrobe:
    def __init__(self, theme: str, quality: str, textures: dict[str, Texture]) -> None:
        """`textures` are those loaded so far. The themes share nearly all of them."""
        self.materials = materials(theme)
        self.quality = quality
        self._textures = textures

    def dress(self, part: NodePath, material: Material) -> None:
        part.set_shader_input("pattern", self._texture(material.texture), self._sampler(material.texture))
        part.set_shader_inputs(
            dark=material.dark,
            light=material.light,
            accent=material.accent,
            finish=(material.roughness, material.shine, material.metal, material.accent_metal),
            body=(material.relief, material.translucency, material.nap, material.glow),
        )

    def _texture(self, name: str) -> Texture:
        if name not in self._textures:
            texture = self._textures[name] = load_texture(name)
            texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
            texture.generate_ram_mipmap_images()
        return self._textures[name]

    def _sampler(self, name: str) -> SamplerState:
        sampler = SamplerState()
        sampler.minfilter, sampler.magfilter = SamplerState.FT_linear_mipmap_nearest, SamplerState.FT_linear
        if self.quality == "high":
            sampler.minfilter, sampler.anisotropic_degree = SamplerState.FT_linear_mipmap_linear, 8
        elif self.quality == "low" and name in _COARSE_ON_LOW:
            sampler.minfilter, sampler.magfilter = (
                SamplerState.FT_nearest_mipmap_nearest,
                SamplerState.FT_nearest,
            )
        return sampler
