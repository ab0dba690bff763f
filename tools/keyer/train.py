"""Trains the screen keyer's network on made-up plates, and writes its weights."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from examples import Store
from loss import cut, gate_loss, matte_loss
from network import CENTRE, UNIT, Network
from soap import Soap

BATCH, WINDOW = 24, 44
RATE, WARM_UP = 4e-3, 100
QUANTISED_FROM = 0.4  # of the steps


def centred(features: Tensor) -> Tensor:
    return features.bfloat16().sub_(CENTRE).div_(UNIT)


def learn(network: Network, store: Store) -> float:
    """Works out the gradients for one batch, and returns its error in levels."""
    arrays, top, left = store.batch(BATCH, WINDOW)
    batch = {name: torch.from_numpy(array) for name, array in arrays.items()}
    gate, result = network(centred(batch["cells"]), centred(batch["pixels"]), top, left)
    pixels, plate, truth = (batch[name][:, 2:-2, 2:-2] for name in ("pixels", "plate", "truth"))
    loss, error = matte_loss(*cut(result, pixels, plate), truth)
    network.zero_grad()
    torch.autograd.backward(loss + 0.02 * gate_loss(gate, batch["faults"]))
    torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5)
    return 255 * float(error.detach())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("work", type=Path, help="a folder for 5 GB of examples, and a checkpoint from which a run resumes")
    parser.add_argument("--steps", type=int, default=100_000)
    args = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    args.work.mkdir(parents=True, exist_ok=True)
    network, checkpoint, first = Network(), args.work / "checkpoint.pt", 0
    if checkpoint.exists():
        first, state = torch.load(checkpoint)
        network.load_state_dict(state)
    optimisers = [Soap(layer.weight, layer.bias) for layer in network.layers()]
    store = Store(args.work / "examples", 40_000, np.random.default_rng(first))
    while store.count < 3000:
        store.grow()

    errors = []
    for step in range(first + 1, args.steps + 1):
        store.grow()
        for layer in network.layers():
            layer.quantised = step > QUANTISED_FROM * args.steps
        errors.append(learn(network, store))
        for optimiser in optimisers:
            optimiser.step(RATE * min((step - first) / WARM_UP, 1) * (1 - step / args.steps))
        if step % 500 == 0 or step == args.steps:
            print(f"step {step}: error {np.mean(errors):.2f} levels, {time.process_time():.0f} s", flush=True)
            errors.clear()
            torch.save((step, network.state_dict()), checkpoint)
            args.weights.write_bytes(network.export())


if __name__ == "__main__":
    main()
