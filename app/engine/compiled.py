"""Inner loops that Numba compiles, and a stopwatch that leaves the compiling out.

A kernel is compiled, or read from the cache, at its first call. `load_kernels` does it beforehand.
"""

import hashlib
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import numba
from numba.core import entrypoints, event

F = TypeVar("F", bound=Callable[..., Any])

# Sums may be reordered, which lets them use vector instructions. Plain `fastmath=True` would also
# assume that no value is NaN or infinite, and so hide a run that diverges.
FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}

_OPTIONS: dict[str, Any] = {"fastmath": FAST_MATH, "error_model": "numpy"}

_SOURCES = sorted(Path(__file__).parent.rglob("*.py"))
_VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]

_rehearsals: list[Callable[[], object]] = []
_current = threading.local()


def kernel(function: F) -> F:
    """Compiled once, and cached until any file of the engine changes.

    Numba watches only the kernel's own file, and not those of the parts compiled into it. But it
    names its cache files after the function, so each version of the engine gets its own.
    """
    function.__qualname__ += f"_{_VERSION}"
    return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A part of a kernel, compiled into it.

    It runs without Numba's runtime, so it neither makes nor returns arrays, and never stops to
    count the references to one.
    """
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "_nrt": False}
    return cast(F, numba.njit(**options)(function))


def rehearsal(function: F) -> F:
    """Marks a tiny run that calls its module's kernels with the types that real runs use."""
    _rehearsals.append(function)
    return function


def load_kernels() -> None:
    for rehearse in _rehearsals:
        rehearse()


class Stopwatch:
    """Counts the CPU seconds of the thread that enters it, except while Numba's compiler works."""

    def __enter__(self) -> Self:
        # Numba looks for plug-ins once, before it takes its lock: 10 ms that belong to no run.
        entrypoints.init_all()  # type: ignore[no-untyped-call]
        self.seconds = 0.0
        self._pauses = 0
        self._since = time.thread_time()
        _current.stopwatch = self
        return self

    def __exit__(self, *error: object) -> None:
        self.pause()
        _current.stopwatch = None

    def pause(self) -> None:
        if self._pauses == 0:
            self.seconds += time.thread_time() - self._since
        self._pauses += 1

    def resume(self) -> None:
        self._pauses -= 1
        self._since = time.thread_time()


@contextmanager
def untimed() -> Iterator[None]:
    """Leaves what it encloses out of this thread's stopwatch."""
    _listener.on_start(None)
    try:
        yield
    finally:
        _listener.on_end(None)


class _CompilerListener(event.Listener):
    """Numba holds its lock both to compile and to read its cache, in the thread that waits."""

    def on_start(self, _: object) -> None:
        if stopwatch := getattr(_current, "stopwatch", None):
            stopwatch.pause()

    def on_end(self, _: object) -> None:
        if stopwatch := getattr(_current, "stopwatch", None):
            stopwatch.resume()


_listener = _CompilerListener()
event.register("numba:compiler_lock", _listener)  # type: ignore[no-untyped-call]
