"""What the URL list holds, whoever declared it and however."""

from django.urls import URLResolver, get_resolver


def every_route(patterns=None, prefix=""):
    """Pairs of a whole pattern and its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from every_route(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern), entry.callback


def api_operations():
    return {
        f"{method} {pattern.removeprefix('api/v1/')}": operation
        for pattern, view in every_route()
        if pattern.startswith("api/v1/")
        for method, operation in view.cls.operations.items()
    }
