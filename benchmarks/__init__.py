"""Timings in a real browser and in the engine. docs/performance.md has the method."""
