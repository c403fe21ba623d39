import pytest
from django.core.exceptions import ImproperlyConfigured

from config.env import app_links

APPLE, ANDROID = "/.well-known/apple-app-site-association", "/.well-known/assetlinks.json"
RELEASE, DEBUG = ":".join(["14", "6D"] * 16), ":".join(["AB"] * 32)


@pytest.fixture
def read(monkeypatch):
    def read(reader, value):
        monkeypatch.setenv("APPS", value)
        return reader("APPS")

    return read


def served(client, path):
    answer = client.get(path)
    assert (answer.status_code, answer["Content-Type"]) == (200, "application/json")
    return answer.json()


def test_apple_is_told_the_apps_and_the_links_to_join(client, settings, read):
    ids = ["ABCDE12345.com.example.app", "ABCDE12345.com.example.app-beta"]
    settings.APPLE_APP_IDS = read(app_links.apple_app_ids, ", ".join(ids))
    components = [{"/": "/join/*"}, {"/": "/", "#": "/join/*"}, {"/": "/", "#": "/claim/*"}]
    assert served(client, APPLE) == {
        "applinks": {"details": [{"appIDs": ids, "components": components}]}
    }
    assert client.get(ANDROID).status_code == 404


def test_android_is_told_each_package_with_its_fingerprints(client, settings, read):
    given = f"com.example.app={RELEASE}, com.example.tv_app={DEBUG}, com.example.app = {'ab' * 32}"
    settings.ANDROID_APPS = read(app_links.android_apps, given)
    assert served(client, ANDROID) == [
        {
            "relation": ["delegate_permission/common.handle_all_urls"],
            "target": {
                "namespace": "android_app",
                "package_name": package,
                "sha256_cert_fingerprints": fingerprints,
            },
        }
        for package, fingerprints in (
            ("com.example.app", [RELEASE, DEBUG]),
            ("com.example.tv_app", [DEBUG]),
        )
    ]
    assert client.get(APPLE).status_code == 404


@pytest.mark.parametrize(
    ("reader", "value"),
    [
        (app_links.apple_app_ids, "com.example.app"),
        (app_links.apple_app_ids, "ABCDE12345"),
        (app_links.apple_app_ids, "ABCDE12345.com.example.*"),
        (app_links.android_apps, "com.example.app"),
        (app_links.android_apps, RELEASE),
        (app_links.android_apps, f"app={RELEASE}"),
        (app_links.android_apps, f"com.example.app={RELEASE[:59]}"),  # A SHA-1.
    ],
)
def test_a_malformed_app_stops_the_start_by_name(read, reader, value):
    with pytest.raises(ImproperlyConfigured, match=r"^APPS must list") as refused:
        read(reader, value)
    assert repr(value) in str(refused.value)


@pytest.mark.parametrize("path", ["/join/KQ7M2X", "/join/kq7-m2x/?utm_source=zalo", "/join/<b>"])
def test_a_link_to_join_is_the_page_whatever_its_code(client, path):
    answer = client.get(path)
    assert (answer.status_code, answer.content) == (200, client.get("/").content)
