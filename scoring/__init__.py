"""All that is derived from results."""

import apikit.aliases  # noqa: F401
