"""A very small inference library."""
