"""A data folder that belongs to somebody else."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

NOBODY = 65534


def test_a_folder_that_cannot_be_written_names_the_chown():
    # Root can write anywhere, so it hands over to a user who must be able to reach the binary.
    user = NOBODY if os.getuid() == 0 else None
    with tempfile.TemporaryDirectory() as home:
        binary = shutil.copy(os.environ["PENPAWN_BINARY"], home)
        data = Path(home, "data")
        data.mkdir(mode=0o555)
        Path(home).chmod(0o755)
        settings = {"PENPAWN_DATA": str(data), "PENPAWN_LISTEN": "127.0.0.1:0"}
        done = subprocess.run(
            [binary], env=settings, user=user, capture_output=True, text=True, timeout=30, check=False
        )
    assert done.returncode == 1
    assert f"chown -R {user or os.getuid()} {data}" in done.stderr
