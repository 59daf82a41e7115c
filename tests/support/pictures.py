"""Making test pictures, and sending and fetching them through Django's test client."""

from io import BytesIO

from django.test import Client
from PIL import Image


def encoded(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def plain(colour="red", size=(16, 16)):
    return encoded(Image.new("RGB", size, colour))


def send_picture(seat, file, use="scene"):
    return Client().post(f"/api/pictures?use={use}", file, "application/octet-stream", headers=seat.headers)


def upload(seat, file=None, use="scene"):
    """The id of a picture that must be taken."""
    response = send_picture(seat, file or plain(), use)
    assert response.status_code == 200, response.content
    return response.json()["picture"]


def get_picture(seat, key, **headers):
    return Client().get(f"/api/pictures/{key}", headers=seat.headers | headers)
