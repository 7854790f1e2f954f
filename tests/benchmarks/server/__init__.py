"""The server's benchmark: `python -m tests.benchmarks.server`. docs/performance.md has figures."""
