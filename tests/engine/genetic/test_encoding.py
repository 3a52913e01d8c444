import numpy as np
import pytest

from app.engine.genetic.encoding import (
    Encoding,
    FixedPoint,
    from_bits,
    from_gray,
    to_bits,
    to_gray,
    to_text,
)
from app.engine.genetic.landscapes import LANDSCAPES


def test_binary_is_the_ordinary_notation():
    bits = to_bits(range(1024), 10)
    assert to_text(bits) == [f"{n:010b}" for n in range(1024)]
    assert from_bits(bits).tolist() == list(range(1024))


def test_gray_is_the_reflected_code():
    reflected = [""]
    for _ in range(6):
        reflected = ["0" + word for word in reflected] + ["1" + word for word in reflected[::-1]]
    gray = to_gray(to_bits(range(64), 6))
    assert to_text(gray) == reflected
    assert from_bits(from_gray(gray)).tolist() == list(range(64))


def test_fixed_point_takes_the_nearest_code_and_saturates():
    scale = FixedPoint(-1, 2, bits=2)
    assert scale.code([-9, -0.6, -0.4, 1.49, 2, 9]).tolist() == [0, 0, 1, 2, 3, 3]
    assert scale.value(np.arange(4)).tolist() == [-1, 0, 1, 2]


@pytest.mark.parametrize(("alphabet", "text"), [("binary", "0110111000"), ("gray", "0101110100")])
def test_coordinates_are_written_one_after_another(alphabet, text):
    encoding = Encoding(alphabet, FixedPoint(0, 31, 5))
    chromosomes = encoding.encode(np.array([[13.0, 24.0]]))
    assert to_text(chromosomes) == [text]
    assert encoding.decode(chromosomes).tolist() == [[13, 24]]


@pytest.mark.parametrize("alphabet", ["binary", "gray"])
def test_a_random_start_draws_every_code_alike(alphabet):
    bits = Encoding(alphabet, FixedPoint(-5, 5, 2)).random(20_000, 1, np.random.default_rng(1))
    assert np.bincount(from_bits(bits)) / 20_000 == pytest.approx([0.25] * 4, abs=0.015)


@pytest.mark.parametrize("name", LANDSCAPES)
def test_no_point_of_a_landscape_is_negative_or_above_its_summit(name):
    land = LANDSCAPES[name]
    points = np.random.default_rng(1).uniform(land.low, land.high, (50_000, land.dimensions))
    heights = land.height(points)
    assert heights.min() >= 0
    assert heights.max() <= land.height(np.array([land.summit]))[0]
