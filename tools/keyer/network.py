"""The keyer's network, as internal/core/matte runs it.

A map is (batch, y, x, channel). Its values are bytes divided by UNIT, which bfloat16 holds exactly.
"""

import functools

import torch
from torch import Tensor, nn
from torch.nn import functional

from features import CELL

CHANNELS = 16
UNIT = 64
MAX_WEIGHT = 63  # so that SIMD can add products with bytes in 16 bits
CENTRE = 128  # taken off the features, and added to the results, which are signed


def rounded(values: Tensor) -> Tensor:
    """Rounds, but lets gradients through."""
    return values + (values.round() - values).detach()


class Layer(nn.Module):
    """A convolution. Its last `features` inputs are features, and a `signed` one gives results."""

    def __init__(self, side: int, inputs: int, outputs: int = CHANNELS, features: int = 0, signed: bool = False) -> None:
        super().__init__()
        self.side, self.inputs, self.features, self.signed, self.quantised = side, inputs, features, signed, False
        taps = side * side * inputs
        self.weight = nn.Parameter(torch.randn(outputs, taps) * (0.01 if signed else (1.3 / taps) ** 0.5))
        self.bias = nn.Parameter(torch.full((outputs,), 0.0 if signed else 0.2))

    def shifts(self) -> Tensor:
        return torch.log2(MAX_WEIGHT / self.weight.detach().abs().amax(1, keepdim=True)).floor().clamp(1, 12)

    def forward(self, *maps: Tensor) -> Tensor:
        """A 3×3 layer's result is smaller by a pixel all round."""
        x = torch.cat(maps, 3) if len(maps) > 1 else maps[0]
        weight: Tensor = self.weight
        if self.quantised:
            scale = 2 ** self.shifts()
            weight = rounded(weight * scale) / scale
        # Channels that the layer does not read get weights of 0, which is quicker than cutting them off.
        kernel = functional.pad(weight.view(-1, self.side, self.side, self.inputs), (0, x.shape[3] - self.inputs))
        y = functional.conv2d(x.permute(0, 3, 1, 2), kernel.permute(0, 3, 1, 2).to(x.dtype), self.bias.to(x.dtype)).permute(0, 2, 3, 1)
        if not self.signed:
            y = functional.hardtanh(y, 0, 255 / UNIT)
        if self.quantised:
            y.data.mul_(UNIT).round_().div_(UNIT)
        return y

    def export(self) -> bytes:
        """Sixteen biases and sixteen shifts as little-endian int32s, then int8 weights by tap of four channels, output and channel."""
        shifts = self.shifts()
        weights = (self.weight.detach() * 2**shifts).round()
        on_features = weights.view(len(weights), -1, self.inputs)[..., self.inputs - self.features :].sum((1, 2))
        bias = self.bias.detach().bfloat16().float() * UNIT + CENTRE * self.signed + 0.5
        biases = (bias * 2 ** shifts[:, 0]).floor() - CENTRE * on_features
        unused = CHANNELS - len(weights)
        words = functional.pad(torch.stack([biases, shifts[:, 0]]), (0, unused))
        taps = functional.pad(weights.view(len(weights), -1, 4).transpose(0, 1), (0, 0, 0, unused))
        return bytes(words.numpy().astype("<i4").tobytes() + taps.numpy().astype("i1").tobytes())


def padded(x: Tensor) -> Tensor:
    x = torch.cat([x[:, :1], x, x[:, -1:]], 1)
    return torch.cat([x[:, :, :1], x, x[:, :, -1:]], 2)


@functools.cache
def interpolation(cells: int) -> Tensor:
    return functional.interpolate(torch.eye(cells)[None], scale_factor=CELL, mode="linear")[0].T


def enlarged(x: Tensor, margin: int) -> Tensor:
    """A map enlarged CELL times, bilinearly, less a margin all round."""
    down, across = (interpolation(cells)[margin:-margin].to(x.dtype) for cells in x.shape[1:3])
    tall = torch.bmm(down.expand(len(x), -1, -1), x.flatten(2)).view(-1, *x.shape[2:])
    return torch.bmm(across.expand(len(tall), -1, -1), tall).view(len(x), len(down), len(across), -1)


def inner(x: Tensor, margin: int) -> Tensor:
    return x[:, margin:-margin, margin:-margin]


def centred(features: Tensor) -> Tensor:
    return features.bfloat16().sub_(CENTRE).div_(UNIT)


class Network(nn.Module):
    """The layers are declared in the order of the weights file."""

    def __init__(self) -> None:
        super().__init__()
        self.cell_edges = Layer(3, 8, features=8)
        self.region_near = Layer(3, 16)
        self.region_far = Layer(3, 16)
        self.cell_mix = Layer(1, 48, features=16)
        self.context = Layer(3, 16)
        self.gate = Layer(1, 32, 4, signed=True)
        self.edges = Layer(3, 8, features=8)
        self.mix = Layer(1, 48, features=16)
        self.shapes = Layer(3, 16)
        self.refine = Layer(1, 48, features=16)
        self.finish = Layer(1, 48)
        self.result = Layer(1, 32, 4, signed=True)

    def layers(self) -> list[Layer]:
        return [layer for layer in self.children() if isinstance(layer, Layer)]

    def forward(self, cells: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """Keys a window in the middle of the cells, which `pixels` cover with two to spare all round.

        Returns the gate for the window's cells and one more all round, and the result for its pixels.
        """
        cells, pixels = centred(cells), centred(pixels)
        margin = (cells.shape[1] - pixels.shape[1] // CELL + 1) // 2 - 2
        cell_edges = self.cell_edges(padded(cells))
        regions = functional.avg_pool2d(cell_edges.permute(0, 3, 1, 2), CELL).permute(0, 2, 3, 1)
        regions = self.region_far(padded(self.region_near(padded(regions))))
        cell_mix = self.cell_mix(inner(cell_edges, margin), enlarged(regions, margin), inner(cells, margin))
        context = self.context(cell_mix)

        edges = self.edges(pixels)
        mix = self.mix(edges, enlarged(context, CELL - 1), inner(pixels, 1))
        shapes = self.shapes(mix)
        refined = self.refine(shapes, inner(mix, 1), inner(pixels, 2))
        finished = self.finish(refined, shapes, inner(edges, 1))
        return self.gate(context, inner(cell_mix, 1)), self.result(finished, refined)

    def export(self) -> bytes:
        return b"".join(layer.export() for layer in self.layers())
