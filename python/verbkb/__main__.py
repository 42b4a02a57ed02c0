"""``python -m verbkb`` is the ``verbkb`` command."""

import sys

from verbkb.cli import main

sys.exit(main())
