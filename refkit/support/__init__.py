"""Which layers a backend takes: rule sets, and the partitioning of a graph over them."""

from refkit.support.armnn.cpu_ref import cpu_ref
from refkit.support.armnn.gpu_fsa import gpu_fsa
from refkit.support.loading import SHIPPED, load_rules
from refkit.support.pages import describe
from refkit.support.partitioning import Assignment, Partition, Partitioning, partition
from refkit.support.queries import QueryError
from refkit.support.rules import Answer, Rule, RuleSet, RuleSetError, rule

__all__ = [
    "SHIPPED",
    "Answer",
    "Assignment",
    "Partition",
    "Partitioning",
    "QueryError",
    "Rule",
    "RuleSet",
    "RuleSetError",
    "cpu_ref",
    "describe",
    "gpu_fsa",
    "load_rules",
    "partition",
    "rule",
]
