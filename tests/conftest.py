from hypothesis import Phase, settings

# Shrinking a failure through the reader takes minutes, and the first example is small enough.
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, phases=[Phase.generate]
)
settings.load_profile("seeded")
