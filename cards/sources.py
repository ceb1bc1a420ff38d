"""Where a field's value comes from. Any other source is the name of a designer's layer."""

RULEBOOK = "rulebook"
PARTIAL = "partial"
UNKNOWN = "unknown"
PROPOSAL = "proposal"
RESERVED_SOURCES = (RULEBOOK, PARTIAL, UNKNOWN, PROPOSAL)
# The sources of a field whose real value is not known in full.
GAPS = (PROPOSAL, PARTIAL, UNKNOWN)

# The shipped layer of stand-ins. It fills gaps only; every other layer overrides.
PROPOSALS_LAYER = "proposals"
