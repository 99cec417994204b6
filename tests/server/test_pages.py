import mimetypes


def test_without_a_client_the_page_says_how_to_get_one(new_host, tmp_path):
    answer = new_host(client=tmp_path / "missing").http.get("/")
    assert answer.status_code == 503
    assert "Node" in answer.text


def test_the_client_is_served_and_nothing_beside_it(new_host, tmp_path):
    client = tmp_path / "client"
    (client / "assets").mkdir(parents=True)
    (client / "index.html").write_text("<p>Duellum")
    (client / "assets" / "main-1a.js").write_text("1")
    get = new_host(client=client).http.get
    for page in ("/", "/table/a", "/join/a", "/watch/a", "/profile"):
        assert (get(page).text, get(page).headers["cache-control"]) == ("<p>Duellum", "no-cache")
    assert "immutable" in get("/assets/main-1a.js").headers["cache-control"]
    for path in ("/assets/gone.js", "/%2e%2e/games.db", "/assets/..%2f..%2fgames.db", "/%00"):
        assert get(path).status_code == 404


def test_a_script_is_sent_as_one_whatever_the_system_says(new_host, tmp_path):
    mimetypes.add_type("text/plain", ".js")
    for name in ("index.html", "main.js"):
        (tmp_path / name).write_text("")
    answer = new_host(client=tmp_path).http.get("/main.js")
    assert answer.headers["content-type"].startswith("text/javascript")
