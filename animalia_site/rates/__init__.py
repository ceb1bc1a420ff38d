"""Rate limits: which routes draw on which allowance, and the count that all processes share."""
