"""A model as steps: the least groups of its file's nodes that can be fed with true values."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from refkit.core.errors import RefkitError
from refkit.core.tensor import TensorInfo
from refkit.formats.naming import Names
from refkit.formats.reading import STAND_IN, FileTensor, ImportedModel
from refkit.formats.reading.cutting import Cutout, FileNode, ModelFile
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.graph.graph import dependency_order


@dataclass(frozen=True, eq=False)
class ModelStep:
    """One node, with those before it whose results refkit has no values for.

    Most steps are one node. An operator between the nodes that decode its operands and the one
    that encodes its result is one step with them.
    """

    # Its place among the steps, each of which follows those that it reads.
    index: int
    # Places among the file's nodes.
    nodes: tuple[int, ...]
    name: str
    kind: str
    reads: tuple[FileTensor, ...]
    gives: tuple[FileTensor, ...]
    layers: tuple[Node, ...]

    @property
    def is_lacking(self) -> bool:
        return any(node.op == STAND_IN for node in self.layers)

    def __lt__(self, other: "ModelStep") -> bool:
        return self.index < other.index


@dataclass(frozen=True)
class ModelPiece:
    steps: frozenset[ModelStep]
    # Which of the nodes that compute constants it keeps, where results could stand. None is all.
    folded: frozenset[int] | None = None
    open_axes: bool = False

    def __len__(self) -> int:
        return len(self.steps)

    def of(self, steps: Iterable[ModelStep]) -> "ModelPiece":
        return replace(self, steps=frozenset(steps))

    @property
    def bare(self) -> "ModelPiece":
        return replace(self, folded=frozenset())

    @cached_property
    def ordered(self) -> list[ModelStep]:
        return sorted(self.steps)

    @property
    def last(self) -> ModelStep:
        return self.ordered[-1]

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(step.kind for step in self.ordered)

    @property
    def layers(self) -> list[Node]:
        return [node for step in self.ordered for node in step.layers]

    @property
    def is_lacking(self) -> bool:
        return any(step.is_lacking for step in self.steps)


class SteppedModel:
    def __init__(self, file: ModelFile, imported: ImportedModel) -> None:
        self.file, self.imported, self.graph = file, imported, imported.graph
        # The graph's name for each of the file's tensors at which it can be cut.
        self.held = {
            tensor: name
            for tensor, name in imported.tensors.items()
            if name not in self.graph.constants
            and (tensor in file.inputs or not self.graph.tensors[name].element.is_low_bit)
        }
        if unknown := [file.tensor_name(x) for x in file.inputs if x not in self.held]:
            raise RefkitError(f"refkit has no data of the type of input {unknown[0]!r}")
        self._makers = {x: place for place, node in enumerate(file.nodes) for x in node.outputs}
        self.held = {x: y for x, y in self.held.items() if x in self._makers or x in file.inputs}
        self._rank = {place: rank for rank, place in enumerate(self._needed())}
        self.steps = self._steps()
        self.sources = {x: step for step in self.steps for x in step.gives}
        self.readers: dict[FileTensor, list[ModelStep]] = {}
        for step in self.steps:
            for x in step.reads:
                self.readers.setdefault(x, []).append(step)

    def _needed(self) -> list[int]:
        """The nodes behind the outputs, depth first, so that a chain's nodes stay together."""
        needs = {
            str(place): [str(self._makers[x]) for x in node.inputs if x in self._makers]
            for place, node in enumerate(self.file.nodes)
        }
        ends = [str(self._makers[x]) for x in self.file.outputs if x in self._makers]
        order = dependency_order({"end": ends, **needs})
        return list(map(int, order[: order.index("end")]))

    def _steps(self) -> list[ModelStep]:
        steps: list[ModelStep] = []
        claimed = {*self.graph.inputs, *self.graph.constants}
        places = {node: place for place, node in enumerate(self.graph.op_nodes)}
        for place in self._rank:
            if not (gives := [x for x in self.file.nodes[place].outputs if x in self.held]):
                continue
            layers, pending = [], [self.held[x] for x in gives]
            while pending:
                if (name := pending.pop()) not in claimed:
                    layers.append(node := self.graph.producers[name])
                    claimed.update(node.outputs)
                    pending += node.inputs
            body = self._behind([place], ())
            nodes = [self.file.nodes[each] for each in body]
            reads = (x for node in nodes for x in node.inputs if x in self.held)
            steps.append(
                ModelStep(
                    len(steps),
                    tuple(body),
                    short_name(_main(nodes, layers).name),
                    "+".join(dict.fromkeys(node.type for node in nodes)),
                    tuple(dict.fromkeys(reads)),
                    tuple(gives),
                    tuple(sorted(layers, key=places.__getitem__)),
                )
            )
        return steps

    def _behind(self, places: Iterable[int], kept: Collection[int] | None) -> list[int]:
        """These nodes, and those behind them that a piece must also hold.

        Those are the nodes whose results have no known values, and the kept nodes that compute
        constants.
        """
        found, pending = set[int](), list(places)
        while pending:
            if (place := pending.pop()) in found:
                continue
            found.add(place)
            for x in self.file.nodes[place].inputs:
                if x in self._makers and x not in self.held:
                    keeps = kept is None or self._makers[x] in kept
                    if keeps or not self._can_stand(x):
                        pending.append(self._makers[x])
        return sorted(found, key=self._rank.__getitem__)

    def _can_stand(self, tensor: FileTensor) -> bool:
        """Whether a constant can take its place. Elements of under a byte would need packing."""
        data = self.imported.folded.get(tensor)
        return data is not None and data.dtype.kind in "biuf"

    def info(self, tensor: FileTensor) -> TensorInfo:
        return self.graph.tensors[self.held[tensor]]

    def nodes(self, piece: ModelPiece) -> list[int]:
        return self._behind((step.nodes[-1] for step in piece.steps), piece.folded)

    def outputs(self, piece: ModelPiece) -> list[FileTensor]:
        """No tensor that it reads itself, since exposing one switches fusions off."""
        found = []
        for step in piece.ordered:
            used = [x for x in step.gives if x in self.readers] or step.gives
            unread = [x for x in used if piece.steps.isdisjoint(self.readers.get(x, ()))]
            found += [x for x in step.gives if x in unread or x in self.file.outputs]
        return found

    def cutout(self, piece: ModelPiece) -> Cutout:
        places = self.nodes(piece)
        nodes = [self.file.nodes[place] for place in places]
        made = {x for node in nodes for x in node.outputs}
        reads = [x for node in nodes for x in node.inputs if x not in made]
        return Cutout(
            places,
            {x: self.info(x) for x in reads if x in self.held},
            {x: self.info(x) for x in self.outputs(piece)},
            {x: self.imported.folded[x] for x in reads if x in self._makers and x not in self.held},
            piece.open_axes,
        )

    def weight(self, piece: ModelPiece) -> int:
        """The bytes of its constants and its ends."""
        cutout = self.cutout(piece)
        ends = [*cutout.inputs.values(), *cutout.outputs.values()]
        stored = sum(self.file.nodes[place].weight for place in cutout.nodes)
        return stored + sum(info.size * info.dtype.itemsize for info in ends)

    def graph_of(self, pieces: Sequence[ModelPiece]) -> tuple[Graph, list[str]]:
        """One graph with the pieces side by side, and the model's name for each of its inputs."""
        graph, names, nodes, fed, ends = self.graph, Names(), list[Node](), [], []
        reads = dict.fromkeys(x for piece in pieces for node in piece.layers for x in node.inputs)
        nodes += [graph.producers[names.unique(x)] for x in reads if x in graph.constants]
        for piece in pieces:
            own = {x: x for x in reads if x in graph.constants}
            for node in piece.layers:
                renamed = replace(node, name=names.unique(node.name)).outputs
                own |= zip(node.outputs, (renamed[0], *map(names.unique, renamed[1:])), strict=True)
            outputs = [self.held[x] for x in self.outputs(piece)]
            for x in (*(x for node in piece.layers for x in node.inputs), *outputs):
                if x not in own:
                    own[x] = names.unique(x.replace(":", "_"))
                    nodes.append(Node.input(own[x], graph.tensors[x]))
                    fed.append(x)
            nodes += [
                replace(node, name=own[node.name], inputs=tuple(own[x] for x in node.inputs))
                for node in piece.layers
            ]
            ends += [own[x] for x in outputs]
        tensors: Mapping[str, TensorInfo] = {
            name: info
            for node in nodes
            for name, info in zip(node.outputs, node.layer.outputs, strict=True)
        }
        return Graph([*nodes, *output_nodes(ends, tensors)]), fed

    def before(self, step: ModelStep) -> list[ModelStep]:
        return [self.sources[x] for x in step.reads if x in self.sources]

    def after(self, step: ModelStep) -> list[ModelStep]:
        return [reader for x in step.gives for reader in self.readers.get(x, ())]

    def around(
        self, start: ModelStep, among: Collection[ModelStep], upstream: bool = False
    ) -> list[ModelStep]:
        """What is linked to a step within these, the nearest first."""
        found = {start: None}
        for step in (queue := [start]):
            for other in self.before(step) + ([] if upstream else self.after(step)):
                if other in among and other not in found:
                    found[other] = None
                    queue.append(other)
        return list(found)

    def connected(self, piece: ModelPiece) -> list[ModelPiece]:
        parts, left = [], set(piece.steps)
        while left:
            parts.append(piece.of(self.around(min(left), left)))
            left -= parts[-1].steps
        return parts

    def alike(self, piece: ModelPiece, among: Collection[ModelStep]) -> list[ModelPiece]:
        """The other places where the same operators are linked in the same way."""
        starts = (step for step in sorted(among) if step.kind == piece.last.kind)
        matches = (self._match(piece, step, among) for step in starts if step is not piece.last)
        return [piece.of(match) for match in matches if len(match) == len(piece)]

    def _match(
        self, piece: ModelPiece, start: ModelStep, among: Collection[ModelStep]
    ) -> list[ModelStep]:
        images = {piece.last: start}
        for step in self.around(piece.last, piece.steps):
            for links in (self.before, self.after) if step in images else ():
                for other in links(step):
                    fits = (
                        each
                        for each in links(images[step])
                        if each.kind == other.kind and each in among and each not in images.values()
                    )
                    if other in piece.steps and other not in images and (fit := next(fits, None)):
                        images[other] = fit
        return list(images.values())


def short_name(name: str) -> str:
    """TFLite's converter joins the names of all that it has fused, and the first says enough."""
    first, joined, _ = name.partition(";")
    return f"{first};…" if joined else name


def _main(nodes: Sequence[FileNode], layers: Sequence[Node]) -> FileNode:
    """The node that a layer is named after, and not a conversion beside it."""
    names = {node.name for node in layers}
    return next((node for node in reversed(nodes) if node.name in names), nodes[-1])
