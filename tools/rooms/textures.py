"""Tiling textures. The grey ones take their colour from the paint that uses them."""

import numpy as np
from PIL import Image, ImageColor

from tools.models.paint import coordinates, fractal, inside, noise
from tools.rooms.shapes import Array


def picture(shares: Array) -> Image.Image:
    return Image.fromarray((shares.clip(0, 1) * 255).round().astype(np.uint8)).convert("RGB")


def _between(dark: str, light: str, share: Array) -> Array:
    low, high = (np.array(ImageColor.getrgb(f"#{code}")) / 255 for code in (dark, light))
    return low + (high - low) * share[..., None]


def _grain(size: int, seed: int) -> Array:
    """Growth rings and pores that run along u, about 0 and mostly within 1."""
    _, y = coordinates(size, size, 1, 1)
    rings = (
        y * 22
        + 1.1 * noise(size, size, size * 0.7, size / 6, seed)
        + 0.06 * noise(size, size, 40, 8, seed + 1)
    ) % 1
    late_wood = np.minimum(rings / 0.8, (1 - rings) / 0.2) ** 2
    streaks = noise(size, size, size / 2, size / 40, seed + 2)
    return 0.4 - late_wood + 0.25 * streaks + 0.2 * noise(size, size, size / 25, 1.3, seed + 3)


def _timber(tone: Array) -> Image.Image:
    """Wood is redder where it is darker."""
    return picture(tone.clip(0.02, 1)[..., None] ** np.array([0.9, 1.05, 1.2]))


def wood() -> Image.Image:
    return _timber(0.87 + 0.085 * _grain(512, 1))


def boards(size: int, count: int, grain: float, gap: float = 0.55, ends: bool = True) -> Image.Image:
    """Boards that run along u. A low `grain` is wood under paint, and `gap` is how dark the joints are."""
    x, y = coordinates(size, size, 1, 1)
    random, figure = np.random.default_rng(count), _grain(size, count)
    board, within = np.divmod((y + 0.5) * count, 1)
    shifts = random.integers(size, size=(count, 2))
    tone = np.zeros_like(x)
    for index in range(count):
        own = 0.88 + grain * (np.roll(figure, shifts[index], (0, 1)) + random.uniform(-0.6, 0.6))
        joint = np.abs((x + shifts[index, 0] / size) % 1 - 0.5) * size
        tone = np.where(board == index, own * (1 - ends * gap * inside(joint - 0.8, 1.2)), tone)
    edge = np.minimum(within, 1 - within) * size / count
    tone *= 1 - gap * inside(edge - 0.9, 1.2) - 0.07 * inside(edge - 3, 4)
    return _timber(tone + 0.05 * inside(np.abs(within * size / count - 3) - 0.8, 1))


def plaster() -> Image.Image:
    lumps = fractal(256, 256, 48, 5, fade=0.62)
    return picture(0.9 + 0.03 * lumps + 0.05 * (lumps - np.roll(lumps, (2, 1), (0, 1))))


def weave() -> Image.Image:
    x, y = coordinates(256, 256, 64 * np.pi, 64 * np.pi)
    threads = noise(256, 256, 40, 2, 7) + noise(256, 256, 2, 40, 8)
    return picture(0.88 + 0.05 * np.sin(x) * np.sin(y) + 0.022 * threads + 0.015 * fractal(256, 256, 32, 9))


def checks(ground: str, band: str, line: str) -> Image.Image:
    """Gingham, or a tartan if `line` differs from `ground`."""
    threads = _between(ground, band, (np.arange(256) % 128 < 64).astype(float))
    threads[(np.arange(256) - 92) % 128 < 8] = np.array(ImageColor.getrgb(f"#{line}")) / 255
    return picture((threads[:, None] + threads[None]) / 2 * np.asarray(weave()) / 235)


def marble(ground: str, cloud: str, vein: str, size: int = 512) -> Image.Image:
    x, y = coordinates(size, size, 2 * np.pi, 2 * np.pi)
    stone = _between(ground, cloud, (0.45 + 0.22 * fractal(size, size, size / 5, 11, fade=0.62)).clip(0, 1))
    for seed, (across, up, width) in enumerate(((1, 1, 0.05), (2, 1, 0.035), (-1, 2, 0.025))):
        seam = np.abs(
            np.sin(across * x + up * y + 0.7 * fractal(size, size, size / 3, 20 + 9 * seed, fade=0.47))
        )
        strength = (0.4 + 0.3 * noise(size, size, size / 4, size / 4, seed)).clip(0, 1)
        cover = strength * (np.exp(-seam / width) + 0.25 * np.exp(-seam / (6 * width)))
        stone += (_between(vein, vein, cover) - stone) * cover.clip(0, 1)[..., None]
    return picture(stone)


def fans(ground: str, line: str) -> Image.Image:
    """Overlapping scallops, each with rays from its foot."""
    x, y = coordinates(512, 512, 4, 4)
    tone = np.zeros_like(x)
    for row in range(-3, 4):
        dx, dy = (x + row % 2) % 2 - 1, row - y
        radius, rays = np.hypot(dx, dy), np.abs(np.sin(np.arctan2(dx, dy + 1) * 10)) * (dy + 1) / 10
        gilt = inside(np.abs(radius - 0.975) - 0.014, 0.012) + 0.4 * inside(rays - 0.007, 0.01) * (
            radius < 0.86
        )
        tone = np.where(radius < 1, gilt + 0.1 * dy.clip(0), tone)
    return picture(_between(ground, line, tone) * np.asarray(plaster().resize((512, 512))) / 230)


def rag_rug(codes: str) -> Image.Image:
    """Stripes of torn cloth, woven on a pale warp."""
    random = np.random.default_rng(3)
    palette = np.array([ImageColor.getrgb(f"#{code}") for code in codes.split()]) / 255
    rows = np.repeat(palette[np.arange(64) % len(palette)], random.choice((8, 8, 16, 24), 64), axis=0)[:512]
    x, y = coordinates(512, 512, 128 * np.pi, 128 * np.pi)
    knots = 0.9 + 0.09 * np.sin(x / 2) * np.sin(y / 2) - 0.06 * np.cos(y) + 0.05 * noise(512, 512, 30, 5, 4)
    return picture(rows[:, None] * knots[..., None])
