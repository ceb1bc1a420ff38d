"""Reads users' files: bytes to text, and CSV and workbooks to rows."""
