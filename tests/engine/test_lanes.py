import numba
import numpy as np
import pytest
from scipy.special import expit

from app.engine.compiled import FAST_MATH
from app.engine.lanes import exp, lanes, sigmoid


@pytest.mark.parametrize(("function", "exact"), [(exp, np.exp), (sigmoid, expit)])
def test_compiled_or_not_a_function_is_right_to_single_precision(function, exact):
    @numba.njit(fastmath=FAST_MATH)
    def apply(x, y):
        for i in range(0, len(x), 16):
            y[lanes(i, 16)] = function(x[lanes(i, 16)])

    x = np.linspace(-30, 30, 160_000, dtype=np.float32)
    y = np.empty_like(x)
    apply(x, y)
    np.testing.assert_allclose([y, function(x)], [exact(x.astype(float))] * 2, rtol=3e-6)
