"""A post for another platform, with its figures as files. Start at `export.py`."""
