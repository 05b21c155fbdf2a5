"""The workshop's threads may all want the grammar before any has built it."""

import time
from concurrent.futures import ThreadPoolExecutor

from magicnumbers.base.once import built_once


def test_threads_that_ask_together_share_one():
    @built_once
    def slow():
        time.sleep(0.05)
        return object()

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(lambda _: slow(), range(3)))) == 1
