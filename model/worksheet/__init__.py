"""Problems on paper, and in Moodle."""
