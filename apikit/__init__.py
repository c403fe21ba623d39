"""The conventions that every route shares: shapes, errors, paging, retries and OpenAPI."""
