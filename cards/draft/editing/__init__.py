"""The one way to change the draft. Start reading at `service.py`."""
