"""What a camera and its file format do to a picture."""

import io

import numpy as np
from numpy.random import Generator
from PIL import Image

from fields import SIDE, Bytes, Field, blur, floats, log_uniform, noise, to_bytes


def luma(image: Field) -> Field:
    return floats(0.3 * image[0] + 0.59 * image[1] + 0.11 * image[2])


def grain(rng: Generator) -> Field:
    field = rng.standard_normal((3, SIDE, SIDE), np.float32)
    if rng.random() < 0.3:
        field = 0.7 * field[0] + 2 * blur(field, rng.uniform(0.8, 2))
    field = field * (0 if rng.random() < 0.12 else log_uniform(rng, 0.7, 3.5) / 255)
    if rng.random() < 0.13:  # the blotches that a denoiser or a video codec leaves
        blotch = log_uniform(rng, 2.5, 14)
        field = field + log_uniform(rng, 0.002, 0.018) * np.stack([noise(rng, blotch) for _ in range(3)])
    return floats(field)


def compressed(rng: Generator, image: Field) -> Bytes:
    if rng.random() < 0.1:  # sharpened
        image = image + rng.uniform(0.2, 1.1) * (luma(image) - blur(luma(image), rng.uniform(0.7, 2)))
    if rng.random() < 0.04:  # chroma that has been through several formats
        image = luma(image) + blur(image - luma(image), rng.uniform(0.7, 2))
    if rng.random() < 0.05:  # chroma that was halved, and then repeated
        halved = (image - luma(image)).reshape(3, SIDE // 2, 2, SIDE // 2, 2).mean((2, 4))
        return to_bytes(luma(image) + halved.repeat(2, 1).repeat(2, 2))
    saved = io.BytesIO()
    quality = int(rng.integers(82, 97) if rng.random() < 0.91 else rng.integers(50, 80))
    subsampling = int(rng.choice([2, 1, 0], p=[0.8, 0.1, 0.1]))
    Image.fromarray(to_bytes(image).transpose(1, 2, 0)).save(saved, "JPEG", quality=quality, subsampling=subsampling)
    return np.asarray(Image.open(saved)).transpose(2, 0, 1)
