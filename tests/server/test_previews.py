from html.parser import HTMLParser


def test_a_pasted_invitation_names_the_table_and_its_games(server):
    title = 'Friday "<b>" & co'
    table, _ = server.open_table(settings={"title": title}, other_games=[{"game": "grab-bag"}])
    tags, parser = {}, HTMLParser()
    parser.handle_starttag = lambda _, pairs: tags.update(
        {dict(pairs).get("property"): dict(pairs).get("content")}
    )
    parser.feed(server.http.get(f"/t/{table}").text)
    assert tags["og:title"] == title
    assert "Brag and Grab Bag" in tags["og:description"]
    assert tags["og:url"] == f"{server.url}/t/{table}"
    assert server.http.get(tags["og:image"]).headers["content-type"] == "image/png"
