"""`python -m crib_counter` is the `crib` command."""

import sys

from crib_counter.cli.main import main

sys.exit(main())
