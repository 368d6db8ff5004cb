"""An earlier commit's source, to measure beside this checkout's."""

import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

RELEASE = "7762071"  # 0.1


@contextmanager
def source_at(commit):
    """A folder for PYTHONPATH."""
    with TemporaryDirectory() as folder:
        source = subprocess.check_output(["git", "archive", commit, "src"])
        subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
        yield f"{folder}/src"
