import pytest
from django.test import Client


@pytest.fixture
def owner_client(owner):
    client = Client()
    client.force_login(owner)
    return client
