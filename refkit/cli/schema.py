"""`refkit schema`."""

import json
from argparse import Namespace

from refkit.suite.schema import json_schema


def main(options: Namespace) -> int:
    print(json.dumps(json_schema(), indent=1))
    return 0
