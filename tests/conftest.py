import os

import pytest


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """Workers share one cache, so that a deck is compiled and learned once in a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAGICNUMBERS_CACHE", str(shared / "shared-cache"))
        patch.setenv("MAGICNUMBERS_DATA", str(tmp_path_factory.mktemp("data")))
        yield
