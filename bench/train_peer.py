"""Times `pearsort train` beside the same training in plain PyTorch, in turns, and prints both rates and their ratio.

Run it with a Python that has PyTorch, torchvision and OpenCV, on a YOLO set with images/train and labels/train:

    ./pearsort dataset render --out scenes/ --scenes 1000
    unshare -rn python bench/train_peer.py scenes/

Both train ECLPOD from scratch on one thread, channels last, at one precision and with the same malloc settings. Both
decode each picture as it is drawn, go through the same cycle of batch sizes, and take Muon and AdamW steps with an
average of the weights. Rates are pictures for each second of the whole process's CPU time, after a warm-up.

PyTorch's side does a little less: no robustness spoiling, no choice of large objects for large crops, no kinds or
label weights in its loss, and no checkpoint or curves. The comparison leaves out start-up, held-out checks, more
threads, loader processes, torch.compile and GPUs, and each side has its own build of libtorch.
"""

import argparse
import json
import math
import multiprocessing
import os
import random
import statistics
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import complete_box_iou_loss

ROOT = Path(__file__).resolve().parent.parent
ENLARGEMENTS = [1, 1, 1, 1.5, 1, 1, 1, 2, 1, 1, 1, 1.5, 1, 1, 1, 2.5]
STEPS_A_LOG_LINE = 50
ANCHORS = {
    8: [[8, 8], [11, 24], [24, 11]],
    16: [[44, 44], [72, 120], [120, 72]],
    32: [[130, 130], [230, 230], [400, 400]],
}
RATE = 0.001
SHARED_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    # As pearsort's launcher sets them.
    "MALLOC_MMAP_THRESHOLD_": "1000000000",
    "MALLOC_TRIM_THRESHOLD_": "4000000000",
    "MALLOC_ARENA_MAX": "1",
}


def unit(inputs: int, outputs: int, kernel: int = 1, stride: int = 1, groups: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs, 1e-3, 0.03), nn.ReLU(inplace=True))


def separable(inputs: int, outputs: int, kernel: int, stride: int) -> nn.Module:
    return nn.Sequential(unit(inputs, inputs, kernel, stride, inputs), unit(inputs, outputs))


class Shortcut(nn.Sequential):
    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


