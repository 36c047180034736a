import pytest

from tests.engines.tabletop.scene import Scene


@pytest.fixture
def scene():
    return Scene()


@pytest.fixture
def lobby():
    return Scene(started=False)
