#!/usr/bin/env python
"""The same as the `animalia` command."""

import sys

from animalia_site.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
