"""Times `pearsort detect` beside Ultralytics on one video, in turns, and prints the ratios.

Run it with a Python that has Ultralytics, in a network namespace of its own, since Ultralytics downloads:

    unshare -rn python bench/peer.py lane.mp4

Frames a second are counted from the first frame to the last, with decoding and without start-up. YOLO26n is built from
its description with random weights, which take as long as trained ones.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

os.environ["YOLO_OFFLINE"] = "true"
os.environ["YOLO_AUTOINSTALL"] = "false"
os.environ["YOLO_VERBOSE"] = "false"

import cv2
from ultralytics import YOLO

ROOT = Path(__file__).resolve().parent.parent
STRIDE = 32
SHIPPED = {"cpu": "eclpod-int8.onnx", "cuda": "eclpod.onnx"}


def rate(frames: Iterable[object]) -> float:
    times = [time.perf_counter() for _ in frames]
    return (len(times) - 1) / (times[-1] - times[0])


def pearsort(video: Path, model: Path, device: str, tta: str) -> float:
    command = [ROOT / "pearsort", "detect", video, "--model", model, "--device", device, "--tta", tta, "--json"]
    # Importing OpenCV has put its own libraries on this path.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        frames_a_second = rate(process.stdout or [])
    if process.returncode:
        raise SystemExit(process.returncode)
    return frames_a_second


def size_of(video: Path) -> list[int]:
    """Height and width as `pearsort detect` looks at them."""
    capture = cv2.VideoCapture(str(video))
    sides = [capture.get(cv2.CAP_PROP_FRAME_HEIGHT), capture.get(cv2.CAP_PROP_FRAME_WIDTH)]
    scale = min(1, 640 / max(sides))
    return [-(-round(side * scale) // STRIDE) * STRIDE for side in sides]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("video", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--model", type=Path, help="default: the shipped file for the device")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    options = parser.parse_args()
    device = options.device
    model = (options.model or ROOT / "models" / SHIPPED[device]).resolve()
    video = options.video.resolve()
    size = size_of(video)

    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        nano = YOLO(YOLO("yolo26n.yaml").export(format="onnx", imgsz=size, simplify=False), task="detect")
        same = YOLO(model, task="detect")
        runs: dict[str, Callable[[], float]] = {
            "pearsort": lambda: pearsort(video, model, device, "off"),
            "Ultralytics, the same file": lambda: rate(same.predict(video, imgsz=size, device=device, stream=True)),
            "pearsort with full TTA": lambda: pearsort(video, model, device, "always"),
            "Ultralytics, YOLO26n": lambda: rate(nano.predict(video, imgsz=size, device=device, stream=True)),
        }
        rounds = [{name: run() for name, run in runs.items()} for _ in range(options.rounds)]

    for name in runs:
        print(f"{name}: {statistics.median(one[name] for one in rounds):.0f} frames/s")
    ours, same_file, augmented, yolo26 = runs
    for fast, slow in (ours, same_file), (ours, yolo26), (augmented, yolo26):
        print(f"{fast} over {slow}: {statistics.median(one[fast] / one[slow] for one in rounds):.2f}")


if __name__ == "__main__":
    main()
