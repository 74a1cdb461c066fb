"""The solver's arithmetic, in numpy."""

import os
import sys

# The products are too small to gain from threads, which would each hold memory and take a core
# from the table. BLAS reads these once, as numpy loads.
if "numpy" not in sys.modules:
    for _library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ[f"{_library}_THREADS"] = "1"
