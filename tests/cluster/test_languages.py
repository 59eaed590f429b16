"""A database keeps a world for each language of one scenario."""

from tests.cluster.servers import serve_shared
from tests.support.postgres import sql


def test_another_language_begins_a_world_beside_the_first(database_url):
    for language in ("en", "es"):
        with serve_shared(database_url, "--language", language) as server:
            server.wait_for("start its cast: .*\n")
        assert "Millbrook is open" in server.output
    assert "--language es" in server.output.partition("start its cast")[2]
    worlds = sql(database_url, "SELECT world FROM worlds ORDER BY world")
    assert worlds == [("millbrook",), ("millbrook_es",)]
