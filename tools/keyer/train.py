"""Trains the screen keyer's network on made-up plates, and writes its weights."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from examples import Store
from loss import LEVEL, loss
from network import Network
from soap import Soap

BATCH = 16
RATE, WARM_UP = 3e-3, 100
QUANTISED_FROM = 0.7  # of the steps
FIRST_EXAMPLES, MOST_EXAMPLES = 3000, 50_000
FRESH = 2  # examples for each step: with few, the network learns them by heart


def learn(network: Network, store: Store) -> float:
    """Works out the gradients for one batch, and returns its error in levels."""
    batch = store.batch(BATCH)
    total, error = loss(batch, *network(batch["cells"], batch["pixels"]))
    network.zero_grad()
    torch.autograd.backward(total)
    torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5)
    return float(error.detach()) / LEVEL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--steps", type=int, default=70_000)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network, store = Network(), Store(MOST_EXAMPLES, np.random.default_rng(0))
    optimisers = [Soap(layer.weight, layer.bias) for layer in network.layers()]
    for _ in range(FIRST_EXAMPLES):
        store.grow()

    errors = []
    for step in range(1, args.steps + 1):
        for _ in range(FRESH):
            store.grow()
        for layer in network.layers():
            layer.quantised = step > QUANTISED_FROM * args.steps
        errors.append(learn(network, store))
        for optimiser in optimisers:
            optimiser.step(RATE * min(step / WARM_UP, 1) * (1 - step / args.steps))
        if step % 1000 == 0 or step == args.steps:
            print(f"step {step}: error {np.mean(errors):.2f} levels, {time.process_time():.0f} s", flush=True)
            errors.clear()
            args.weights.write_bytes(network.export())


if __name__ == "__main__":
    main()
