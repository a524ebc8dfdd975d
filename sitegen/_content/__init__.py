"""An author's files: which are published, where their links lead, and their pages' HTML."""
