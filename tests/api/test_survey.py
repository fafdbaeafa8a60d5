import io

from PIL import Image

from tests.support import corridor
from tests.support.api import history, install, new_key, post, refusal
from tests.support.corridor import scan


def rps(client):
    return {rp["name"]: rp for rp in client.get("/rps").json()["rps"]}


def surveyed(client, **query):
    return client.get("/survey", params=query).json()["scans"]


def needs_retraining(client):
    return client.get("/models").json()["models"][0]["needs_retraining"]


def test_survey_scans_make_their_rps_once(client):
    batch = (
        scan(0, id="a", rp="hall", direction="north", time="2026-05-01T12:00:00Z"),
        scan(1, id="b", x=2, y=0, floor="east-f3", session="walk"),
    )
    post(client, *batch)
    post(client, *batch)
    hall, walked = rps(client).values()
    assert (hall["x"], hall["scans"], hall["directions"]) == (None, 1, {"north": 1})
    assert (walked["x"], walked["walked"]) == (2, True)
    assert [row["session"] for row in surveyed(client)] == ["pixel-2026-05-01", "walk"]
    [floor] = client.get("/floors").json()["floors"]
    assert (floor["building"], floor["level"]) == ("east", 3)


def test_an_unusable_survey_scan_is_rejected_alone(client):
    here = {"rp": "a", "x": 0, "y": 0}
    fixes = post(client, scan(0, **here), scan(0, **here | {"x": 9}), {"rp": "b", "readings": []})
    assert [fix["status"] for fix in fixes] == ["unknown", "rejected", "rejected"]
    assert {name: rp["scans"] for name, rp in rps(client).items()} == {"a": 1}


def test_a_walked_point_gives_up_its_number_to_a_room(client):
    post(client, scan(0, x=3, y=4))
    post(client, scan(1, rp="1"))
    assert {name: (rp["x"], rp["scans"]) for name, rp in rps(client).items()} == {
        "2": (3, 1),
        "1": (None, 1),
    }


def test_a_planned_rp_keeps_its_number(client):
    client.post("/rps", json={"rps": [{"x": 5, "y": 5}]})
    for _ in range(3):
        post(client, scan(0, rp="1"))
    assert {name: (rp["x"], rp["scans"]) for name, rp in rps(client).items()} == {"1": (5, 3)}


def test_a_position_with_no_floor_is_on_the_sites_only_one(client):
    client.post("/floors", json={"name": "ground"})
    assert (
        client.post("/rps", json={"rps": [{"x": 1, "y": 2}]}).json()["rps"][0]["floor"] == "ground"
    )


def test_a_phone_may_not_survey(client, db):
    body = {"device": "pixel", "scans": [scan(0, rp="hall")]}
    assert client.post("/scans", json=body, headers=new_key(db, "phone")).status_code == 403
    assert surveyed(client) == []


def test_a_surveyor_undoes_only_its_own_captures_and_for_good(client, db):
    mine, theirs = new_key(db, "surveyor"), new_key(db, "surveyor")
    capture = scan(0, id="a", rp="mistyped")
    post(client, capture, headers=mine)
    undo = {"device": "pixel", "ids": ["a"]}
    assert client.post("/survey/undo", json=undo, headers=theirs).json() == {"removed": 0}
    post(client, scan(0, id="a", rp="hall"), device="galaxy", headers=theirs)
    assert refusal(client.post("/survey/undo", json=undo, headers=theirs)) == (403, "device")
    assert client.post("/survey/undo", json=undo, headers=mine).json() == {"removed": 1}
    post(client, capture, headers=mine)  # A retry that was still on its way.
    assert [row["device"] for row in surveyed(client)] == ["galaxy"]
    assert list(rps(client)) == ["hall"]


