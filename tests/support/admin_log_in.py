import re


def log_in(http, username, password):
    """Fills in the admin's form over real HTTP, as a browser does. Returns the form's answer."""
    page = http.get("/admin/login/")
    [token] = re.findall(r'name="csrfmiddlewaretoken" value="([^"]+)"', page.text)
    form = {"username": username, "password": password, "csrfmiddlewaretoken": token}
    origin = str(http.base_url).rstrip("/")
    answer = http.post("/admin/login/?next=/admin/", data=form, headers={"Origin": origin})
    assert (answer.status_code, answer.headers.get("Location")) == (302, "/admin/"), answer.text
    return answer
