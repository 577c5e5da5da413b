"""A runtime's words without its backtraces and its chatter, for a summary of many problems."""

import re

# Frames of Rust, C++, glibc and Python, and the lines that introduce them.
_FRAME = re.compile(
    r"\s*(#?\d+(:|\s+0x)|frame #\d|at \S*/|@\s+0x|\S+\(.*\) ?\[0x|File \".*\", line \d+ in "
    r"|\[[\d,]+ characters left out]|(stack )?(backtrace|trace|dump)( \(.*)?:|Traceback "
    r"|(Current )?thread 0x|Extension modules:|[~^]+$|$)",
    re.IGNORECASE,
)
_BACKTRACE = re.compile(r"^\s*stack backtrace:.*", re.IGNORECASE | re.MULTILINE | re.DOTALL)
_MESSAGE_LINES, _WIDEST = 5, 240


def brief_message(message: str) -> list[str]:
    first, _, rest = message.partition("\n")
    lines = [first, *_words(rest)]
    return [_cut(line) for line in lines[:_MESSAGE_LINES]]


def last_words(log: str, count: int) -> list[str]:
    return [_cut(line) for line in _words(log)[-count:]]


def _words(text: str) -> list[str]:
    return [line for line in _BACKTRACE.sub("", text).splitlines() if not _FRAME.match(line)]


def _cut(line: str) -> str:
    """The reason often comes last, after a place and a dump."""
    return line if len(line) <= _WIDEST else f"{line[: _WIDEST // 2]} … {line[-_WIDEST // 2 :]}"
