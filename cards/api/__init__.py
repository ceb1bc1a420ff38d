"""The catalog's routes under /api/v1/, and the parts that every route is built from."""
