"""A store of training examples, which are made as training goes on."""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from features import CELL, ESTIMATE, Keyer, pool
from fields import SIDE, to_bytes
from plates import Shot, shoot

# The context sees a whole plate. Only a window in its middle is keyed, and the layers need two more pixels round that.
WINDOW = 48
CELLS, MARGIN = SIDE // CELL, (SIDE - WINDOW) // 2

EXAMPLE = np.dtype(
    [
        ("cells", np.uint8, (CELLS, CELLS, 16)),
        ("pixels", np.uint8, (WINDOW + 4, WINDOW + 4, 16)),
        ("seen", np.uint8, (4, WINDOW, WINDOW)),  # colour and the first estimate
        ("plate", np.uint8, (3, WINDOW, WINDOW)),
        ("truth", np.uint8, (4, WINDOW, WINDOW)),
        ("wedge", np.int16, (3, 3)),  # left, right and tint
    ]
)


def example(shot: Shot) -> tuple[object, ...]:
    keyer = Keyer(shot.colour, shot.linear, shot.noise)
    colour, plate = keyer.with_cast(shot.picture), shot.plate.astype(np.int32)
    window, wider = (np.s_[:, margin:-margin, margin:-margin] for margin in (MARGIN, MARGIN - 2))
    pixels = keyer.features(colour[wider], plate[wider])
    return (
        keyer.features(pool(colour), pool(plate)),
        pixels,
        pixels[2:-2, 2:-2, [0, 1, 2, ESTIMATE]].transpose(2, 0, 1),
        shot.plate[keyer.order][window],
        to_bytes(shot.truth[[*keyer.order, 3]][window]),
        np.stack([keyer.left, keyer.right, keyer.tint])[:, keyer.order],
    )


class Store:
    """Once it is full, new examples replace the oldest."""

    def __init__(self, capacity: int, rng: Generator) -> None:
        self.examples, self.made, self.rng = np.zeros(capacity, EXAMPLE), 0, rng

    def grow(self) -> None:
        self.examples[self.made % len(self.examples)] = example(shoot(self.rng))
        self.made += 1

    def batch(self, size: int) -> dict[str, Tensor]:
        chosen = self.rng.integers(min(self.made, len(self.examples)), size=size)
        return {name: torch.from_numpy(self.examples[name][chosen]) for name in EXAMPLE.names or ()}
