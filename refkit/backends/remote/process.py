"""A child process that may crash or hang, and that never outlives this one."""

import io
import math
import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from refkit.backends.base import Ruling
from refkit.backends.remote.pipes import Pipe
from refkit.backends.remote.protocol import Message, ProtocolError, receive, send
from refkit.core.dtypes import Array

_LOG_BYTES = 4000
_POLL_SECONDS = 0.05

_Value = TypeVar("_Value")


class Worker:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str] | None) -> None:
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (closed by `close`)
        pipe = subprocess.PIPE
        try:
            # In a group of its own, so that whatever it starts can be ended with it.
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=pipe,
                stdout=pipe,
                stderr=self._log,
                env=environment,
                process_group=0,
            )
        except OSError:
            self._log.close()
            raise
        # This shell ends the group when its input closes, which even kill -9 of us brings about.
        reap = f"read _; kill -s KILL -- -{self._process.pid} 2>/dev/null"
        self._reaper = subprocess.Popen(["/bin/sh", "-c", reap], stdin=pipe, process_group=0)
        # A child that has left the group, as those of adb and ssh do, may keep the pipes open.
        self._ended, self._announce_end = os.pipe()
        assert self._process.stdin is not None and self._process.stdout is not None
        self._requests = io.BufferedWriter(Pipe(self._process.stdin, self._ended))
        self._replies = io.BufferedReader(Pipe(self._process.stdout, self._ended))
        self._deadline, self._timed_out = math.inf, False
        # Whether a case has been given the verdict for this process's end.
        self._blamed = False
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def alive(self) -> bool:
        return self._watchdog.is_alive() and self._process.returncode is None

    def _watch(self) -> None:
        while self._process.poll() is None and not self._timed_out:
            time.sleep(_POLL_SECONDS)
            self._timed_out = time.monotonic() > self._deadline
        self._reaper.communicate()
        self._process.wait()
        os.close(self._announce_end)

    def send(self, message: Message, arrays: Sequence[Array], timeout: float) -> None:
        self._in_time(partial(send, self._requests, message, arrays), message.type, timeout)

    def reply(self, what: str, timeout: float) -> tuple[Message, list[Array]]:
        """If none comes, the process is ended and a `Ruling` says how."""
        return self._in_time(partial(receive, self._replies, self._log.write), what, timeout)

    def _in_time(self, transfer: Callable[[], _Value], what: str, timeout: float) -> _Value:
        self._deadline, self._blamed = time.monotonic() + timeout, True
        try:
            value = transfer()
        except (EOFError, BrokenPipeError):
            self._watchdog.join()
            if self._timed_out:
                raise Ruling("timeout", f"no answer to {what} in {timeout:g} s") from None
            raise Ruling("crash", f"{self._ending()} during {what}") from None
        except BaseException as error:
            # Whatever is left in the pipes would be taken for the next reply.
            self.stop(0)
            if isinstance(error, ProtocolError):
                raise Ruling("error", f"the reply to {what} is malformed: {error}") from None
            raise
        self._deadline, self._blamed = math.inf, False
        return value

    def _ending(self) -> str:
        status = self._process.returncode
        if status >= 0:
            return f"the worker exited with status {status}"
        name = next((known.name for known in signal.Signals if known == -status), -status)
        return f"the worker was killed by {name} ({signal.strsignal(-status)})"

    def printed(self) -> str:
        """The two ends of what it has printed since `forget_printed`."""
        if self._log.closed or not (size := os.fstat(self._log.fileno()).st_size):
            return ""
        half = _LOG_BYTES // 2
        pieces = [(_LOG_BYTES, 0)] if size <= _LOG_BYTES else [(half, 0), (half, size - half)]
        text = b"\n[...]\n".join(os.pread(self._log.fileno(), *piece) for piece in pieces)
        return text.decode(errors="replace")

    def forget_printed(self) -> None:
        # The child shares this file's offset.
        self._log.seek(0)
        self._log.truncate()

    def stop(self, grace: float) -> None:
        self._deadline = time.monotonic() + grace
        self._watchdog.join()

    def close(self, grace: float) -> Ruling | None:
        """The end of its input asks it to release the device and exit. Says if that went wrong."""
        if self._log.closed:
            return None
        when = "while it was closing" if self.alive else "between two cases"
        if self.alive:
            self.forget_printed()
        with suppress(BrokenPipeError):
            self._requests.close()
        self.stop(grace)
        ruling = None
        if self._timed_out:
            ruling = Ruling("timeout", f"it had not closed after {grace:g} s", self.printed())
        elif self._process.returncode:
            ruling = Ruling("crash", f"{self._ending()} {when}", self.printed())
        self._replies.close()
        self._log.close()
        os.close(self._ended)
        return None if self._blamed else ruling