def stage(channels: int, first: int, *kernels: int) -> nn.Module:
    rest = (Shortcut(separable(channels, channels, kernel, 1)) for kernel in kernels)
    return nn.Sequential(separable(channels // 2, channels, first, 2), *rest)


class Merge(nn.Module):
    """A C3 block over two joined maps."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half = outputs // 2
        self.deep = nn.Sequential(unit(inputs, half), Shortcut(unit(half, half), unit(half, half, 3)))
        self.bypass = unit(inputs, half)
        self.out = unit(outputs, outputs)

    def forward(self, first: Tensor, second: Tensor) -> Tensor:
        both = torch.cat([first, second], 1)
        return self.out(torch.cat([self.deep(both), self.bypass(both)], 1))


class Head(nn.Module):
    """LNBA, and the last layer in 32 bits."""

    def __init__(self, channels: int, fields: int) -> None:
        super().__init__()
        self.norm = nn.BatchNorm2d(channels, 1e-3, 0.03)
        self.phi = nn.Parameter(torch.zeros(channels, 1, 1))
        self.alpha = nn.Parameter(torch.full((channels, 1, 1), 2.0))
        self.out = nn.Conv2d(channels, 3 * fields, 1)

    def forward(self, x: Tensor) -> Tensor:
        importance = (self.norm.weight.abs() / self.norm.weight.abs().sum()).view(-1, 1, 1).to(x.dtype)
        x = x * (torch.sigmoid(self.norm(x) * importance + self.phi.to(x.dtype)) * self.alpha.to(x.dtype))
        with torch.autocast("cpu", enabled=False):
            return self.out(x.float()).permute(0, 2, 3, 1).unflatten(3, (3, -1))


class Eclpod(nn.Module):
    """pearsort's `eclpod-relu`."""

    def __init__(self, names: int) -> None:
        super().__init__()
        self.p3 = nn.Sequential(unit(3, 16, 3, 2), separable(16, 16, 3, 1), stage(32, 3, 3), stage(64, 3, 3))
        self.p4 = stage(128, 3, 5, 5, 5, 5, 5)
        self.p5 = stage(256, 5, 5)
        self.gad = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(256, 256, 1), nn.Dropout(0.1), nn.Sigmoid())
        self.lateral5, self.lateral4 = unit(256, 64), unit(64, 32)
        self.down4, self.out3, self.out4, self.out5 = Merge(192, 64), Merge(96, 48), Merge(64, 64), Merge(128, 160)
        self.up4, self.up5 = separable(48, 32, 3, 2), separable(64, 64, 3, 2)
        self.heads = nn.ModuleList(Head(channels, 5 + names) for channels in (48, 64, 160))

    def forward(self, pictures: Tensor) -> list[Tensor]:
        p3 = self.p3(pictures)
        p4 = self.p4(p3)
        p5 = self.p5(p4)
        top = self.lateral5(p5 * self.gad(p5))
        middle = self.lateral4(self.down4(functional.interpolate(top, scale_factor=2), p4))
        out3 = self.out3(functional.interpolate(middle, scale_factor=2), p3)
        out4 = self.out4(self.up4(out3), middle)
        out5 = self.out5(self.up5(out4), top)
        return [head(level) for head, level in zip(self.heads, (out3, out4, out5), strict=True)]


def corners(centres: Tensor, sizes: Tensor) -> Tensor:
    return torch.cat([centres - sizes / 2, centres + sizes / 2], 1)


def loss_of(maps: list[Tensor], labels: Tensor) -> Tensor:
    """Labels are rows of picture, class, centre and size. Anchors of a like size in three cells must find each."""
    total, matches = torch.zeros(()), 0
    for level, (stride, sizes) in zip(maps, ANCHORS.items(), strict=True):
        anchors = torch.tensor(sizes)
        ratios = labels[:, None, 4:] / anchors
        label, anchor = (torch.maximum(ratios, 1 / ratios).amax(2) <= 3).nonzero(as_tuple=True)
        place = labels[label, 2:4] / stride
        near = torch.where(place.frac() < 0.5, -1, 1)
        cells = torch.cat([place.long() + near * torch.tensor(along) for along in ([0, 0], [1, 0], [0, 1])])
        cells = cells.clamp(0, level.shape[1] - 1)
        truth, anchor = labels[label].repeat(3, 1), anchor.repeat(3)
        slots = (truth[:, 0].long(), cells[:, 1], cells[:, 0], anchor)
        found = level[slots]
        squashed = found[:, :4].sigmoid()
        boxes = corners((2 * squashed[:, :2] - 0.5 + cells) * stride, 4 * squashed[:, 2:] ** 2 * anchors[anchor])
        missed = complete_box_iou_loss(boxes, corners(truth[:, 2:4], truth[:, 4:]))
        wanted = torch.zeros(level.shape[:4]).index_put_(slots, 1 - 0.7 * missed.detach().clamp(0, 1))
        classes = functional.one_hot(truth[:, 1].long(), found.shape[1] - 5).float()
        total = total + 3 * missed.sum()
        total = total + 0.6 * functional.binary_cross_entropy_with_logits(found[:, 5:], classes, reduction="sum")
        total = total + functional.binary_cross_entropy_with_logits(level[..., 4], wanted, reduction="sum")
        matches += len(found)
    return total / max(matches, 1)


class Optimiser:
    """Muon for the matrices that mix channels, AdamW for the rest. torch.optim.Muon takes no convolution's weight."""

    def __init__(self, network: Eclpod) -> None:
        ends = {id(weight) for part in (network.gad, network.heads) for weight in part.parameters()}
        mixes = {id(w) for w in network.parameters() if w.ndim == 4 and w.shape[1] > 3} - ends
        self.matrices = [weight for weight in network.parameters() if id(weight) in mixes]
        self.momenta = [torch.zeros_like(weight) for weight in self.matrices]
        self.adam = torch.optim.AdamW([w for w in network.parameters() if id(w) not in mixes], RATE, fused=True)
        self.live = [value for value in network.state_dict().values() if value.is_floating_point()]
        self.average = [value.clone() for value in self.live]

    @torch.no_grad()
    def step(self) -> None:
        for weight, momentum in zip(self.matrices, self.momenta, strict=True):
            matrix = weight.grad.add(momentum.mul_(0.9).add_(weight.grad), alpha=0.9).flatten(1)
            is_tall = matrix.shape[0] > matrix.shape[1]
            x = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-9)
            for _ in range(5):
                gram = x @ x.T
                x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            change = (x.T if is_tall else x).reshape(weight.shape)
            weight.mul_(1 - 0.04 * RATE).sub_(change, alpha=RATE * 0.25 * math.sqrt(max(matrix.shape)))
        self.adam.step()
        torch._foreach_lerp_(self.average, self.live, 0.002)


