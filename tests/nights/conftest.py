import pytest

from tests.kit.evening import Evening


@pytest.fixture
def evening(club):
    return Evening(club)
