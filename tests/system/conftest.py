"""Tests that need other servers or a terminal. `.ci/run` installs what they need."""

import pytest
from support import Penpawn


@pytest.fixture
def serve(tmp_path):
    started = []

    def serve(settings=None):
        started.append(Penpawn(tmp_path, settings or {}))
        started[-1].start()
        return started[-1]

    yield serve
    for server in started:
        server.kill()
        log = (tmp_path / "penpawn.log").read_text()
        print(log[-3000:])
        assert "@" not in log and "panicked" not in log
