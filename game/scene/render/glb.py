"""Reads the tables and pictures of a binary glTF file.

panda3d-gltf visits every vertex in Python, which takes longer than the game may take to start.
"""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Entry = dict[str, Any]

_NUMBERS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_JSON_START = 20
_CHUNK_HEADER = 8


class Glb:
    def __init__(self, path: Path) -> None:
        self._folder, data = path.parent, path.read_bytes()
        end = _JSON_START + struct.unpack_from("<I", data, _JSON_START - _CHUNK_HEADER)[0]
        self.document: Entry = json.loads(data[_JSON_START:end])
        self._binary = memoryview(data)[end + _CHUNK_HEADER :]

    def table(self, index: int) -> NDArray:
        """An accessor's rows."""
        accessor = self.document["accessors"][index]
        view = self.document["bufferViews"][accessor["bufferView"]]
        number, width = np.dtype(_NUMBERS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        strides = view.get("byteStride", width * number.itemsize), number.itemsize
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        rows: NDArray = np.ndarray((accessor["count"], width), number, self._binary, start, strides)
        return rows / np.iinfo(number).max if accessor.get("normalized") else rows

    def picture(self, index: int) -> bytes:
        """An image, as the bytes of a PNG or JPEG file."""
        image = self.document["images"][index]
        if "uri" in image:
            return (self._folder / image["uri"]).read_bytes()
        view = self.document["bufferViews"][image["bufferView"]]
        return bytes(self._binary[view.get("byteOffset", 0) :][: view["byteLength"]])