def test_scans_are_paged_relabelled_and_deleted(client, model_id):
    post(client, *(scan(0, rp="rp0", session=session) for session in "aab"))
    first = client.get("/survey?limit=2").json()
    assert len(first["scans"]) + len(surveyed(client, cursor=first["next"])) == 3
    assert not needs_retraining(client)

    moved = {"session": "a", "to_rp_id": rps(client)["rp1"]["id"]}
    assert client.post("/survey/relabel", json=moved).json() == {"relabelled": 2}
    assert [row["rp"] for row in surveyed(client)] == ["rp1", "rp1", "rp0"]
    assert needs_retraining(client)

    assert client.post("/survey/delete", json={}).status_code == 422
    assert client.post("/survey/delete", json={"ids": []}).json() == {"removed": 0}
    assert client.post("/survey/delete", json={"session": "b"}).json() == {"removed": 1}


def test_a_new_name_shows_at_once(client, model_id):
    post(client, scan(2))
    path = f"/rps/{rps(client)['rp2']['id']}"
    assert refusal(client.patch(path, json={"name": "rp1"})) == (409, "name")
    client.patch(path, json={"name": "kitchen"})
    post(client, scan(2))
    assert [fix["rp"] for fix in history(client)] == ["kitchen", "kitchen"]
    assert not needs_retraining(client)


def test_a_move_calls_for_retraining(client, model_id):
    assert client.patch(f"/rps/{rps(client)['rp2']['id']}", json={"y": 5}).json()["y"] == 5
    assert needs_retraining(client)


def test_a_room_has_no_coordinates_and_once_deleted_is_never_answered(client, db):
    install(db, corridor.model(rooms=True))
    [fix] = post(client, scan(2, rp="room2"))
    assert [fix[name] for name in ("status", "rp", "x", "radius")] == ["ok", "room2", None, None]
    client.delete(f"/rps/{rps(client)['room2']['id']}")
    assert post(client, scan(2))[0]["status"] == "unknown"
    assert history(client)[0] == fix
    assert surveyed(client) == []
    assert needs_retraining(client)


def test_rps_are_added_all_or_none(client):
    clash = [{"name": "a", "x": 0, "y": 0}, {"name": "a", "x": 1, "y": 0}]
    assert refusal(client.post("/rps", json={"rps": clash})) == (422, "rp")
    assert rps(client) == {}
    added = client.post("/rps", json={"rps": [clash[0], {"x": 5, "y": 5}]}).json()["rps"]
    assert [rp["name"] for rp in added] == ["a", "1"]


def test_a_plan_keeps_its_scale_and_nothing_but_its_picture(client):
    file = io.BytesIO()
    Image.new("RGB", (200, 100), "white").save(file, "png")
    path = f"/floors/{client.post('/floors', json={'name': '1'}).json()['id']}/plan"
    scale = {"width_m": 50, "origin_x": -3}
    plan = client.put(path, params=scale, content=file.getvalue() + b"<script>").json()["plan"]
    assert (plan["metres_per_pixel"], plan["origin_x"], plan["height_px"]) == (0.25, -3, 100)
    assert client.put(path, params=scale, content=b"<svg/>").status_code == 422
    image = client.get(path).content
    assert Image.open(io.BytesIO(image)).size == (200, 100)
    assert b"<script>" not in image


def test_deleting_a_site_erases_all_of_it(client, db):
    install(db, corridor.model(), "annexe")
    post(client, scan(0, rp="rp0"), params={"site": "annexe"})
    assert client.delete("/sites?site=annexe").status_code == 204
    with db.read() as tx:
        for table in ("scans", "survey_scans", "rps", "models", "devices"):
            assert tx.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0
    body = {"device": "pixel", "scans": [scan(0)]}
    assert refusal(client.post("/scans?site=annexe", json=body)) == (404, "site")


def test_a_walk_is_numbered_past_rps_that_are_far_from_it(client):
    client.post("/rps", json={"rps": [{"x": x, "y": 0} for x in (0, 50, 100)]})
    post(client, scan(0, x=200, y=0))
    post(client, scan(0, x=50.0004, y=0))
    found = [(rp["name"], rp["x"], rp["scans"]) for rp in client.get("/rps").json()["rps"]]
    assert found == [("1", 0, 0), ("2", 50, 1), ("3", 100, 0), ("4", 200, 1)]
