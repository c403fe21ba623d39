from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

import accounts.api
from apikit.endpoints import build_urls
from config.health import healthz
from games.api import catalog, events, invitations, lobby, matches

TOPICS = [
    accounts.api.routes,
    catalog.routes,
    lobby.routes,
    invitations.routes,
    matches.routes,
    events.routes,
]

urlpatterns = [
    path("api/v1/", include(build_urls(TOPICS))),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    path("admin/", admin.site.urls),
    path("healthz", healthz),
]

handler400 = "config.errors.bad_request"
handler403 = "config.errors.forbidden"
handler404 = "config.errors.not_found"
handler500 = "config.errors.server_error"
