"""Pack a fetched source as an archive of a mirror."""

import tarfile
from compression import zstd
from pathlib import Path


def pack(files: Path, archive: Path) -> None:
    with zstd.open(archive, "wb", level=9) as stream, tarfile.open(fileobj=stream, mode="w|") as tar:
        for path in sorted(path for path in files.rglob("*") if path.is_file()):
            member = tarfile.TarInfo(path.relative_to(files).as_posix())  # no owner and no time
            member.size = path.stat().st_size
            with path.open("rb") as content:
                tar.addfile(member, content)
