"""Turns the network's results into a cut-out, as pixel.Keyer.Cut does, and scores it. Pictures are (channel, batch, y, x)."""

import torch
from torch import Tensor
from torch.nn import functional

from features import ESTIMATE
from network import UNIT


def planar(x: Tensor) -> Tensor:
    return x.permute(3, 0, 1, 2).to(torch.float32, memory_format=torch.contiguous_format)


def cut(result: Tensor, pixels: Tensor, plate: Tensor) -> tuple[Tensor, Tensor]:
    """Premultiplied colour and coverage, from 0 to 1 but not yet clamped."""
    change = planar(result) * (UNIT / 255)
    coverage = ((pixels[..., ESTIMATE].float() - 32) / 128).clamp(0, 1) + 2 * change[3]
    return (planar(pixels[..., :3]) - (1 - coverage.clamp(0, 1)) * planar(plate)) / 255 + change[:3], coverage


def cast(colour: Tensor) -> Tensor:
    return colour[1] - torch.maximum(colour[0], colour[2])


def matte_loss(colour: Tensor, coverage: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
    """The loss, and the mean over the examples of the root-mean-square error over black and white."""
    truth = planar(truth) / 255
    alpha = coverage.clamp(0, 1)
    over_black = torch.minimum(colour.relu(), alpha) - truth[:3]
    over_white = over_black - (alpha - truth[3])
    error = ((over_black.square() + over_white.square()).mean((0, 2, 3)) / 2 + 0.004**2).sqrt()
    # Clamping stops gradients, so the raw values are scored too. Clear and solid are to be overshot, which keeps noise out.
    miss = coverage - truth[3]
    miss = torch.where(truth[3] == 0, (miss + 0.004).relu(), torch.where(truth[3] == 1, (0.015 - miss).relu(), miss.abs()))
    raw = 0.1 * miss.mean((1, 2)) + 0.25 * ((colour - truth[:3]).abs() * truth[3]).mean((0, 2, 3))
    # The eye is quicker to see a hole in the subject, a bruise or what is left of the screen than the error says.
    holes = (truth[3] - alpha).relu() * (truth[3] == 1)
    bruises = ((over_black[0] + over_black[2]) / 2 - over_black[1]).relu()
    casts = (cast(over_black + truth[:3]) - cast(truth).relu()).relu()
    raw = raw + (0.25 * holes + 0.25 * bruises + 1.2 * casts).mean((1, 2))
    # The logarithm keeps plates that nobody could key from drowning the rest.
    return 0.08 * (error + raw + 0.025).log().mean(), error.mean()


def gate_loss(gate: Tensor, faults: Tensor) -> Tensor:
    """The gate's channels are the logits, halved, that a cell is not plain screen and not plain subject."""
    logits = 2 * planar(gate[..., :2])
    near = functional.max_pool2d(planar(faults), 3, 1, 1)
    needed, spare = (near / 20).clamp(0, 1), near < 3
    return (6 * needed * functional.softplus(-logits) + spare * functional.softplus(logits)).mean()
