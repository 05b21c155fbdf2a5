import pytest


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MAGICNUMBERS_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MAGICNUMBERS_DATA", str(tmp_path_factory.mktemp("data")))
        yield
