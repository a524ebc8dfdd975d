"""Run a learner's program on each size, check its answers, and sum that up."""
