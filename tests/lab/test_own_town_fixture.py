"""A project with a `town` fixture of its own keeps it."""

import asyncio

import pytest

from overheard_lab.simulation.virtual_time import VirtualTimeLoop


@pytest.fixture
def town():
    return "my own"


async def test_its_async_tests_are_left_alone(town):
    assert town == "my own"
    assert not isinstance(asyncio.get_running_loop(), VirtualTimeLoop)
