"""The processor that kernels are planned and compiled for."""

import os
from dataclasses import dataclass
from functools import cached_property

import llvmlite.binding as llvm
import numpy as np

CACHE_LINE = 64


@dataclass(frozen=True)
class Processor:
    """A processor and its features, as LLVM names them."""

    triple: str
    name: str
    features: str

    @cached_property
    def _present(self) -> set[str]:
        return {feature[1:] for feature in self.features.split(",") if feature.startswith("+")}

    def has(self, feature: str) -> bool:
        return feature in self._present

    @cached_property
    def is_arm(self) -> bool:
        return self.triple.startswith(("aarch64", "arm64"))

    @cached_property
    def vector_bytes(self) -> int:
        return 64 if self.has("avx512bw") else 32 if self.has("avx2") else 16

    @cached_property
    def vector_registers(self) -> int:
        return 32 if self.is_arm or self.vector_bytes == 64 else 16


def _host_features() -> str:
    features = llvm.get_host_cpu_features()
    # LLVM does not report Arm's dot product, so NumPy is asked.
    simd = np.show_config(mode="dicts").get("SIMD Extensions", {})
    if "ASIMDDP" in (*simd.get("baseline", ()), *simd.get("found", ())):
        features["dotprod"] = True
    return features.flatten()


def _host() -> Processor:
    name, features = map(os.environ.get, ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES"))
    if features is None:
        features = "" if name == "generic" else _host_features()
    return Processor(llvm.get_process_triple(), name or llvm.get_host_cpu_name(), features)


CPU = _host()