class Loader:
    def __init__(self, data: Path, batch: int, size: int) -> None:
        self.batch, self.size = batch, size
        self.samples = []
        for file in sorted((data / "images/train").iterdir()):
            rows = (data / "labels/train" / f"{file.stem}.txt").read_text().split()
            self.samples.append((str(file), np.array(rows, np.float32).reshape(-1, 5)))

    def crop(self, x: int, y: int, width: int, height: int, whole: np.ndarray, enlargement: float) -> np.ndarray:
        """Fills a part of the whole with a scaled, turned and mirrored picture, and gives its labels."""
        file, rows = random.choice(self.samples)
        picture = cv2.imread(file)
        sides = np.array(picture.shape[1::-1])
        scale = math.exp(random.uniform(-0.25, 0.4)) * enlargement ** random.random()
        cos, sin = random.choice([(1, 0), (0, 1), (-1, 0), (0, -1)])
        turn = scale * np.array([[cos, -sin], [sin, cos]]) * [random.choice([1, -1]), 1]
        focus = sides * (random.choice(rows)[1:3] if len(rows) else 0.5)
        shift = np.array([width, height]) * random.uniform(0.2, 0.8) - turn @ focus
        move = np.column_stack([turn, shift])
        whole[y : y + height, x : x + width] = cv2.warpAffine(picture, move, (width, height), borderValue=(114,) * 3)
        centres, sizes = rows[:, 1:3] * sides @ turn.T + shift, rows[:, 3:] * sides @ abs(turn).T
        low, high = (np.clip(centres + way * sizes / 2, 0, [width, height]) for way in (-1, 1))
        seen = ((high - low).prod(1) >= sizes.prod(1) / 4) & ((high - low).min(1) >= 2.5)
        return np.column_stack([rows[:, 0], (low + high) / 2 + [x, y], high - low])[seen]

    def fill(self, picture: np.ndarray, enlargement: float) -> np.ndarray:
        side = len(picture)
        x, y = (random.randrange(side // 4, side * 3 // 4) for _ in range(2))
        mosaic = [(0, 0, x, y), (x, 0, side - x, y), (0, y, x, side - y), (x, y, side - x, side - y)]
        tiles = mosaic if random.random() < 0.25 else [(0, 0, side, side)]
        labels = np.concatenate([self.crop(*tile, picture, enlargement) for tile in tiles])
        colours = np.eye(3) * math.exp(random.gauss(0, 0.2)) + np.random.normal(0, 0.04, (3, 3))
        curve = (255 * np.linspace(0, 1, 256) ** math.exp(random.gauss(0, 0.13))).astype(np.uint8)
        cv2.LUT(cv2.transform(picture, colours), curve, picture)
        if random.random() < 0.12:
            cv2.GaussianBlur(picture, (0, 0), random.uniform(0.4, 1.3), picture)
        if random.random() < 0.15:
            cv2.add(picture, cv2.randu(np.empty_like(picture), (0,) * 3, (12,) * 3), picture)
        cv2.cvtColor(picture, cv2.COLOR_BGR2RGB, picture)
        return labels

    def at(self, step: int) -> tuple[Tensor, Tensor]:
        enlargement = ENLARGEMENTS[step % len(ENLARGEMENTS)]
        side = round(self.size * enlargement / 32) * 32
        pictures = np.empty((pictures_at(step, self.batch), side, side, 3), np.uint8)
        labels = [np.insert(self.fill(picture, enlargement), 0, i, 1) for i, picture in enumerate(pictures)]
        return torch.from_numpy(pictures).permute(0, 3, 1, 2) / 255, torch.from_numpy(np.concatenate(labels)).float()


def pictures_at(step: int, batch: int) -> int:
    return max(2, math.floor(batch / ENLARGEMENTS[step % len(ENLARGEMENTS)] ** 2 + 0.5))


def pytorch(options: argparse.Namespace, names: int, parameters: int) -> float:
    """The CPU seconds of the timed steps."""
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    network = Eclpod(names).to(memory_format=torch.channels_last)
    if sum(weight.numel() for weight in network.parameters()) != parameters:
        raise ValueError("pearsort's network has another size; bring Eclpod here into line with it")
    optimiser, loader = Optimiser(network), Loader(options.data, options.batch, options.size)

    def train(steps: int) -> float:
        began = time.process_time()
        for step in range(steps):
            pictures, labels = loader.at(step)
            with torch.autocast("cpu", torch.bfloat16, enabled=options.bfloat16):
                maps = network(pictures)
            loss = loss_of(maps, labels)
            if not math.isfinite(loss.item()):
                raise ValueError("PyTorch's loss is no number")
            loss.backward()
            optimiser.step()
            network.zero_grad()
        return time.process_time() - began

    train(len(ENLARGEMENTS))
    return train(options.cycles * len(ENLARGEMENTS))


def pearsort(options: argparse.Namespace, out: Path) -> float:
    """The CPU seconds from the first line of progress to the last."""
    steps = STEPS_A_LOG_LINE + options.cycles * len(ENLARGEMENTS)
    command = [options.pearsort, "train", "--data", options.data, "--out", out, "--network", "eclpod-relu"]
    command += f"--from scratch --hold-out 0 --steps {steps} --batch {options.batch} --size {options.size}".split()
    command += ["--bfloat16"] if options.bfloat16 else []
    # Importing OpenCV has put its own libraries on this path.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    environment["JAVA_OPTS"] = os.environ.get("JAVA_OPTS", "") + " -Dai.djl.pytorch.num_threads=1"
    log, ticks = [], []
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        for line in process.stderr or []:
            log.append(line)
            if "ms a step" in line:
                user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
                ticks.append(int(user) + int(system))
    if process.returncode or len(ticks) < 2:
        raise SystemExit("pearsort failed, or logged no progress:\n" + "".join(log))
    return (ticks[-1] - ticks[0]) / os.sysconf("SC_CLK_TCK")


def size_of(checkpoint: Path) -> tuple[int, int]:
    """How many class names and learned values it has."""
    with zipfile.ZipFile(checkpoint) as archive:
        unlearned = ("header.json", ".norm.mean", ".norm.variance")
        learned = sum(entry.file_size // 4 for entry in archive.infolist() if not entry.filename.endswith(unlearned))
        return len(json.loads(archive.read("header.json"))["names"]), learned


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--batch", type=int, default=24)
    parser.add_argument("--size", type=int, default=256)
    parser.add_argument("--bfloat16", action="store_true")
    parser.add_argument("--cycles", type=int, default=3, help=f"to time, each of {len(ENLARGEMENTS)} steps")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--pearsort", type=Path, default=ROOT / "pearsort", help="the launcher")
    options = parser.parse_args()
    os.environ.update(SHARED_ENVIRONMENT)

    rounds = []
    for _ in range(options.rounds):
        with tempfile.TemporaryDirectory() as scratch:
            ours = pearsort(options, Path(scratch))
            size = size_of(Path(scratch, "weights.ckpt"))
        # A new process, since malloc and OpenMP read their settings only at its start.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            rounds.append((ours, pool.apply(pytorch, (options, *size))))

    pictures = options.cycles * sum(pictures_at(step, options.batch) for step in range(len(ENLARGEMENTS)))
    for name, seconds in zip(("pearsort", f"PyTorch {torch.__version__}"), zip(*rounds, strict=True), strict=True):
        print(f"{name}: {pictures / statistics.median(seconds):.1f} pictures a CPU second")
    print(f"pearsort over PyTorch: {statistics.median(theirs / ours for ours, theirs in rounds):.2f}")


if __name__ == "__main__":
    main()
