"""People, sign-in, classes and enrolment."""
