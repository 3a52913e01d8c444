"""Letters to recognise, as flat rows of pixels: +1 is ink and −1 is paper."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float64]

SMALL_LETTERS, SMALL_WIDTH, SMALL_HEIGHT = "ABCDEJK", 7, 9
LARGE_LETTERS, LARGE_WIDTH, LARGE_HEIGHT = "XOI", 56, 72

FONTS = (
    """
    ..###.. ######. ..####. #####.. ####### ......# #.....#
    .#...#. #.....# .#....# #....#. #...... ......# #....#.
    #.....# #.....# #...... #.....# #...... ......# #...#..
    #.....# #....#. #...... #.....# #...... ......# #..#...
    #.....# #####.. #...... #.....# ######. ......# ###....
    ####### #....#. #...... #.....# #...... ......# #..#...
    #.....# #.....# #...... #.....# #...... #.....# #...#..
    #.....# #.....# .#....# #....#. #...... .#...#. #....#.
    #.....# ######. ..####. #####.. ####### ..###.. #.....#
    """,
    """
    ..###.. ######. .#####. #####.. ####### ..##### ##...##
    .#####. ##...## ##...## ##..##. ##..... ....##. ##..##.
    ##...## ##...## ##..... ##...## ##..... ....##. ##.##..
    ##...## ##...## ##..... ##...## ##..... ....##. ####...
    ##...## ######. ##..... ##...## #####.. ....##. ###....
    ####### ##...## ##..... ##...## ##..... ....##. ####...
    ##...## ##...## ##..... ##...## ##..... ##..##. ##.##..
    ##...## ##...## ##...## ##..##. ##..... ##..##. ##..##.
    ##...## ######. .#####. #####.. ####### .####.. ##...##
    """,
    """
    ....... ....... ....... ....... ....... ....... .......
    ...#... .####.. ..###.. .###... .#####. ...###. .#...#.
    ..#.#.. .#...#. .#...#. .#..#.. .#..... ....#.. .#..#..
    .#...#. .#...#. .#..... .#...#. .#..... ....#.. .#.#...
    .#...#. .####.. .#..... .#...#. .####.. ....#.. .##....
    .#####. .#...#. .#..... .#...#. .#..... ....#.. .#.#...
    .#...#. .#...#. .#...#. .#..#.. .#..... .#..#.. .#..#..
    .#...#. .####.. ..###.. .###... .#####. ..##... .#...#.
    ....... ....... ....... ....... ....... ....... .......
    """,
)


def from_text(drawing: str) -> Pixels:
    """Read `#` as ink and `.` as paper, row after row; white space is ignored."""
    return np.array([1.0 if mark == "#" else -1.0 for mark in "".join(drawing.split())])


def to_text(pixels: Pixels) -> str:
    return "".join("#" if pixel > 0 else "." for pixel in pixels)


def small_letter(letter: str, font: int = 0) -> Pixels:
    rows = FONTS[font].split()[SMALL_LETTERS.index(letter) :: len(SMALL_LETTERS)]
    return from_text("".join(rows))


def large_letter(letter: str, rng: np.random.Generator) -> Pixels:
    """An X, O or I whose place, size, slant and pen vary from one call to the next."""
    row, column = np.mgrid[:LARGE_HEIGHT, :LARGE_WIDTH]
    half_width, half_height = rng.uniform(15, 21), rng.uniform(23, 29)
    pen, slant = rng.uniform(2.5, 4.5), rng.uniform(-0.12, 0.12)
    v = row - (LARGE_HEIGHT - 1) / 2 - rng.uniform(-3, 3)
    u = column - (LARGE_WIDTH - 1) / 2 - rng.uniform(-3, 3) + slant * v
    diagonal = np.hypot(half_width, half_height)
    # Each pixel's distance from the path of the pen.
    if letter == "O":
        distance = np.abs(np.hypot(u / half_width, v / half_height) - 1) * half_width
    elif letter == "X":
        distance = np.abs(np.abs(u) * half_height - np.abs(v) * half_width) / diagonal
        distance[np.abs(v) > half_height] = np.inf
    else:
        distance = np.hypot(u, np.maximum(np.abs(v) - half_height, 0))
    return np.where(distance <= pen, 1.0, -1.0).ravel()


def flip(pixels: Pixels, share: float, rng: np.random.Generator) -> Pixels:
    """A copy with that share of its pixels inverted. A larger share adds to the same pixels."""
    noisy = pixels.copy()
    noisy[rng.permutation(pixels.size)[: round(share * pixels.size)]] *= -1
    return noisy
