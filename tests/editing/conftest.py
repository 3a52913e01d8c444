import pytest

from tests.authors import Author


@pytest.fixture
def author(campus):
    """With a lesson called `law`: a practice block, a skill and a misconception."""
    return Author(campus).lesson()
