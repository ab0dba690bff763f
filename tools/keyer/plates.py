"""Photographs a made-up subject before a made-up screen, flaws and all."""

import io
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from PIL import Image

import colours
import subjects
from fields import Field, across, blur, floats, inside, log_uniform, noise, streaks

Bytes = NDArray[np.uint8]


@dataclass
class Shot:
    """A picture, what package screen might learn of it, and the right answer."""

    picture: Bytes
    plate: Bytes
    colour: Bytes
    linear: bool
    noise: int
    truth: Field  # premultiplied
    spill: Field


def to_bytes(field: Field) -> Bytes:
    return np.clip(field * 255 + 0.5, 0, 255).astype(np.uint8)


def creases(rng: Generator) -> Field:
    """The logarithm of the light on a cloth with folds, seams and a weave."""
    light = 0.03 * rng.random() ** 2 * noise(rng, log_uniform(rng, 1, 4))
    for _ in range(rng.integers(1, 3)):
        folds = streaks(rng, log_uniform(rng, 8, 60), rng.uniform(3, 20))
        light += log_uniform(rng, 0.015, 0.16) * (folds if rng.random() < 0.5 else 0.8 - np.abs(folds))
    if rng.random() < 0.5:
        distance = (across(rng, 28) + rng.uniform(0, 1.5) * noise(rng, 40)) / log_uniform(rng, 0.9, 4)
        profile = np.exp(-np.minimum(distance**2, 30)) * (1 + rng.normal(0, 1) * distance) * (1 + 0.3 * noise(rng, 15))
        light += rng.uniform(-0.28, 0.1) * profile
    return light


def shadow(rng: Generator, coverage: Field) -> Field:
    """The logarithm of the light that the subject, or something out of frame, leaves."""
    if rng.random() < 0.7:
        shape = np.roll(inside((blur(coverage, 2) - 0.55) * 6), rng.integers(-30, 31, 2), (0, 1))
    else:
        shape = inside(subjects.outline(rng))
    hard = rng.random() < 0.35
    return floats(np.log1p(-rng.uniform(0.1, 0.5 if hard else 0.42) * blur(shape, log_uniform(rng, 1.2, 4) if hard else rng.uniform(4, 14))))


def studied(rng: Generator, screen: Field, even: Field, coverage: Field) -> Field:
    """A plate as the study fits it: blurred, filled in behind the subject, and a little wrong."""
    bare = (blur(coverage, rng.uniform(1.5, 5)) < 0.03) & (screen.sum(0) > rng.uniform(0.5, 0.85) * even.sum(0))
    sums = np.concatenate([screen * bare, floats(bare)[None]])
    plate = even
    for sigma in (30, log_uniform(rng, 2, 20)):
        near = blur(sums, sigma)
        plate = (near[:3] + 0.03 * plate) / (near[3] + 0.03)
    error = rng.normal(0, 0.035) + rng.normal(0, 0.008, (3, 1, 1))
    return floats(plate * (1 + floats(error) * (0.15 + blur(coverage, 8))))


def spill(rng: Generator, colour: Field, coverage: Field, screen: Field) -> Field:
    """The screen's light on the subject: mostly round its outline."""
    strength = rng.uniform(0.1, 0.36) * blur(1 - coverage, log_uniform(rng, 3.5, 16)) * np.exp(rng.choice([0, 0, 0.5]) * noise(rng, 30))
    strength += rng.uniform(0, 0.05)
    if rng.random() < 0.3:
        strength += rng.uniform(0.03, 0.22) * np.clip(0.6 + 0.6 * noise(rng, log_uniform(rng, 15, 80)), 0, 2)
    reflected = colour.mean(0) if rng.random() < 0.6 else colour
    gloss = rng.uniform(0.1, 0.35) if rng.random() < 0.7 else rng.uniform(0.35, 0.7)
    return floats(strength * (reflected + gloss) * (screen - screen.min()))


def mirroring(rng: Generator, colour: Field, coverage: Field, screen: Field) -> tuple[Field, Field]:
    """The subject with a black side that faces the screen, and the screen's reflection in it."""
    side = inside((0.97 - blur(coverage, log_uniform(rng, 2, 14))) * rng.uniform(8, 60) - 0.5)
    sheen = rng.uniform(0.15, 0.44) * np.exp(0.08 * noise(rng, log_uniform(rng, 2, 20))) * side
    return floats(colour + side * (0.03 - colour) + sheen * screen.min()), floats(sheen * (screen - screen.min()))


