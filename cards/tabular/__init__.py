"""Reads and writes users' files: bytes as text, and CSV and workbooks as rows."""
