import pytest

from tests.exports import mux


@pytest.fixture(scope="session")
def mux_port(tmp_path_factory):
    with mux.server(tmp_path_factory.mktemp("mux")) as port:
        yield port


@pytest.fixture
def players(mux_port):
    """Two ordinary players, in a room of their own."""
    ann, bob = mux.Player(mux_port, "Ann"), mux.Player(mux_port, "Bob")
    room = ann.types("think create(Parlour,10,r)").splitlines()[-1]
    ann.types(f"@set {room}=jump_ok\n@teleport {room}")
    assert "Parlour" in bob.types(f"@teleport {room}")
    ann.hears()
    yield ann, bob
    ann.quits()
    bob.quits()
