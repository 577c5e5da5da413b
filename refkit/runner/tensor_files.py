"""The .npy files beside a case file, in which each tensor's data stands once."""

import hashlib
from pathlib import Path

import numpy as np

from refkit.core.dtypes import Array, bits_of
from refkit.formats.naming import file_stem
from refkit.runner.files import replacing

TENSORS = "tensors"
_LONGEST_LITERAL = 32


class TensorFiles:
    """A `Store`. The files are flat, so that a tensor and its reshapes share one."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._saved: dict[str, str] = {}

    def __call__(self, name: str, data: Array) -> str | None:
        """A file is named for its content too, so it replaces nothing else."""
        if data.size <= _LONGEST_LITERAL:
            return None
        flat, content = data.ravel(), hashlib.sha256(str(data.dtype).encode())
        content.update(bits_of(flat).data)
        if (digest := content.hexdigest()) not in self._saved:
            self._saved[digest] = f"{TENSORS}/{file_stem(name)}-{digest[:12]}.npy"
            with replacing(self._folder / self._saved[digest]) as draft, draft.open("wb") as stream:
                np.save(stream, flat)
        return self._saved[digest]
