"""``python -m benchmarks.pgmax_python FOLDER`` installs the Python that PGMax runs on.

PGMax needs an old JAX, which has no build for the Python that verbkb needs.
"""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

from verbkb import cache


async def main(folder: Path) -> None:
    """Install Python 3.13 and pip from conda-forge."""
    machine = VirtualPackage.detect()
    packages = await solve([cache.channel()], ["python 3.13.*", "pip"], virtual_packages=machine)
    await install(packages, folder.absolute(), show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
