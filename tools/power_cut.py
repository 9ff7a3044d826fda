"""A power cut: the server dies, and so does what it has written and not synced."""

import random
import struct
import subprocess
from pathlib import Path

from harness import Server

HEAD = struct.Struct("3q")


def prepare(server: Server) -> None:
    """Call it before the start. The binary must be linked dynamically."""
    library = server.home / "power_cut.so"
    source = Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-o", library, source], check=True)
    server.env["LD_PRELOAD"] = str(library)


def unsynced_writes(notes: bytes) -> list[tuple[int, int, bytes]]:
    """For each: the file's size before it, its offset, and what it replaced. A note that is cut short had no write."""
    writes, at = [], 0
    while at + HEAD.size <= len(notes):
        size, offset, length = HEAD.unpack_from(notes, at)
        at += HEAD.size + length
        if at <= len(notes):
            writes.append((size, offset, notes[at - length : at]))
    return writes


def cut(server: Server) -> int:
    """Each file loses all its unsynced writes, or those after a random one. Gives the number that are lost."""
    server.kill()
    data, lost = server.home / "data", 0
    for notes in data.glob("*.unsynced"):
        writes = unsynced_writes(notes.read_bytes())
        with open(notes.with_suffix(""), "r+b") as file:
            for size, offset, replaced in reversed(writes[random.choice([0, random.randint(0, len(writes))]) :]):
                file.seek(offset)
                file.write(replaced)
                file.truncate(size)
                lost += 1
        notes.unlink()
    (data / "penpawn.db-shm").unlink(missing_ok=True)
    return lost
