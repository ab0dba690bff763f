"""Made-up subjects: premultiplied RGBA whose coverage is known exactly."""

import numpy as np
from numpy.random import Generator

import colours
from fields import SIDE, Field, X, Y, across, blur, floats, inside, log_uniform, noise, smear, streaks, strokes

THIN_APART = 50  # degrees of hue: a thin thing any nearer to the screen's is as likely a blur


def layer(colour: Field, coverage: Field) -> Field:
    return floats(np.concatenate([np.clip(colour, 0, 1) * coverage, coverage[None]]))


def over(top: Field, bottom: Field) -> Field:
    return floats(top + bottom * (1 - top[3]))


def outline(rng: Generator) -> Field:
    """A signed distance, roughly, from the edge of some shape."""
    match rng.choice(["side", "corner", "disc", "limb", "gap"], p=[0.36, 0.16, 0.2, 0.16, 0.12]):
        case "side":
            distance = across(rng, 26)
        case "corner":
            distance = np.minimum(across(rng, 20) + 10, across(rng, 20) + 10)
        case "disc":
            radius = log_uniform(rng, 3, 70)
            distance = radius - np.hypot(X - rng.normal(0, 10 + radius / 2), Y - rng.normal(0, 10 + radius / 2))
        case "limb":
            distance = log_uniform(rng, 2, 25) - np.abs(across(rng, 30))
        case _:
            distance = np.abs(across(rng, 20)) - log_uniform(rng, 0.5, 12) + 3 * noise(rng, 25)
    if rng.random() < 0.65:
        grain = log_uniform(rng, 4, 60)
        distance = distance + rng.uniform(0, 0.25) * grain * noise(rng, grain)
    return floats(distance)


def gaps(rng: Generator) -> Field:
    """The coverage of something with slits or pinholes in it."""
    grain = log_uniform(rng, 1.5, 9)
    field = streaks(rng, grain, log_uniform(rng, 2, 12)) if rng.random() < 0.7 else noise(rng, grain)
    return inside(grain * rng.uniform(0.4, 1) * (field + rng.uniform(0.3, 2.1) + 0.4 * noise(rng, 40)))


def texture(rng: Generator, colour: Field, behind: Field) -> Field:
    """A surface, mostly of one colour, with patches, shading and grain."""
    for _ in range(rng.choice([0, 0, 0, 1, 1, 2, 3])):
        grain = log_uniform(rng, 3, 60)
        edge = outline(rng) if grain > 20 else grain * (noise(rng, grain, rng.choice([1, 8])) - rng.uniform(0, 1.5))
        patch = colours.surface(rng, behind) if grain > 20 else colours.surface(rng, behind, THIN_APART)
        colour = colour + (patch - colour) * inside(edge / log_uniform(rng, 1, 8))
    if rng.random() < 0.15:
        return colour
    shade = rng.uniform(0, 0.4) * noise(rng, log_uniform(rng, 12, 90)) + 0.3 * rng.random() ** 3 * noise(rng, log_uniform(rng, 1, 8))
    if rng.random() < 0.3:
        shade += rng.uniform(0.1, 0.5) * streaks(rng, log_uniform(rng, 1, 10), 10)
    if rng.random() < 0.5:  # like a photograph, it has detail at every scale
        shade += log_uniform(rng, 0.025, 0.16) * sum(noise(rng, grain) * grain**0.25 for grain in (1, 2.5, 7))
    if rng.random() < 0.15:  # deep creases
        grain = log_uniform(rng, 5, 30)
        shade -= rng.uniform(0.7, 2.2) * np.exp(-np.abs(streaks(rng, grain, 6)) * grain / log_uniform(rng, 1, 5))
    colour = colour * np.exp(shade)
    colour = colour / np.maximum(colour.max(0), 1)
    tint = np.stack([noise(rng, log_uniform(rng, 3, 50)) for _ in range(3)])
    gleam = np.maximum(noise(rng, log_uniform(rng, 3, 30)) - 1, 0) * rng.choice([0, 0, 0.3])
    return floats(colour * (1 + log_uniform(rng, 0.008, 0.07) * tint) + gleam)


def strands(rng: Generator, starts: Field, angles: Field, length: float, colour: Field, width: float = 0) -> Field:
    """Curling lines. With no width they are hairs, which may be too fine to cover a pixel."""
    count, steps = len(starts), np.linspace(0, 1, 7)
    curl = rng.normal(0, 0.6) + rng.normal(0, log_uniform(rng, 0.1, 1.5), (count, 1))
    heading = angles[:, None] + curl * steps
    stride = length / 6 * rng.uniform(0.3, 1, (count, 1, 1)) * np.stack([np.cos(heading), np.sin(heading)], 2)
    paths = floats(starts[:, None] + stride.cumsum(1) - stride)
    coverage, shade = strokes(paths, (width or log_uniform(rng, 0.2, 1.3)) * rng.uniform(0.6, 1.4, count), rng.random(count))
    coverage *= 1 if width else min(rng.uniform(0.55, 1.6), 1)
    return layer(colour * np.exp(rng.choice([0, 0.6, 1.4]) * (shade - 0.5), dtype=np.float32), coverage)


