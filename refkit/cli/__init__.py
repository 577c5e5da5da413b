"""The `refkit` command. Each subcommand is a module with `add_arguments` and `main`."""

import argparse
import gc
import importlib
import io
import sys
from collections.abc import Sequence

from refkit import __version__
from refkit.cli.arguments import add_ops
from refkit.core.collector import without_collector
from refkit.core.errors import RefkitError, printable

# Only the module that is asked for is imported, so that --help is instant.
COMMANDS = {
    "run": "run cases on backends, and write results.jsonl and index.html",
    "report": "merge, compare and render stored results",
    "show": "print one case: its YAML, its layers and what is acceptable",
    "check": "find mistakes and vacuous cases in case files, without a backend",
    "bisect": "find the layer or the fusion at which a backend gets a whole model wrong",
    "import": "write case files from a .tflite or .onnx model",
    "support": "say which layers of a model a rule set or a backend takes",
    "export": "write cases as .onnx or .tflite models, or as plain tensors",
    "fuzz": "search random layers and graphs for a backend's faults",
    "shrink": "reduce a failing case to a small one",
    "schema": "print the JSON Schema of case files, for an editor",
    "backends": "list the backends that can be named, and how to get the missing ones",
    "new-backend": "write a working package for a backend of your own",
    "serve": "answer refkit's protocol with a Python backend, for exec: or ssh",
}
_WITHOUT_OPS = ("report", "backends", "new-backend")
_MODULES = {"import": "import_model", "new-backend": "new_backend"}


def main(arguments: Sequence[str] | None = None) -> int:
    is_program = arguments is None
    arguments = sys.argv[1:] if arguments is None else arguments
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    top = argparse.ArgumentParser(
        prog="refkit", description="A conformance kit for neural-network inference backends."
    )
    top.add_argument("--version", action="version", version=f"refkit {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    asked = next((word for word in arguments if word in COMMANDS), None)
    try:
        for name, summary in COMMANDS.items():
            parser = commands.add_parser(name, help=summary, description=summary)
            if name == asked:
                with without_collector():
                    command = importlib.import_module(f"refkit.cli.{_MODULES.get(name, name)}")
                    if is_program:
                        # Modules live until the process ends, so the garbage collector need not
                        # scan them again.
                        gc.freeze()
                command.add_arguments(parser.add_argument)
                if name not in _WITHOUT_OPS:
                    add_ops(parser.add_argument)
        options = top.parse_args(arguments)
        # A run loads them itself, so that a failure reaches its reports.
        if "ops" in options and asked != "run":
            from refkit.ops import load_ops

            load_ops(options.ops)
        return command.main(options)
    except BrokenPipeError:
        # The reader of the output, such as head, has closed the pipe.
        return 141
    except (RefkitError, OSError) as error:
        print(printable(f"refkit: {error}"), file=sys.stderr)
        return 2
    except MemoryError as error:
        print(f"refkit: out of memory: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
