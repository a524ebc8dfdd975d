"""Writing a site without harm: stage every file, then swap them in, and prune only our own."""