def solid(rng: Generator, behind: Field) -> Field:
    distance = outline(rng)
    if rng.random() < 0.3:  # plush, wool or fur too short to show as hairs
        nap = log_uniform(rng, 0.4, 3)
        distance = (distance + nap * noise(rng, log_uniform(rng, 1, 5))) / (1 + rng.uniform(0, 2.5) * nap)
    rim = 1 + rng.choice([0, 0, 0, -0.5, 0.4]) * rng.random() * np.exp(-np.abs(distance) / log_uniform(rng, 1, 10))
    sheer = np.clip(rng.uniform(0.75, 0.95) + 0.04 * noise(rng, log_uniform(rng, 1, 4)), 0, 1) if rng.random() < 0.08 else 1
    return layer(texture(rng, colours.surface(rng, behind), behind) * floats(rim), inside(distance) * floats(sheer))


def furry(rng: Generator, behind: Field) -> Field:
    """A solid with hair or fur growing from its outline."""
    distance, length = outline(rng) - rng.uniform(0, 12), log_uniform(rng, 4, 80)
    colour = texture(rng, colours.hair(rng) if rng.random() < 0.7 else colours.surface(rng, behind, THIN_APART), behind)
    colour = colour * np.exp(rng.uniform(0, 0.15) * streaks(rng, log_uniform(rng, 1, 2.5), 4))
    softness = log_uniform(rng, 1, 12) if rng.random() < 0.68 else 1
    body = layer(colour, inside(distance / softness + 0.05 * softness * rng.random() * streaks(rng, log_uniform(rng, 1, 4), 6)))
    roots = np.flatnonzero(np.abs(distance - 3) < 4)
    if len(roots) == 0 or rng.random() < 0.15:
        return body
    roots = rng.choice(roots, int(log_uniform(rng, 25, 700)))
    down, right = np.gradient(distance)
    angles = np.arctan2(-down.flat[roots], -right.flat[roots]) + rng.normal(0, 0.7) + rng.normal(0, log_uniform(rng, 0.1, 0.8), len(roots))
    if rng.random() < 0.3:  # hair on skin or cloth
        colour = colours.hair(rng)
    starts = np.stack([X.flat[roots], Y.flat[roots]], 1)
    if rng.random() < 0.45:  # stray hairs, so fine that they show little colour
        count, shade = int(log_uniform(rng, 10, 150)), colours.hsv(rng.uniform(0, 60), 0.45 * rng.random(), rng.uniform(0.1, 0.65))
        strays = strands(rng, starts[:count], angles[:count] + rng.normal(0, 0.7, len(angles[:count])), log_uniform(rng, 20, 90), shade, 0.25)
        body = over(body, strays * rng.uniform(0.4, 1))
    return over(strands(rng, starts, angles, length, colour), body)


def locks(rng: Generator, _: Field) -> Field:
    """Loose hair, in bundles."""
    colour, heading, result = colours.hair(rng), rng.uniform(0, 7), np.zeros((4, SIDE, SIDE), np.float32)
    if rng.random() < 0.4:  # too fine to resolve
        density = streaks(rng, log_uniform(rng, 1.5, 12), 12) * rng.uniform(0.1, 0.4) + outline(rng) / log_uniform(rng, 10, 70) + 0.3
        return layer(colour * np.exp(0.25 * noise(rng, 6)), floats(np.clip(density, 0, 1)))
    for _bundle in range(rng.integers(1, 4)):
        count, angle = int(log_uniform(rng, 3, 120)), heading + rng.normal(0, 0.4)
        starts = rng.normal(0, 18, 2) - 55 * np.array([np.cos(angle), np.sin(angle)]) + rng.normal(0, log_uniform(rng, 2, 20), (count, 2))
        result = over(strands(rng, floats(starts), floats(rng.normal(angle, 0.1, count)), 170, colour), result)
    return result


def cord(rng: Generator, behind: Field) -> Field:
    colour = colours.hsv(30, 0.2, log_uniform(rng, 0.03, 0.2)) if rng.random() < 0.5 else colours.surface(rng, behind, THIN_APART)
    distance = across(rng, 25) + rng.uniform(0, 5) * noise(rng, 80)
    if rng.random() < 0.15:  # a net
        pitch = log_uniform(rng, 5, 30)
        distance = np.minimum(np.abs(distance % pitch - pitch / 2), np.abs(across(rng, 9) % pitch - pitch / 2)) * 2
    return layer(colour * np.exp(rng.uniform(0, 0.3) * noise(rng, 3)), inside(log_uniform(rng, 0.4, 5) - np.abs(distance)))


