"""A site is a table from each output path to a function that returns its bytes."""
