"""Each handler turns one event into a call on the rules, and the result into a message."""
