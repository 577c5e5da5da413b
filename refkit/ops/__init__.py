"""The ops, and what a vendor's op is written against. Each module here is found unlisted."""

import importlib
import pkgutil

from refkit.bounds.estimate import Estimate, Relation
from refkit.bounds.interval import Interval, around, hull, over_corners
from refkit.bounds.number import Number, joined, select
from refkit.core.attributes import Attrs, Role
from refkit.ops.base.axes import Axes, Mapped, Mixed, Windowed, broadcast, mapped_except
from refkit.ops.base.declaration import (
    Domain,
    Input,
    OnnxOperator,
    Op,
    OutputSpec,
    Pointwise,
    Theory,
    constraint,
)
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.evaluation import accept, compute, exact
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.layers import make_layer
from refkit.ops.base.registry import OPS, axes_of, find_op, multiply_adds, positions_of, register
from refkit.ops.base.rules import real_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.vendors import load_ops

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

__all__ = [
    "OPS", "Attrs", "Axes", "Domain", "Estimate", "Formula", "Input", "Interval", "Mapped", "Mixed",
    "Number", "OnnxOperator", "Op", "Operand", "OutputSpec", "Pointwise", "Relation", "Role",
    "Sampler", "Steps", "Term", "Theory", "Ways", "Windowed", "accept", "around", "axes_of",
    "broadcast", "compute", "constraint", "exact", "find_op", "hull", "joined", "load_ops",
    "make_layer", "mapped_except", "multiply_adds", "over_corners", "positions_of", "real_types",
    "register", "select",
]  # fmt: skip
