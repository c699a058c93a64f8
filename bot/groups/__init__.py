"""Groups and their quizzes."""
