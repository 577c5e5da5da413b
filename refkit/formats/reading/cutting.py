"""A model file as its own nodes, from which smaller files are cut."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from refkit.core.tensor import TensorInfo
from refkit.formats.reading.files import model_format
from refkit.formats.reading.model import FileTensor, FileValues


@dataclass(frozen=True)
class FileNode:
    name: str
    # As the format spells it.
    type: str
    # With what its subgraphs read, and without those that are absent.
    inputs: tuple[FileTensor, ...]
    outputs: tuple[FileTensor, ...]
    # The bytes of the constants that it reads.
    weight: int = 0
    is_random: bool = False
    # Whether a run may leave something for the next.
    keeps_state: bool = False
    # The file lets it quantize its float input on the fly, in blocks of this size.
    activation_block: int = 0


@dataclass(frozen=True)
class Cutout:
    """Some of a file's nodes, by their places and in an order in which they can run."""

    nodes: Sequence[int]
    inputs: Mapping[FileTensor, TensorInfo]
    outputs: Mapping[FileTensor, TensorInfo]
    # In place of the nodes that would compute them.
    constants: FileValues
    # Whether the axes that the file leaves open stay so.
    open_axes: bool = False


class ModelFile(ABC):
    format: str
    nodes: Sequence[FileNode]
    inputs: Sequence[FileTensor]
    outputs: Sequence[FileTensor]
    has_open_axes: bool

    @abstractmethod
    def tensor_name(self, tensor: FileTensor) -> str: ...

    @abstractmethod
    def whole(self, inputs: Mapping[FileTensor, TensorInfo]) -> bytes:
        """The file as it is, unless a runtime would need more than its bytes for these inputs."""

    @abstractmethod
    def cut(self, cutouts: Sequence[Cutout]) -> bytes:
        """Write one file with the cutouts side by side, and their inputs and outputs in order.

        They share constants, and nothing else.
        """


def open_file(path: Path) -> ModelFile:
    """Open a file for cutting. `read_model` must have read it."""
    return importlib.import_module(f"refkit.formats.{model_format(path)}.cutting").open_file(path)
