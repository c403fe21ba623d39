"""The conventions that every route shares: shapes, errors, paging, retries and OpenAPI."""

import apikit.aliases  # noqa: F401
