"""Trains the tile reader on synthetic tiles and writes src/photo/weights.json. docs/photo.md has the command."""

import argparse
import json
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from faces import ACCENTS, ANY, CYRILLIC, LETTERS, NO_LETTER, SECONDS, SPECIAL, find_fonts
from tiles import SIDE, draw_tile

ROOT = Path(__file__).parents[2]
SEED = 1
BATCH = 128
HEADS = [len(LETTERS), len(ACCENTS), len(SECONDS), len(CYRILLIC)]
HEAD_WEIGHTS = [1, 0.6, 0.6, 0.4]
# Channels, kernel, stride and padding of each hidden layer. src/photo/net.ts needs channels in eights.
HIDDEN = [(24, 5, 2, 2), (40, 3, 2, 1), (40, 3, 1, 1), (64, 3, 2, 1), (96, 3, 1, 0), (128, 2, 1, 0)]
OUTPUTS = -(-sum(HEADS) // 8) * 8


def load_tiles(fonts: Path, count: int) -> list[Tensor]:
    """Images, labels and periods. Delete the cached file after changing how tiles are drawn."""
    cached = ROOT / f"build/photo-tiles-{count}.pt"
    if not cached.exists():
        rng, files = Random(SEED), find_fonts(fonts)
        columns = zip(*(draw_tile(rng, files) for _ in range(count)))
        cached.parent.mkdir(exist_ok=True)
        torch.save([torch.from_numpy(np.array(column)) for column in columns], cached)
    return torch.load(cached)


def take_batch(images: Tensor, labels: Tensor, periods: Tensor) -> tuple[Tensor, Tensor]:
    """The net names a face only when it is upright, so some tiles are turned and lose their labels."""
    picks = torch.randint(len(images), (BATCH,))
    top, left = torch.randint(SIDE - 31, (2,)).tolist()
    tiles = images[picks, None, top : top + 32, left : left + 32].float()
    turns = torch.zeros(BATCH, dtype=torch.long)
    for turn in (1, 2, 3):
        part = slice((turn - 1) * 13, turn * 13)
        tiles[part], turns[part] = tiles[part].rot90(turn, (2, 3)), turn
    tiles = (tiles - tiles.mean((2, 3), keepdim=True)) / (tiles.std((2, 3), keepdim=True) + 2)
    tiles += torch.randn(1, 1, 32, 32) * torch.rand(BATCH, 1, 1, 1) * 0.08
    wanted = labels[picks]
    unnamed = torch.where(wanted == ANY, ANY, torch.tensor(NO_LETTER))
    return tiles, torch.where((turns % periods[picks] == 0)[:, None], wanted, unnamed)


def make_net() -> nn.Sequential:
    layers, inputs = [], 1
    for outputs, kernel, stride, padding in HIDDEN:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
        inputs = outputs
    return nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1)).to(memory_format=torch.channels_last)


def loss_of(outputs: Tensor, labels: Tensor) -> Tensor:
    heads = zip(outputs.flatten(1)[:, : sum(HEADS)].split(HEADS, 1), labels.T, HEAD_WEIGHTS)
    return sum(weight * cross_entropy(head, wanted, ignore_index=ANY) for head, wanted, weight in heads)


def packed(layer: nn.Conv2d) -> dict[str, object]:
    """Each weight is one character, a number of steps from "P", times its output channel's scale."""
    weights = layer.weight.detach().permute(2, 3, 1, 0)
    # The large layers are most of the download, and read as well with a third of the steps.
    scales = weights.abs().amax((0, 1, 2)) / (24 if weights.numel() < 10_000 else 8)
    return {
        "kernel": layer.kernel_size[0],
        "stride": layer.stride[0],
        "padding": layer.padding[0],
        "scales": [float(f"{scale:.4g}") for scale in scales.tolist()],
        "biases": [round(bias, 3) for bias in layer.bias.tolist()],
        "weights": "".join(chr(ord("P") + int(step)) for step in (weights / scales).round().flatten().tolist()),
    }


def save(net: nn.Sequential) -> None:
    net.eval()
    fused = [nn.utils.fuse_conv_bn_eval(net[at], net[at + 1]) for at in range(0, len(net) - 1, 3)]
    labels = {"letters": LETTERS, "accents": ACCENTS, "seconds": SECONDS, "cyrillic": CYRILLIC, "special": SPECIAL}
    model = {**labels, "layers": [packed(layer) for layer in [*fused, net[-1]]]}
    (ROOT / "src/photo/weights.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")
    net.train()


def train(tiles: list[Tensor], steps: int) -> None:
    torch.manual_seed(SEED)
    net, loss_so_far = make_net(), 0.0
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.08, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps, pct_start=0.1)
    for step in range(1, steps + 1):
        images, labels = take_batch(*tiles)
        loss = loss_of(net(images), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        loss_so_far += loss.item()
        if step % 1000 == 0 or step == steps:
            print(f"step {step}: loss {loss_so_far / 1000:.3f}, {time.process_time():.0f} CPU seconds", flush=True)
            loss_so_far = 0.0
            save(net)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share"), help="a folder with the fonts of photo-fonts.txt")
    parser.add_argument("--tiles", type=int, default=160_000)
    parser.add_argument("--steps", type=int, default=11_000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    train(load_tiles(options.fonts, options.tiles), options.steps)
