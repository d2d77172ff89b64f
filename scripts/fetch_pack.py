import sys
from pathlib import Path

import job  # noqa: F401  (it puts the library on the path)
from sensecomp.fetch.mirror import pack
from sensecomp.files.atomic import whole_or_absent

if __name__ == "__main__":
    snakemake = sys.modules["__main__"].snakemake
    with whole_or_absent(Path(snakemake.output.archive)) as scratch:
        pack(Path(snakemake.input.source[0], "files"), scratch)
