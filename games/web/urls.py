from django.urls import path

from games.web import views

urlpatterns = [
    path("", views.page, name="web-table"),
    path("web/link/", views.link, name="web-link"),
]
