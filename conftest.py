"""Settings for the tests and for the kernels that they start."""

import os

os.environ["TQDM_DISABLE"] = "1"  # a bar shows only when the computer is slow; outputs must repeat
for library in ("OMP", "OPENBLAS", "MKL"):  # the tests run side by side, one core each
    os.environ.setdefault(f"{library}_NUM_THREADS", "1")
