"""A store of training examples, which are made as training goes on."""

from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from features import CELL, Keyer, pool
from fields import SIDE
from plates import Shot, shoot, to_bytes

# The context sees a whole plate. Only its middle is keyed, so only that is kept at full size.
CELLS, MIDDLE = SIDE // CELL, 72
MARGIN = (SIDE - MIDDLE) // 2

EXAMPLE = np.dtype(
    [
        ("made", np.bool_),
        ("cells", np.uint8, (CELLS, CELLS, 16)),
        ("faults", np.uint8, (CELLS, CELLS, 2)),  # the harm of calling a cell plain screen, and plain subject
        ("pixels", np.uint8, (MIDDLE, MIDDLE, 16)),
        ("plate", np.uint8, (MIDDLE, MIDDLE, 3)),
        ("truth", np.uint8, (MIDDLE, MIDDLE, 4)),
    ]
)


def example(shot: Shot) -> tuple[object, ...]:
    keyer = Keyer(shot.colour, shot.linear, shot.noise)
    colour, plate = keyer.with_cast(shot.picture), shot.plate.astype(np.int32)
    middle = np.s_[:, MARGIN:-MARGIN, MARGIN:-MARGIN]
    faults = to_bytes(np.stack([shot.truth[3], 1 - shot.truth[3] + 3 * np.maximum(shot.spill - 0.018, 0)]))
    return (
        True,
        keyer.features(pool(colour), pool(plate)),
        faults.reshape(2, CELLS, CELL, CELLS, CELL).max(2).max(3).transpose(1, 2, 0),
        keyer.features(colour[middle], plate[middle]),
        shot.plate[keyer.order][middle].transpose(1, 2, 0),
        to_bytes(shot.truth[[*keyer.order, 3]][middle]).transpose(1, 2, 0),
    )


class Store:
    """Examples in a file, so that a run can be resumed. Once it is full, new ones replace old ones."""

    def __init__(self, path: Path, capacity: int, rng: Generator) -> None:
        self.examples = np.memmap(path, EXAMPLE, "r+" if path.exists() else "w+", shape=capacity)
        self.count, self.rng = int(self.examples["made"].sum()), rng

    def grow(self) -> None:
        slot = self.count if self.count < len(self.examples) else int(self.rng.integers(self.count))
        self.examples[slot] = example(shoot(self.rng))
        self.count = max(self.count, slot + 1)

    def batch(self, size: int, side: int) -> tuple[dict[str, NDArray[np.uint8]], int, int]:
        """Some examples, their full-size parts cut to one square, and that square's top and left in the plate."""
        chosen = self.rng.integers(self.count, size=size)
        top, left = self.rng.integers(MIDDLE - side + 1, size=2).tolist()
        whole = {name: self.examples[name][chosen] for name in ("cells", "faults")}
        cut = {name: self.examples[name][chosen, top : top + side, left : left + side] for name in ("pixels", "plate", "truth")}
        return whole | cut, MARGIN + top, MARGIN + left
