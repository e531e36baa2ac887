"""Builds the notebooks from their sources. See docs/authoring.md."""

import os

# For this process and its kernels. A bar shows only on a slow computer, but outputs must repeat.
os.environ["TQDM_DISABLE"] = "1"
