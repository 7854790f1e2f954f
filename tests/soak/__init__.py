"""Long runs that CI leaves out: `python -m tests.soak --help`. docs/reliability.md has figures."""
