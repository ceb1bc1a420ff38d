"""Where a field's value comes from. Any other source is the name of a designer's layer."""

RULEBOOK = "rulebook"
PARTIAL = "partial"
UNKNOWN = "unknown"
PROPOSAL = "proposal"
RESERVED_SOURCES = (RULEBOOK, PARTIAL, UNKNOWN, PROPOSAL)

# The shipped layer of stand-ins. It fills gaps only; every other layer overrides.
PROPOSALS_LAYER = "proposals"
