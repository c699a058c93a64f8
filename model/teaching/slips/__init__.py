"""The slips that a student can make in a working, and the answers that they lead to."""
