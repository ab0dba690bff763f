"""Turns the network's outputs into a cut-out, as pixel.Keyer.Cut does, and scores it. Pictures are (batch, channel, y, x)."""

import torch
from torch import Tensor
from torch.nn import functional

from features import CELL
from network import UNIT, enlarged, inner

LEVEL = 1 / 255
TOLERATED = (3.5 * LEVEL) ** 2  # the mean squared error that a cell must be spared to be worth keying pixel by pixel
MOST_HARM = 20  # times that


def planar(x: Tensor) -> Tensor:
    return x.permute(0, 3, 1, 2).to(torch.float32, memory_format=torch.contiguous_format)


class Cutter:
    """Makes premultiplied colour and coverage, from 0 to 1 but not yet clamped."""

    def __init__(self, batch: dict[str, Tensor], gate: Tensor) -> None:
        self.seen, self.estimate = batch["seen"][:, :3] * LEVEL, (batch["seen"][:, 3:].float() - 32) / 128
        self.plate = batch["plate"] * LEVEL
        self.left, self.right, self.tint = batch["wedge"].float()[..., None, None].unbind(1)
        spill = torch.stack([gate[..., 2].relu() / 8, (gate[..., 3] / 2 + 0.5).clamp(0, 1)], 3)
        self.of_light, self.of_stray = planar(enlarged(spill, CELL)).split(1, 1)

    def stray(self, colour: Tensor) -> Tensor:
        """The screen's hue in a colour, or less than 0 for the opposite hue."""
        left, right = ((colour.relu() * weights).sum(1, keepdim=True) for weights in (self.left, self.right))
        return torch.minimum(left, right).relu() - (-torch.maximum(left, right)).relu()

    def despilled(self, colour: Tensor, alpha: Tensor | float) -> Tensor:
        return colour - self.tint / 256 * (self.of_light * (colour[:, 1:2] + alpha / 8) + self.of_stray * self.stray(colour))

    def plain(self) -> Tensor:
        return self.despilled(self.seen, 1)

    def keyed(self, result: Tensor) -> tuple[Tensor, Tensor]:
        change = planar(result) * (UNIT * LEVEL)
        coverage = self.estimate + 2 * change[:, 3:]
        alpha = coverage.clamp(0, 1)
        return self.despilled(self.seen - (1 - alpha) * self.plate + change[:, :3], alpha), coverage


def squared_error(colour_miss: Tensor, alpha_miss: Tensor) -> Tensor:
    """Of each pixel, over black and over white."""
    return (colour_miss.square() + (colour_miss - alpha_miss).square()).mean(1, keepdim=True) / 2


def root_mean(squares: Tensor) -> Tensor:
    """The mean over the examples of their root-mean-square error."""
    return (squares.mean((1, 2, 3)) + (4 * LEVEL) ** 2).sqrt().mean()


def eroded(mask: Tensor) -> Tensor:
    """Where a mask of 0s and 1s is 1 for two pixels all round."""
    wide = functional.pad(mask, (2, 2, 2, 2), value=1)
    return wide.unfold(2, 5, 1).amin(4).unfold(3, 5, 1).amin(4)


def gate_loss(gate: Tensor, harms: Tensor) -> Tensor:
    """The gate's first channels are the logits, halved, that it would do harm to clear a cell, and to leave it solid."""
    near = functional.avg_pool2d(harms[..., 2:-2, 2:-2], 2 * CELL, CELL) / TOLERATED  # as far as a cell is spread
    logits = 2 * planar(inner(gate, 2)[..., :2])
    return (near.clamp(0, MOST_HARM) * (near > 1) * functional.softplus(-logits) + (near < 1) * functional.softplus(logits)).mean()


def loss(batch: dict[str, Tensor], gate: Tensor, result: Tensor) -> tuple[Tensor, Tensor]:
    """The loss, and the error of keying every pixel."""
    cutter = Cutter(batch, gate)
    true_colour, true_alpha = (batch["truth"] * LEVEL).split(3, 1)
    solid, clear = (batch["truth"][:, 3:] == 255).float(), (batch["truth"][:, 3:] == 0).float()

    colour, coverage = cutter.keyed(result)
    alpha = coverage.clamp(0, 1)
    shown = torch.minimum(colour.relu(), alpha)
    squares = squared_error(shown - true_colour, alpha - true_alpha)
    # Clamping stops gradients, so the raw values are scored too. Clear and solid are to be overshot, which keeps noise out.
    miss = coverage - true_alpha
    # Away from any edge, haze and holes show far more than the error says.
    bare, firm = eroded(clear), eroded(solid)
    raw = (0.06 * clear + 0.1 * bare) * (miss + 0.01).relu() + (0.06 * solid + 0.25 * firm) * (0.015 - miss).relu()
    raw = raw + 0.03 * (1 - clear - solid) * miss.abs()
    raw = raw + (0.04 * true_alpha + 0.1 * solid + 0.1 * firm) * (colour - true_colour).abs().mean(1, keepdim=True)
    # The eye is quicker to see what is left of the screen, or a bruise, than the error says.
    red, green, blue = (shown - true_colour).split(1, 1)
    greener = green - (red + blue) / 2
    raw = raw + 0.05 * greener.abs() + 0.12 * greener.relu() * (shown[:, 1:2] > shown[:, :1])

    plain_miss = cutter.plain() - true_colour
    plain_squares = squared_error(plain_miss, 1 - true_alpha)
    deep = 1 - functional.max_pool2d(1 - solid, CELL).repeat_interleave(CELL, 2).repeat_interleave(CELL, 3)
    plain = 0.3 * root_mean(deep * plain_squares) + 0.25 * (deep * plain_miss.abs()).mean()

    # A solid is better left alone than smoothed.
    harms = torch.cat([squared_error(true_colour, true_alpha) - squares, (plain_squares - squares) * (1 - 0.7 * solid)], 1).detach()
    error = root_mean(squares)
    return error + raw.mean() + plain + 0.012 * gate_loss(gate, harms), error
