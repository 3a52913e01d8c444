"""Short slices that a compiled loop keeps in the processor's vector registers.

No lesson needs this file. To read the algorithms it is enough to know that `a[j, lanes(i, 16)]`
means `a[j, i:i + 16]`. Numba would build an array for each operation on such a slice. With the
width known beforehand, each operation is an instruction or two, and a small network trains about
twice as fast. Arrays must be contiguous float32, and padded: nothing checks the bounds.
"""

import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core import cgutils
from numpy.typing import NDArray

from app.engine.compiled import FAST_MATH

Floats = NDArray[np.float32]
EXP_LIMIT = 30.0  # beyond it a sigmoid is flat to 13 decimals, and products could underflow


def lanes(start: int, width: int) -> slice:
    """In compiled code the width must be a constant, and the slice an array's last index."""
    return slice(start, start + width)


def zeros(width: int) -> Floats:
    return np.zeros(width, np.float32)


def total(x: Floats) -> np.float32:
    return np.float32(x.sum())


def exp(x: Floats) -> Floats:
    return np.exp(np.clip(x, -EXP_LIMIT, EXP_LIMIT))


def sigmoid(x: Floats) -> Floats:
    return np.reciprocal(1 + exp(-x))


def padded(size: int, width: int) -> int:
    """The least multiple of `width` that holds `size`."""
    return -(-size // width) * width


def aligned(*shape: int) -> Floats:
    """Zeros that start on a 64-byte cache line, since a slice that spans two is slow."""
    size = math.prod(shape)
    room = np.zeros(size + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    return room[start : start + size].reshape(shape)


# The rest tells Numba the types of those functions and of arithmetic, and their LLVM instructions.
numba: Any = extending
llvm: Any = ir
codegen: Any = cgutils
FLOAT, INT = llvm.FloatType(), llvm.IntType(32)
FLAGS = sorted(FAST_MATH)


class Wide(types.Type):
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"{type(self).__name__}({width})")


class Span(Wide):
    """What `lanes` returns, held as its start."""


class Vector(Wide):
    """The numbers in a span."""


def _span_model(manager: Any, span: Span) -> Any:
    return numba.models.PrimitiveModel(manager, span, llvm.IntType(64))


def _vector_model(manager: Any, vector: Vector) -> Any:
    return numba.models.PrimitiveModel(manager, vector, llvm.VectorType(FLOAT, vector.width))


numba.register_model(Span)(_span_model)
numba.register_model(Vector)(_vector_model)


def _define(function: Any, typer: Any, build: Callable[..., Any], *arguments: Any) -> None:
    numba.type_callable(function)(lambda context: typer)
    numba.lower_builtin(function, *arguments)(build)


def _call(builder: Any, name: str, result: Any, *values: Any, flags: Any = FLAGS) -> Any:
    signature = llvm.FunctionType(result, [value.type for value in values])
    name = f"llvm.{name}.v{values[-1].type.count}f32"
    function = codegen.get_or_insert_function(builder.module, signature, name)
    return builder.call(function, values, fastmath=flags)


def _build_exp(context: Any, builder: Any, signature: Any, values: Any, sign: int = 1) -> Any:
    """eˣ = p / q. With a sign of −1 that is e⁻ˣ, and gives the sigmoid q / (q + p) in one division.

    eˣ = 2ᵏ·2ᶠ, with k whole and |f| ≤ ½, and 2ᶠ = (f² + af + b) / (f² − af + b) within 5e-7:
    Padé's approximant, with a and b adjusted to make the worst error least.
    """
    (x,) = values
    floats, ints = x.type, llvm.VectorType(INT, x.type.count)
    in_order = ["contract"]  # any reordering would cancel the rounding below
    times_plus = partial(_call, builder, "fmuladd", floats, flags=in_order)
    for comparison, limit in (("<", -EXP_LIMIT), (">", EXP_LIMIT)):
        x = builder.select(builder.fcmp_ordered(comparison, x, floats(limit)), floats(limit), x)
    # A float this large has no fraction, so its last bits become k + 127, the exponent of 2ᵏ.
    large, log2_e = floats(1.5 * 2**23 + 127), floats(sign / math.log(2))
    rounded = times_plus(x, log2_e, large)
    two_to_k = builder.bitcast(builder.shl(builder.bitcast(rounded, ints), ints(23)), floats)
    f = times_plus(x, log2_e, builder.fsub(large, rounded, flags=in_order))
    a, b = 8.677839, 25.039107
    even = times_plus(f, f, floats(b))
    above, q = times_plus(f, floats(a), even), times_plus(f, floats(-a), even)
    p = builder.fmul(two_to_k, above, flags=in_order)
    return builder.fdiv(p, q) if sign > 0 else builder.fdiv(q, builder.fadd(q, p, flags=in_order))


def _define_arithmetic(function: Any, instruction: str) -> None:
    def typer(a: Any, b: Any) -> Vector | None:
        return next((kind for kind in (a, b) if isinstance(kind, Vector)), None)

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        floats = context.get_value_type(signature.return_type)

        def spread(value: Any, kind: Any) -> Any:
            if isinstance(kind, Vector):
                return value
            number = context.cast(builder, value, kind, types.float32)
            first = builder.insert_element(floats(None), number, INT(0))
            return builder.shuffle_vector(first, first, llvm.VectorType(INT, floats.count)(None))

        return getattr(builder, instruction)(*map(spread, values, signature.args), flags=FLAGS)

    _define(function, typer, build, Vector, Vector)
    numba.lower_builtin(function, Vector, types.Number)(build)
    numba.lower_builtin(function, types.Number, Vector)(build)


def _vector_in(array: Any, index: Any) -> Any:
    """The type of `array[index]` if the index ends in a span, or else None."""
    indices: Any = index if isinstance(index, types.BaseTuple) else [index]
    fits = isinstance(array, types.Array) and array.ndim == len(indices) > 0
    fits = fits and array.dtype == types.float32 and array.layout == "C"
    return Vector(indices[-1].width) if fits and isinstance(indices[-1], Span) else None


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind, index = signature.args[:2]
    array = context.make_array(kind)(context, builder, values[0])
    indices = [values[1]] if isinstance(index, Span) else codegen.unpack_tuple(builder, values[1])
    pointer = codegen.get_item_pointer(context, builder, kind, array, indices)
    return builder.bitcast(pointer, context.get_value_type(_vector_in(kind, index)).as_pointer())


def _load(typing: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4)

    return _vector_in(array, index)(array, index), build


def _store(typing: Any, array: Any, index: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(array, index, value), build


_load, _store = numba.intrinsic(_load), numba.intrinsic(_store)


@numba.overload(operator.getitem, jit_options={"forceinline": True})
def _getitem(array, index):  # type: ignore[no-untyped-def]
    if _vector_in(array, index):
        return lambda array, index: _load(array, index)  # type: ignore[call-arg]
    return None


@numba.overload(operator.setitem, jit_options={"forceinline": True})
def _setitem(array, index, value):  # type: ignore[no-untyped-def]
    if _vector_in(array, index):
        return lambda array, index, value: _store(array, index, value)  # type: ignore[call-arg]
    return None


def _of_width(kind: type[Wide], width: Any) -> Wide | None:
    return kind(width.literal_value) if isinstance(width, types.IntegerLiteral) else None


_define(
    lanes,
    lambda start, width: _of_width(Span, width),
    lambda context, builder, signature, values: values[0],
    types.Integer,
    types.IntegerLiteral,
)
_define(
    zeros,
    lambda width: _of_width(Vector, width),
    lambda context, builder, signature, _: context.get_constant_null(signature.return_type),
    types.IntegerLiteral,
)
_define(
    total,
    lambda x: types.float32,
    lambda _, builder, __, values: _call(builder, "vector.reduce.fadd", FLOAT, FLOAT(0), *values),
    Vector,
)
_define(exp, lambda x: x, _build_exp, Vector)
_define(sigmoid, lambda x: x, partial(_build_exp, sign=-1), Vector)
for _name, _instruction in (("add", "fadd"), ("sub", "fsub"), ("mul", "fmul"), ("truediv", "fdiv")):
    _define_arithmetic(getattr(operator, _name), _instruction)
    _define_arithmetic(getattr(operator, f"i{_name}"), _instruction)
