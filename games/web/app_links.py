"""The files by which iOS and Android let an app open this service's links to join."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

# Single-use codes are in the fragment, as are all the codes in the first release's links.
_APPLE_COMPONENTS = ({"/": "/join/*"}, {"/": "/", "#": "/join/*"}, {"/": "/", "#": "/claim/*"})


@require_safe
def apple_app_site_association(request: HttpRequest) -> HttpResponse:
    if not settings.APPLE_APP_IDS:
        raise Http404
    details = {"appIDs": settings.APPLE_APP_IDS, "components": _APPLE_COMPONENTS}
    return JsonResponse({"applinks": {"details": [details]}})


@require_safe
def asset_links(request: HttpRequest) -> HttpResponse:
    if not settings.ANDROID_APPS:
        raise Http404
    statements = [
        {
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {
                "namespace": "android_app",
                "package_name": package,
                "sha256_cert_fingerprints": fingerprints,
            },
        }
        for package, fingerprints in settings.ANDROID_APPS.items()
    ]
    return JsonResponse(statements, safe=False)
