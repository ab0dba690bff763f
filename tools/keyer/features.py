"""The network's inputs. This is the twin of internal/core/pixel/screen.go, and must give the same bytes."""

import numpy as np
from numpy.typing import NDArray

from fields import Bytes

Ints = NDArray[np.int32]

CELL = 4  # pixels along a cell, and cells along a region
MAX_TINT = 1024
ESTIMATE = 7  # the channel that holds the first estimate of coverage

# The weights left, right and spill of package screen's wedges, and how much each is preferred.
WEDGES = [
    ([(-1, 1, 0), (0, 1, -1), (0, 1, 0)], 8),
    ([(0, -1, 1), (-1, 0, 1), (0, 0, 1)], 8),
    ([(-1, 2, -1), (1, 0, -1), (1, 1, 0)], 2),
    ([(-1, 0, 1), (-1, 1, 0), (0, 1, 1)], 2),
]


def dot(colour: Ints, weights: Ints) -> Ints:
    return np.asarray(colour[0] * weights[0] + colour[1] * weights[1] + colour[2] * weights[2])


def side(colour: Ints, plate: Ints, weights: Ints) -> Ints:
    whole = np.maximum(dot(plate, weights), 1)
    return np.asarray((np.clip(dot(colour, weights), -4 * whole, 2 * whole) + 4 * whole) * 256 // whole - 1024)


def pool(planes: Ints) -> Ints:
    channels, height, width = planes.shape
    return np.asarray((planes.reshape(channels, height // CELL, CELL, width // CELL, CELL).sum(2).sum(3) + 8) >> 4, np.int32)


class Keyer:
    def __init__(self, colour: Bytes, linear: bool, noise: int) -> None:
        wedges = [(np.array(weights, np.int32), bias) for weights, bias in WEDGES]
        chosen, _ = max(wedges, key=lambda wedge: int((wedge[0][:2] @ colour.ravel()).min()) * wedge[1])
        self.left, self.right, self.spill = chosen
        # Taking this off a colour, in 256ths, lowers its cast by 1.
        own = colour.ravel().astype(np.int32)
        self.tint = np.minimum((own - own.min()) * 256 // min(own @ self.left, own @ self.right), MAX_TINT)
        self.linear, self.noise, self.blue = linear, noise, bool(self.spill[1] == 0)
        self.order = [0, 2, 1] if self.blue else [0, 1, 2]  # to the network, every screen is green

    def with_cast(self, picture: Bytes) -> Ints:
        colour = picture.astype(np.int32)
        cast = np.clip(2 * np.minimum(dot(colour, self.left), dot(colour, self.right)), 0, 255)
        return np.concatenate([colour, cast[None]])

    def light(self, colour: Ints) -> Ints:
        return np.asarray((colour * colour + 8) >> 4 if self.linear else 16 * colour)

    def features(self, colour: Ints, plate: Ints) -> Bytes:
        """Sixteen bytes for each pixel or cell of `colour`, which has its cast. The result is (y, x, channel)."""
        left, right = side(colour, plate, self.left), side(colour, plate, self.right)
        relight = np.minimum(dot(plate, self.spill) * 256 // np.maximum(dot(colour, self.spill), 1), 1024)
        seen, screen = self.light(colour), self.light(plate)
        share = np.minimum(side(seen, screen, self.left), side(seen, screen, self.right))
        planes = [
            *colour[self.order],
            colour[3],
            160 - (left * 5 >> 4),
            160 - (right * 5 >> 4),
            relight >> 2,
            160 - (share >> 1),
            *(colour[self.order] - plate[self.order] + 128),
            160 - (np.minimum(left, right) * relight >> 9),
            *(np.full_like(left, value) for value in (64 * self.linear, 64 * self.blue, 4 * self.noise)),
            255 - (np.maximum(left, right) * relight >> 9),
        ]
        return np.asarray(np.clip(np.stack(planes, 2), 0, 255), np.uint8)
