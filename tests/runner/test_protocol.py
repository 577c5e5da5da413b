import io
import random
import shlex
import sys

import numpy as np
import pytest

from refkit.backends.remote.descriptions import Describer, read_graph
from refkit.backends.remote.protocol import Message, ProtocolError, receive, send
from refkit.cli import main
from refkit.core.dtypes import DTYPES
from refkit.suite import GraphCase
from tests.running import outcome
from tests.shipped import shipped_cases


def wire(message, arrays=()):
    stream = io.BytesIO()
    send(stream, message, arrays)
    return stream.getvalue()


@pytest.mark.parametrize("shape", [(), (0, 3), (2, 3)])
def test_tensors_cross_unchanged(shape):
    arrays = [np.arange(np.prod(shape)).reshape(shape).astype(d).T for d in DTYPES.values()]
    _, received = receive(io.BytesIO(b"Welcome\n" + wire(Message(type="run"), arrays)))
    for sent, got in zip(arrays, received, strict=True):
        assert (got.dtype, got.shape, got.tobytes()) == (sent.dtype, sent.shape, sent.tobytes())


def test_each_entry_of_the_suite_crosses_unchanged():
    entries = {c.origin.id: c for c in shipped_cases() if isinstance(c, GraphCase)}
    for case in entries.values():
        graph = case.graph(0)
        describer = Describer(graph.constants.values())
        request = Message(type="prepare", graph=describer.graph(graph))
        message, tensors = receive(io.BytesIO(wire(request, describer.tensors)))
        arrived = read_graph(message.graph, tensors)
        assert arrived.tensors == graph.tensors, case.id
        assert repr(arrived.nodes) == repr(graph.nodes), case.id


def test_a_huge_tensor_is_refused_before_it_is_allocated():
    header = b'{"type":"ok","tensors":[{"dtype":"int64","shape":[1000000000,1000000000]}]}\n'
    with pytest.raises(ProtocolError, match="limited"):
        receive(io.BytesIO(header))


def test_a_damaged_message_raises_only_what_the_runner_handles():
    sound = wire(Message(type="ok", note="n"), [np.zeros((2, 3), np.float32)])
    rng, refused = random.Random(0), 0
    for _ in range(3000):
        damaged = bytearray(sound)
        for _ in range(rng.randint(1, 3)):
            damaged[rng.randrange(len(damaged))] = rng.choice(b'0189-{}[]",:\n\xff')
        try:
            receive(io.BytesIO(damaged))
        except (ProtocolError, EOFError):
            refused += 1
    assert refused > 1000


BY_HAND = """
import json, math, sys
print("Last login: yesterday", flush=True)
for line in sys.stdin.buffer:
    request = json.loads(line)
    for tensor in request.get("tensors", []):
        sys.stdin.buffer.read(4 * math.prod(tensor["shape"]))
    replies = {"hello": '{"type":"ok","protocol":1}', sys.argv[1]: sys.argv[2]}
    print(replies.get(request["type"], '{"type":"ok"}'), flush=True)
"""


@pytest.mark.parametrize(
    ("request_type", "reply", "verdict", "said"),
    [
        ("supports", '{"type":"unsupported","message":"never"}', "unsupported", "never"),
        ("supports", '{"type":"ok","numerics":{"flushes":true}}', "error", "flushes"),
        ("supports", '{"type":"ok","numerics":{"nan_unspecified":"no"}}', "error", "bool"),
        ("prepare", '{"type":"unsupported"}', "error", "accepted the case"),
        ("run", "{oops", "error", "malformed"),
        ("run", '{"type":"pass"}', "error", "unknown type"),
        ("run", '{"type":"ok"}', "fail", "returned 0 outputs"),
    ],
)
def test_replies_of_a_command(folder, request_type, reply, verdict, said):
    spec = "exec:" + shlex.join([sys.executable, "-c", BY_HAND, request_type, reply])
    run = outcome(main(["run", "cases.yaml", "--case=binary", "--backend", spec]), "", "reports")
    assert list(run.verdicts.values()) == [verdict] * 3
    assert all(said in result["message"] for result in run.results)


def test_another_version_of_the_protocol_is_refused(folder, capsys):
    command = [sys.executable, "-c", BY_HAND, "hello", '{"type":"ok","protocol":3}']
    assert main(["run", "cases.yaml", "--backend", "exec:" + shlex.join(command)]) == 2
    assert "speaks protocol 3, not 1 or 2" in capsys.readouterr().err


def test_serve_answers_for_a_python_backend(folder):
    spec = "exec:" + shlex.join([sys.executable, "-m", "refkit", "serve", "reference"])
    run = outcome(main(["run", "cases.yaml", "--backend", spec]), "", "reports")
    assert (run.status, list(run.verdicts.values())) == (0, ["pass"] * 6)
