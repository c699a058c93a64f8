"""What only tutors may do. `routes.py` checks the role before any of these is called."""
