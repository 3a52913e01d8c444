"""CPU seconds to preview the largest table that the site takes, and to refuse a larger one."""

import time

import numpy as np

from app.domain.datasets.preview import preview
from app.domain.datasets.uploads import WEB_LIMITS
from app.sheets import Format, write_table

COLUMNS = 20


def table(cells: int, file_format: Format) -> bytes:
    numbers = np.random.default_rng(1).normal(size=(cells // COLUMNS, COLUMNS)).round(5)
    return write_table([[f"x{c}" for c in range(COLUMNS)], *numbers.tolist()], file_format)


for file_format in ("csv", "xlsx"):
    for cells in (WEB_LIMITS.cells, WEB_LIMITS.cells * 3 // 2):
        content, start = table(cells, file_format), time.process_time()
        outcome = "refused" if preview(content, {}).refusal else "read"
        print(f"{file_format}, {cells:,} cells: {outcome} in {time.process_time() - start:.2f} s")
