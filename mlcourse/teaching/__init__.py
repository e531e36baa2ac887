"""Tools for teachers: handing out homework, grading it, and lecturing."""


class TeachingError(Exception):
    """The command cannot go on. The message says why, in the teacher's language."""
