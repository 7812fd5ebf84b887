import pytest

from tests.kit.home import Hall


@pytest.fixture
async def hall(club):
    made = Hall(club)
    await club.run(club.manager, "league home")
    return made