def camera(rng: Generator, image: Field) -> Bytes:
    """Adds noise, sharpening and compression."""
    if rng.random() < 0.9:
        level = log_uniform(rng, 0.7, 3.5) / 255
        grain = rng.standard_normal(image.shape, np.float32)
        if rng.random() < 0.4:
            grain = 0.7 * grain[0] + 2 * blur(grain, rng.uniform(0.8, 2))
        image = image + level * grain
        if rng.random() < 0.1:  # the blotches that a phone's denoiser leaves
            blotch = log_uniform(rng, 3, 16)
            image = image + rng.uniform(0.003, 0.018) * np.stack([noise(rng, blotch) for _ in range(3)])
    if rng.random() < 0.17:
        luma = 0.3 * image[0] + 0.59 * image[1] + 0.11 * image[2]
        image = image + rng.uniform(0.2, 1.1) * (luma - blur(luma, rng.uniform(0.7, 2)))
    if rng.random() < 0.07:  # chroma that has been through several formats
        luma = 0.3 * image[0] + 0.59 * image[1] + 0.11 * image[2]
        image = luma + blur(image - luma, rng.uniform(0.7, 2))
    if rng.random() < 0.27:
        return to_bytes(image)
    saved = io.BytesIO()
    quality = int(rng.integers(82, 98) if rng.random() < 0.87 else rng.integers(50, 80))
    Image.fromarray(to_bytes(image).transpose(1, 2, 0)).save(saved, "JPEG", quality=quality, subsampling=int(rng.choice([2, 2, 2, 2, 1, 0])))
    return np.asarray(Image.open(saved)).transpose(2, 0, 1)


def shoot(rng: Generator) -> Shot:
    colour = colours.screen(rng)
    truth = subjects.subject(rng, colour)
    coverage = truth[3]
    flat = rng.random() < (0.9 if np.ptp(colour) == 1 else 0.1)
    even = colour * np.exp((0 if flat else rng.uniform(0.01, 0.07)) * noise(rng, 100))
    folds = creases(rng) if not flat and rng.random() < 0.55 else np.zeros_like(coverage)
    shaded = rng.random() < (0.05 if flat else 0.33)
    light = folds + shadow(rng, coverage) if shaded else folds
    # Shade is lit by the screen itself, or by the room, so its saturation differs.
    contrast = 1 + (1 - colour / colour.max()) * rng.choice([0, 1]) * rng.uniform(-0.12, 0.6)
    stain = (0 if flat else 0.025 * rng.random() ** 3) * np.stack([noise(rng, 30) for _ in range(3)])
    screen = floats(np.clip(even * np.exp(light * floats(contrast)) + stain, 0, 1))

    own = truth[:3] / np.maximum(coverage, 1e-4)
    # A subject near enough to shade the screen is near enough to be lit by it.
    cast = spill(rng, own, coverage, colour) if rng.random() < (0.75 if shaded else 0.1 if flat else 0.33) else np.zeros_like(own)
    if not flat and rng.random() < 0.12 and (coverage > 0.97).sum() > 0.85 * (coverage > 0.03).sum():
        own, cast = mirroring(rng, own, coverage, colour)
        truth = subjects.layer(own, coverage)
    linear = rng.random() < 0.66
    gamma = 2.2 if linear else 1
    mixed = (np.clip(own + cast, 1e-4, 1) ** gamma * coverage + np.maximum(screen, 1e-4) ** gamma * (1 - coverage)) ** (1 / gamma)
    picture = camera(rng, floats(mixed))

    unevenness = rng.uniform(0.2, 1.8) * float((folds - blur(folds, log_uniform(rng, 4, 20))).std()) + (0 if flat else log_uniform(rng, 0.005, 0.02))
    # A clip has one plate, though its exposure and white balance may wander.
    drift = log_uniform(rng, 0.03, 0.2) if rng.random() < 0.2 else 0
    unevenness += drift * rng.uniform(0.2, 1.2)
    plate = to_bytes(studied(rng, screen, even, coverage) * floats(np.exp(drift * (rng.uniform(-1.8, 1.3) + rng.normal(0, 0.2, (3, 1, 1))))))
    return Shot(picture, plate, to_bytes(colour), linear != (rng.random() < 0.035), min(int(256 * unevenness), 63), truth, cast.max(0) * coverage)
