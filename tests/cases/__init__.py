"""Saved positions in which something once went wrong."""

import gzip
import tempfile
from pathlib import Path

import engines


def load(name):
    packed = Path(__file__).with_name(f"{name}.boardroom.gz")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, packed.stem)
        path.write_bytes(gzip.decompress(packed.read_bytes()))
        return engines.load(path)
