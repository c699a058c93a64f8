"""The paper's comparison of generators. Nothing here is on the way to a student."""
