"""Builds the notebooks from their sources. See docs/authoring.md."""
