"""The colours of screens, and of what people put before them."""

import colorsys

import numpy as np
from numpy.random import Generator

from fields import Field, floats, log_uniform


def hsv(hue: float, saturation: float, value: float) -> Field:
    return floats(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value))[:, None, None]


def hue_of(colour: Field) -> float:
    return 360 * colorsys.rgb_to_hsv(*colour.ravel().tolist())[0]


def screen(rng: Generator) -> Field:
    value = rng.uniform(0.33, 1) if rng.random() < 0.4 else rng.uniform(0.55, 0.9)
    saturation = min(rng.uniform(0.65, 1.05), 1)
    match rng.choice(["green", "pale", "lime", "blue", "yellow", "cyan", "pure"], p=[0.27, 0.22, 0.2, 0.22, 0.035, 0.015, 0.04]):
        case "green":
            return hsv(rng.uniform(105, 160), saturation, value)
        case "pale":
            return hsv(rng.uniform(95, 155), rng.uniform(0.25, 0.65), max(value, 0.45))
        case "lime":
            return hsv(rng.uniform(78, 105), saturation, value)
        case "blue":
            return hsv(rng.uniform(208, 245), saturation, min(value + 0.1, 1))
        case "yellow":
            return hsv(rng.uniform(55, 78), saturation, max(value, 0.5))
        case "cyan":
            return hsv(rng.uniform(165, 208), max(saturation, 0.8), max(value, 0.5))
    return hsv(rng.choice([120, 120, 120, 240]), 1, 1)


def hair(rng: Generator) -> Field:
    match rng.choice(["dark", "brown", "blond", "white", "red"], p=[0.25, 0.24, 0.19, 0.23, 0.09]):
        case "dark":
            return hsv(rng.uniform(0, 45), rng.uniform(0, 0.6), rng.uniform(0.03, 0.22))
        case "brown":
            return hsv(rng.uniform(15, 42), rng.uniform(0.3, 0.7), rng.uniform(0.18, 0.55))
        case "blond":
            return hsv(rng.uniform(30, 48), rng.uniform(0.25, 0.6), rng.uniform(0.5, 0.95))
        case "white":
            return hsv(rng.uniform(0, 360), rng.uniform(0, 0.07), rng.uniform(0.4, 1))
    return hsv(rng.uniform(-15, 30), rng.uniform(0.55, 0.95), rng.uniform(0.45, 0.95))


def any_surface(rng: Generator, behind: Field) -> Field:
    match rng.choice(["skin", "hair", "black", "grey", "yellow", "near", "any"], p=[0.18, 0.12, 0.12, 0.17, 0.07, 0.08, 0.26]):
        case "skin":
            return hsv(rng.uniform(5, 32), rng.uniform(0.2, 0.65), rng.uniform(0.25, 0.98))
        case "hair":
            return hair(rng)
        case "black":
            return hsv(rng.uniform(0, 360), rng.uniform(0, 0.3), log_uniform(rng, 0.03, 0.22))
        case "grey":
            return hsv(rng.choice([35, 220, 300]) + rng.uniform(-25, 25), 0.15 * rng.random() ** 2, rng.uniform(0.2, 1))
        case "yellow":
            return hsv(rng.uniform(42, 62), rng.uniform(0.4, 1), rng.uniform(0.45, 1))
        case "near":
            return hsv(hue_of(behind) + rng.choice([-1, 1]) * rng.uniform(27, 60), rng.uniform(0.35, 0.95), rng.uniform(0.25, 0.85))
    return hsv(rng.uniform(0, 360), rng.uniform(0.15, 1), rng.uniform(0.2, 1))


def surface(rng: Generator, behind: Field, nearest: float = 27) -> Field:
    """A solid's colour: anything that a person could tell from the screen behind it, its hue `nearest` degrees away or more."""
    if hue_of(behind) > 200 and rng.random() < 0.12 and np.ptp(behind) > 0.7 * behind.max():
        # Navy and denim before blue: darker than the screen, and greyer than its shadows.
        saturation = rng.uniform(0.3, 0.8) * float(np.ptp(behind) / behind.max())
        return hsv(hue_of(behind) + rng.uniform(-18, 18), saturation, rng.uniform(0.2, 0.55) * float(behind.max()))
    while True:
        colour = any_surface(rng, behind)
        hue, chroma = hue_of(colour), float(np.ptp(colour))
        apart = abs(hue - hue_of(behind))
        # Faint greens are left out: before a green screen they are nearly always spill.
        if (52 < hue < 75 and colour.max() < 0.35 or 58 < hue < 175) and hue_of(behind) < 175 and 0.015 < chroma < 0.17 and rng.random() < 0.96:
            continue
        if chroma < 0.04 or apart > nearest + 13 or (apart > nearest and chroma > 0.12):
            return colour
