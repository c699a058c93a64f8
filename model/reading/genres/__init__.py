"""One module for each family of problems, named as its folder in data/LANG/grammar/."""
