"""The content security policy of every page."""

from django.http import HttpRequest, HttpResponseBase

from ops.middleware.errors import Respond

# Swagger UI's style sheet draws its icons from `data:` URLs.
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def add_content_security_policy(get_response: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware
