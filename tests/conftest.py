import gc
import os
from functools import wraps

import pytest

from magicnumbers.language import diagnosis


def pytest_collection_modifyitems(items):
    """The workshop's tests are long. If they came last, one worker would finish them alone."""
    items.sort(key=lambda item: item.path.parent.name != "workshop")


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    """Workers share one cache, so that a deck is compiled and learned once in a run."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAGICNUMBERS_CACHE", str(shared / "shared-cache"))
        patch.setenv("MAGICNUMBERS_DATA", str(tmp_path_factory.mktemp("data")))
        yield


def remembered(read):
    known = {}

    @wraps(read)
    def read_once(source, *, helps):
        # Equal schemas can still spell their words differently, which the digest shows.
        if (key := (source, source.schema.digest, helps)) not in known:
            known[key] = read(source, helps=helps)
        return known[key]

    return read_once


@pytest.fixture(autouse=True, scope="session")
def less_repeated_work():
    with pytest.MonkeyPatch.context() as patch:
        # The cache on disk goes by a deck's path, and each test writes its deck in a new place.
        patch.setattr(diagnosis, "read", remembered(diagnosis.read))
        # Or every command that a test starts would compile the whole package again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        # A worker keeps a great deal, all of which each full collection goes through.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        yield
