"""Writing cards as JSON and as spreadsheets that read back the same."""
