"""Makes other people's models for the tests, and says what Ultralytics finds with each.

Usage: yolo.py OUR_MODEL PICTURE FOLDER. Run it without a network: Ultralytics likes to download.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.float16 import convert_float_to_float16
from PIL import Image
from ultralytics import YOLO

SIDE = 256
EXPORTS = {
    "v5u": ("yolov5n.yaml", {}),
    "v8-free": ("yolov8n.yaml", {"dynamic": True}),
    "v8-nms": ("yolov8n.yaml", {"nms": True, "conf": 0.05}),
    "v11-seg": ("yolo11n-seg.yaml", {}),
    "v11-pose": ("yolo11n-pose.yaml", {}),
    "v26": ("yolo26n.yaml", {}),
    "classifier": ("yolo11n-cls.yaml", {}),
}


def untrained(description: str, picture: Path) -> YOLO:
    """Random weights, with statistics and biases under which the scores differ from place to place."""
    torch.manual_seed(1)
    model = YOLO(description)
    for name, module in model.model.named_modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
        if "cv3" in name and isinstance(module, torch.nn.Conv2d) and module.bias is not None:
            module.bias.data.fill_(-3.0)
    pixels = torch.from_numpy(np.array(Image.open(picture).convert("RGB"))).permute(2, 0, 1)[None] / 255
    with torch.no_grad():
        model.model.train()(pixels)
    model.model.eval()
    return model


def boxes(model: Path, picture: Path, least: float, task: str) -> list[dict]:
    found = YOLO(str(model), task=task).predict(str(picture), imgsz=SIDE, conf=least, iou=0.45, verbose=False)[0]
    return [{"class": found.names[int(row[5])], "score": row[4], "box": row[:4]} for row in found.boxes.data.tolist()]


def main(ours: Path, picture: Path, folder: Path) -> None:
    expected = {"ours": boxes(Path(shutil.copy(ours, folder / "ours.onnx")), picture, 0.5, "detect")}
    onnx.save(convert_float_to_float16(onnx.load(ours)), folder / "fp16.onnx")
    quantize_dynamic(ours, folder / "int8.onnx", weight_type=QuantType.QUInt8)
    for name, (description, options) in EXPORTS.items():
        model = untrained(description, picture)
        written = model.export(format="onnx", imgsz=SIDE, simplify=False, opset=17, verbose=False, **options)
        file = Path(shutil.move(written, folder / f"{name}.onnx"))
        if model.task != "classify":
            expected[name] = boxes(file, picture, 0.05, model.task)[:1]
    (folder / "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
