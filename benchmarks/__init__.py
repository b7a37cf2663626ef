"""Measures of speed and strength. docs/performance.md lists the commands."""
