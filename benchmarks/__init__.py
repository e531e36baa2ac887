"""`uv run python -m benchmarks` prints every figure in docs/benchmarks.md."""

import os

# Ours and the peers alike get one thread, so that the figures do not depend on the core count.
os.environ.update({f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")})
os.environ["TQDM_DISABLE"] = "1"
