"""The `refkit` command. Each subcommand is a module, imported only when it is the one asked for."""

import importlib
import sys
from collections.abc import Sequence

from refkit.cli.arguments import parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    command = importlib.import_module(f"refkit.cli.{options.command.replace('-', '_')}")
    from refkit.core.errors import RefkitError
    from refkit.runner.results import printable

    try:
        return command.main(options)
    except (RefkitError, OSError) as error:
        print(printable(f"refkit: {error}"), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
