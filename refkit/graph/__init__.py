"""Graphs of named layers, and their evaluation by the reference."""

from refkit.graph.builder import GraphBuilder
from refkit.graph.evaluation import accept_graph, run_graph
from refkit.graph.expansion import expand
from refkit.graph.graph import Graph, Node

__all__ = ["Graph", "GraphBuilder", "Node", "accept_graph", "expand", "run_graph"]
