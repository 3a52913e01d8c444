"""What tells ID3 from C4.5."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Settings:
    # C4.5 chooses by gain ratio, charges a numeric test for its choice of threshold and drops
    # splits that correct no training error. ID3 takes the highest gain and keeps every split.
    algorithm: Literal["c45", "id3"] = "c45"
    min_leaf: int = 2  # a test needs two branches with at least this many rows
    prune: bool = True
    confidence: float = 0.25  # lower prunes more
    subtree_raising: bool = True


C45 = Settings()
ID3 = Settings(algorithm="id3", min_leaf=1, prune=False)
