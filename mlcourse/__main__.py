"""`python -m mlcourse` is the same as `mlcourse`."""

from mlcourse.cli import app

app(prog_name="mlcourse")
