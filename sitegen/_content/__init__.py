"""An author's files: which are published, and where their links lead."""
