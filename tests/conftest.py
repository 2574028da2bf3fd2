from hypothesis import settings
from threadpoolctl import threadpool_limits

import stats_engine.sampling  # noqa: F401  Loads the BLAS libraries that are limited below.

# Property tests are seeded and quick, and never fail for being slow on a busy machine.
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=4000)
settings.load_profile("seeded")

threadpool_limits(1)
