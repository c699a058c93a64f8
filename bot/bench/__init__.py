"""`ganitha bench`: the real bot under load, in its own process, against the sandbox."""