def fringe(rng: Generator, behind: Field) -> Field:
    """Threads, fingers or twigs, side by side."""
    result, heading, reach = np.zeros((4, SIDE, SIDE), np.float32), rng.uniform(0, 7), rng.uniform(60, 150)
    along, width = np.array([np.cos(heading), np.sin(heading)]), log_uniform(rng, 1.5, 9)
    for _ in range(rng.integers(2, 5)):
        count = int(rng.uniform(25, 90) / width)
        starts = floats(np.outer(rng.uniform(-70, 70, count), [-along[1], along[0]]) - 60 * along)
        colour = colours.surface(rng, behind, THIN_APART) * np.exp(0.2 * noise(rng, log_uniform(rng, 1.5, 10)))
        result = over(strands(rng, starts, floats(rng.normal(heading, 0.1, count)), 1.5 * reach, colour, width), result)
    return result


def glass(rng: Generator, _: Field) -> Field:
    """Glass, gauze or smoke."""
    distance = outline(rng) + rng.uniform(0, 35)
    veil = log_uniform(rng, 0.06, 0.6) * np.exp(rng.choice([0, 0.3, 0.7]) * streaks(rng, log_uniform(rng, 3, 40), 6))
    rim = rng.choice([0, 0, 0.5, 1, 1]) * inside(log_uniform(rng, 0.7, 6) - distance)
    colour = colours.hsv(rng.uniform(0, 360), 0.25 * rng.random() ** 3, rng.uniform(0.7, 1))
    pane = layer(colour, floats(np.minimum(veil, 0.9)) * inside(distance / rng.choice([1, 1, 10, 30])))
    if rng.random() < 0.3:  # smoked, or bending the light from somewhere darker
        pane = over(pane, layer(colour * 0.15, inside(distance) * inside(rng.uniform(0.1, 0.3) * streaks(rng, log_uniform(rng, 3, 20), 6))))
    return over(layer(colour * rng.uniform(0.05, 1), floats(rim) * inside(distance)), pane)


def blurred(rng: Generator, behind: Field) -> Field:
    """A wing, a hand or a ball, moving so fast that it is seen through."""
    colour = colours.surface(rng, behind, THIN_APART) * np.exp(rng.uniform(0, 0.08) * noise(rng, 60))
    colour = colour + rng.choice([0, 0, 0.4, 0.7]) * (1 - colour)
    fade = floats(np.clip(0.5 + outline(rng) / log_uniform(rng, 20, 130), 0, 1) ** rng.uniform(1, 2))
    fade = blur(fade, 4) * inside((across(rng, 50) + 25) / log_uniform(rng, 1, 25))
    return layer(colour, floats(fade * min(rng.uniform(0.5, 1.4), 1)))


def crumbs(rng: Generator, behind: Field) -> Field:
    grain = log_uniform(rng, 1.5, 6)
    return layer(colours.surface(rng, behind, THIN_APART), inside(4 * grain * (noise(rng, grain) - rng.uniform(2, 2.8))))


def interior(rng: Generator, behind: Field) -> Field:
    return layer(texture(rng, colours.surface(rng, behind), behind), inside(across(rng, 1) + rng.uniform(25, 120)))


def rim_lit(rng: Generator, part: Field) -> Field:
    """Thin places and the outline catch other light, and are greyer than the body."""
    coverage = part[3]
    thin = np.clip(1.2 * (1 - coverage * blur(coverage, log_uniform(rng, 0.5, 4))), 0, 1)
    light = colours.hsv(rng.uniform(0, 360), 0.35 * rng.random(), rng.uniform(0.15, 0.75)) * coverage
    light = light + rng.random() * (part[:3].mean(0) - light.mean(0))
    share = rng.uniform(0.15, 0.9) * thin
    return floats(np.concatenate([np.clip(part[:3] + share * (light - part[:3]), 0, coverage), part[3:]]))


def subject(rng: Generator, behind: Field) -> Field:
    kinds = [solid, furry, locks, fringe, cord, glass, blurred, crumbs, interior]
    odds = [0.25, 0.36, 0.09, 0.1, 0.04, 0.05, 0.05, 0.01, 0.05]
    result = np.zeros((4, SIDE, SIDE), np.float32)
    for _ in range(rng.choice([0, 1, 2, 3], p=[0.03, 0.65, 0.27, 0.05])):
        part = kinds[rng.choice(len(kinds), p=odds)](rng, behind)
        if rng.random() < 0.2:
            part = part * (gaps(rng) if rng.random() < 0.8 else 1 - gaps(rng))
        if rng.random() < 0.6:
            part = rim_lit(rng, part)
        if rng.random() < 0.08:
            part = smear(part, rng, log_uniform(rng, 5, 70))
        elif rng.random() < 0.04:
            part = blur(part, log_uniform(rng, 1, 9))
        result = over(part, result)
    return floats(np.clip(blur(result, log_uniform(rng, 0.35, 2.2) if rng.random() < 0.3 else 0), 0, 1))
