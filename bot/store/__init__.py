"""Everything that must outlast a restart, in SQLite. No SQL is written outside this package."""
