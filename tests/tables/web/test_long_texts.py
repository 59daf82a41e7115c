def test_long_texts_are_read_only_so_often_and_short_ones_still_are(client, db):
    def read(text):
        return client.post("/api/sheets/read", text, content_type="text/plain")

    sheet = "Bex, L3\n- Driver, 3\n"
    statuses = [read(sheet + " " * 40_000).status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]
    assert read(sheet).json()["characters"][0]["name"] == "Bex"
