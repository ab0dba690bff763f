"""Blurs, noise and pen strokes on a small square. A picture is an array of (channel, y, x)."""

import functools
from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Field = NDArray[np.float32]
Bytes = NDArray[np.uint8]

SIDE = 128
Y, X = np.mgrid[:SIDE, :SIDE].astype(np.float32) - SIDE / 2
QUARTER = np.eye(SIDE // 4, dtype=np.float32).repeat(4, 1) / 4


def floats(values: object) -> Field:
    return np.asarray(values, np.float32)


def to_bytes(field: Field) -> Bytes:
    return np.clip(field * 255 + 0.5, 0, 255).astype(np.uint8)


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return float(low * (high / low) ** rng.random())


@functools.cache
def gaussian(sigma: float, samples: int = SIDE) -> Field:
    """The matrix that blurs a line of samples, and stretches it to SIDE."""
    distance = (np.arange(SIDE)[:, None] + 0.5) * samples / SIDE - 0.5 - np.arange(samples)
    weights = np.exp(-0.5 * (distance / sigma) ** 2)
    weights[weights < 1e-6] = 0  # subnormal numbers are slow
    return floats(weights / weights.sum(1, keepdims=True))


def blur(field: Field, sigma: float) -> Field:
    if sigma < 0.25:
        return field
    if sigma > 4:  # quicker at a quarter of the size
        field, matrix = QUARTER @ field @ QUARTER.T, gaussian(round(sigma / 4, 1), SIDE // 4)
    else:
        matrix = gaussian(round(sigma, 1))
    return matrix @ field @ matrix.T


def smear(field: Field, rng: Generator, length: float) -> Field:
    """Motion blur, along one axis or a diagonal."""
    box = floats(np.abs(X[0][:, None] - X[0]) <= length / 2)
    box /= box.sum(1, keepdims=True)
    rows, lean = np.arange(SIDE)[:, None], int(rng.choice([0, 0, -1, 1]))
    columns = np.arange(SIDE)
    smeared = box @ field[..., rows, (columns + lean * rows) % SIDE]
    smeared = smeared[..., rows, (columns - lean * rows) % SIDE]
    return floats(smeared.swapaxes(-1, -2) if rng.random() < 0.6 else smeared)


def noise(rng: Generator, grain: float, stretch: float = 1) -> Field:
    """Smooth noise of about unit deviation, with features `grain` pixels wide and `stretch` times as tall."""
    rows, columns = (min(int(SIDE / size) + 2, SIDE) for size in (grain * stretch, grain))
    return 2 * gaussian(0.6, rows) @ rng.standard_normal((rows, columns), np.float32) @ gaussian(0.6, columns).T


def streaks(rng: Generator, grain: float, stretch: float) -> Field:
    """Stretched noise that runs any way."""
    lean = rng.uniform(-1, 1) * Y + rng.uniform(0, 4) * noise(rng, 70)
    place = np.abs(np.abs(X + lean + SIDE / 2) % (2 * SIDE - 4) - (SIDE - 2))
    left, rows, upright = place.astype(np.intp), np.arange(SIDE)[:, None], noise(rng, grain, stretch)
    share = floats(place - left)
    field = upright[rows, left] * (1 - share) + upright[rows, left + 1] * share
    return floats(field.T if rng.random() < 0.4 else field)


def across(rng: Generator, spread: float, upright: float = 0.25) -> Field:
    """The signed distance from a straight line that passes near the middle. It is about level or `upright` so often."""
    angle = rng.integers(4) * np.pi / 2 + rng.choice([0, 0.07]) * rng.normal() if rng.random() < upright else rng.uniform(0, 2 * np.pi)
    return floats(X * float(np.cos(angle)) + Y * float(np.sin(angle)) + rng.uniform(-spread, spread))


def inside(distance: Field) -> Field:
    """The coverage of the region where a signed distance is positive."""
    return floats(np.clip(distance + 0.5, 0, 1))


def strokes(paths: Iterable[Field], widths: Iterable[float], shades: Iterable[float]) -> tuple[Field, Field]:
    """The coverage of some lines, and their mean shade from 0 to 1."""
    scale = 4
    image = Image.new("L", (SIDE * scale, SIDE * scale))
    pen = ImageDraw.Draw(image)
    for path, width, shade in zip(paths, widths, shades, strict=True):
        pen.line(((path + SIDE / 2) * scale).ravel().tolist(), int(1 + 254 * shade), max(round(width * scale), 1))
    coverage = floats(image.point([0] + [255] * 255).reduce(scale)) / 255
    return coverage, floats(np.minimum(floats(image.reduce(scale)) / 255 / (coverage + 1e-3), 1))
