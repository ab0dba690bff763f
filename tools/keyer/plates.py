"""Photographs a made-up subject before a made-up screen, flaws and all."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

import camera
import colours
import subjects
from fields import Bytes, Field, across, blur, floats, inside, log_uniform, noise, streaks, to_bytes


@dataclass
class Shot:
    """A picture, what package screen might learn of it, and the right answer."""

    picture: Bytes
    plate: Bytes
    colour: Bytes
    linear: bool
    noise: int
    truth: Field  # premultiplied


def creases(rng: Generator) -> Field:
    """The logarithm of the light on a cloth with folds and a weave."""
    light = 0.03 * rng.random() ** 2 * noise(rng, log_uniform(rng, 1, 4))
    for _ in range(rng.integers(1, 3)):
        folds = streaks(rng, log_uniform(rng, 8, 60), rng.uniform(3, 20))
        light += log_uniform(rng, 0.015, 0.24) * (folds if rng.random() < 0.5 else 0.8 - np.abs(folds))
    return light


def seam(rng: Generator) -> Field:
    """The logarithm of the light along a seam or a sharp crease."""
    distance = (across(rng, 26, upright=0.7) + rng.uniform(0, 1.2) * noise(rng, 40)) / log_uniform(rng, 0.8, 3.5)
    profile = np.exp(-np.minimum(distance**2, 30)) * (1 + rng.normal(0, 0.7) * distance) * (1 + 0.3 * noise(rng, 15))
    step = rng.normal(0, 0.04) * np.tanh(distance) * np.exp(-np.abs(distance) / 8)
    return floats(rng.uniform(-0.38, 0.08) * profile + step)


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
    error = rng.normal(0, 0.025) + rng.normal(0, 0.008, (3, 1, 1))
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


def bounce(rng: Generator, colour: Field, screen: Field) -> Field:
    """Patches of light from a stronger colour than the screen's, such as a floor's or a lawn's."""
    hue = colours.hsv(colours.hue_of(screen) + rng.normal(-5, 15), 1, 1)
    patches = np.clip(rng.uniform(0, 1) + 0.6 * noise(rng, log_uniform(rng, 15, 70)), 0, 1.2)
    return floats(rng.uniform(0.06, 0.26) * patches * colour.mean(0) * (hue - 0.4))


def mirroring(rng: Generator, colour: Field, coverage: Field, screen: Field) -> tuple[Field, Field]:
    """The subject with a black side that faces the screen, and the screen's reflection in it."""
    side = inside((0.97 - blur(coverage, log_uniform(rng, 2, 14))) * rng.uniform(8, 60) - 0.5)
    sheen = rng.uniform(0.15, 0.44) * np.exp(0.08 * noise(rng, log_uniform(rng, 2, 20))) * side
    return floats(colour + side * (0.03 - colour) + sheen * screen.min()), floats(sheen * (screen - screen.min()))


def shoot(rng: Generator) -> Shot:
    colour = colours.screen(rng)
    truth = subjects.subject(rng, colour)
    coverage = truth[3]
    flat = rng.random() < (0.9 if np.ptp(colour) == 1 else 0.1)
    even = colour * np.exp((0 if flat else rng.uniform(0.01, 0.07)) * noise(rng, 100))
    creased = not flat and rng.random() < 0.42
    folds = creases(rng) if creased else np.zeros_like(coverage)
    shaded = rng.random() < (0.05 if flat else 0.5 if creased else 0.17)
    light = folds + shadow(rng, coverage) if shaded else folds
    if not flat and rng.random() < 0.2:
        light = light + seam(rng)
    # Shade is lit by the screen itself, or by the room, so its saturation differs.
    contrast = 1 + (1 - colour / colour.max()) * rng.choice([0, 1]) * rng.uniform(-0.12, 0.6)
    stain = (0 if flat else 0.025 * rng.random() ** 3) * np.stack([noise(rng, 30) for _ in range(3)])
    screen = floats(np.clip(even * np.exp(light * floats(contrast)) + stain, 0, 1))

    own = truth[:3] / np.maximum(coverage, 1e-4)
    # A subject near enough to shade the screen is near enough to be lit by it.
    cast = spill(rng, own, coverage, colour) if rng.random() < (0.75 if shaded else 0.1 if flat else 0.5 if creased else 0.27) else np.zeros_like(own)
    solid = (coverage > 0.97).sum() / ((coverage > 0.03).sum() + 1)
    if solid > 0.55 and rng.random() < (0.33 if np.ptp(colour) < 0.4 else 0.07):
        cast = cast + bounce(rng, own, colour)
    if not flat and solid > 0.85 and rng.random() < 0.07:
        own, cast = mirroring(rng, own, coverage, colour)
        truth = subjects.layer(own, coverage)
    linear = rng.random() < 0.64
    gamma = 2.2 if linear else 1
    mixed = (np.clip(own + cast, 1e-4, 1) ** gamma * coverage + np.maximum(screen, 1e-4) ** gamma * (1 - coverage)) ** (1 / gamma)
    grain = camera.grain(rng)
    if rng.random() < (0.13 if linear else 0.58):
        picture = to_bytes(mixed + grain)
        truth = subjects.layer(own + grain, coverage)  # a keyer is not to smooth the subject
    else:
        picture = camera.compressed(rng, mixed + grain)

    unevenness = rng.uniform(0.2, 1.8) * float((folds - blur(folds, log_uniform(rng, 4, 20))).std()) + (0 if flat else log_uniform(rng, 0.005, 0.02))
    # A clip has one plate, though its exposure and white balance may wander.
    drift = log_uniform(rng, 0.03, 0.2) if rng.random() < 0.09 else 0
    unevenness += drift * rng.uniform(0.2, 1.2)
    plate = to_bytes(studied(rng, screen, even, coverage) * floats(np.exp(drift * (rng.uniform(-1.8, 1.3) + rng.normal(0, 0.2, (3, 1, 1))))))
    return Shot(picture, plate, to_bytes(colour), linear != (rng.random() < 0.02), min(int(256 * unevenness), 63), truth)
