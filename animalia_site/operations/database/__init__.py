"""Setting the database up, and keeping processes out of each other's way meanwhile."""

from animalia_site.operations.database.locks import exclusive, in_use
from animalia_site.operations.database.preparing import create_if_new, prepare, upgrading
from animalia_site.operations.database.read_only import read_only

__all__ = ["create_if_new", "exclusive", "in_use", "prepare", "read_only", "upgrading"]
