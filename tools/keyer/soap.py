"""The SOAP optimiser (Vyas and others, 2024): Adam, in the eigenbasis of each matrix's gradients.

On matrices this small it costs little, and needs far fewer steps than Adam.
"""

import torch
from torch import Tensor

MOMENTUM, MEMORY, DECAY, REFRESH = 0.95, 0.99, 0.03, 20


class Soap:
    """Optimises one layer, whose bias is taken as one more column of its weights."""

    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        self.weight, self.bias, self.steps = weight, bias, 0
        shape = (weight.shape[0], weight.shape[1] + 1)
        self.mean, self.variance = torch.zeros(shape), torch.zeros(shape)
        self.covariances = [torch.zeros(size, size) for size in shape]
        self.bases = [torch.eye(size) for size in shape]

    def refresh(self) -> None:
        old = self.bases
        self.bases = [torch.linalg.eigh(covariance.double()).eigenvectors.float() for covariance in self.covariances]
        left, right = ((new.T @ before) ** 2 for new, before in zip(self.bases, old, strict=True))
        self.variance = left @ self.variance @ right.T

    @torch.no_grad()
    def step(self, rate: float) -> None:
        assert self.weight.grad is not None and self.bias.grad is not None
        gradient = torch.cat([self.weight.grad, self.bias.grad[:, None]], 1)
        self.covariances[0].addmm_(gradient, gradient.T, beta=MEMORY, alpha=1 - MEMORY)
        self.covariances[1].addmm_(gradient.T, gradient, beta=MEMORY, alpha=1 - MEMORY)
        if self.steps % REFRESH == 0:
            self.refresh()
        self.steps += 1
        left, right = self.bases
        self.mean.lerp_(gradient, 1 - MOMENTUM)
        self.variance.lerp_((left.T @ gradient @ right) ** 2, 1 - MEMORY)
        update = left @ (left.T @ self.mean @ right / (self.variance.sqrt() + 1e-9)) @ right.T
        unbiased = rate * (1 - MEMORY**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        self.weight.mul_(1 - rate * DECAY).sub_(update[:, :-1], alpha=unbiased)
        self.bias.sub_(update[:, -1], alpha=unbiased)
