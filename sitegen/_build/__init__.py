"""Writing a site without harm: render every file, stage them, swap them in, prune only our own."""
