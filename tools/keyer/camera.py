"""What a camera and its file format do to a picture."""

import io

import numpy as np
from numpy.random import Generator
from PIL import Image

from fields import SIDE, Bytes, Field, blur, floats, log_uniform, noise, to_bytes


def luma(image: Field) -> Field:
    return floats(0.3 * image[0] + 0.59 * image[1] + 0.11 * image[2])


def grain(rng: Generator, takes: int) -> list[Field]:
    """One camera's noise, afresh for each take."""
    fields = rng.standard_normal((takes, 3, SIDE, SIDE), np.float32)
    if rng.random() < 0.3:
        fields = 0.7 * fields[:, :1] + 2 * blur(fields, rng.uniform(0.8, 2))
    fields = fields * (0 if rng.random() < 0.1 else log_uniform(rng, 0.7, 3.5) / 255)
    if rng.random() < 0.13:  # the blotches that a denoiser or a video codec leaves
        blotch = log_uniform(rng, 2.5, 14)
        fields = fields + log_uniform(rng, 0.002, 0.018) * np.array([[noise(rng, blotch) for _ in range(3)] for _ in range(takes)])
    return list(floats(fields))


def halved_chroma(image: Field) -> Bytes:
    """With chroma that was halved, and then repeated."""
    halved = (image - luma(image)).reshape(3, SIDE // 2, 2, SIDE // 2, 2).mean((2, 4))
    return to_bytes(luma(image) + halved.repeat(2, 1).repeat(2, 2))


def jpeg(image: Field, quality: int, subsampling: int) -> Bytes:
    saved = io.BytesIO()
    Image.fromarray(to_bytes(image).transpose(1, 2, 0)).save(saved, "JPEG", quality=quality, subsampling=subsampling)
    return np.asarray(Image.open(saved)).transpose(2, 0, 1)


def compressed(rng: Generator, images: list[Field]) -> list[Bytes]:
    """The images as one camera would store them."""
    if rng.random() < 0.1:  # sharpened
        amount, sigma = rng.uniform(0.2, 1.1), rng.uniform(0.7, 2)
        images = [image + amount * (luma(image) - blur(luma(image), sigma)) for image in images]
    if rng.random() < 0.04:  # chroma that has been through several formats
        sigma = rng.uniform(0.7, 2)
        images = [luma(image) + blur(image - luma(image), sigma) for image in images]
    if rng.random() < 0.05:
        return [halved_chroma(image) for image in images]
    quality = int(rng.integers(82, 97) if rng.random() < 0.89 else rng.integers(50, 80))
    subsampling = int(rng.choice([2, 1, 0], p=[0.8, 0.1, 0.1]))
    return [jpeg(image, quality, subsampling) for image in images]
