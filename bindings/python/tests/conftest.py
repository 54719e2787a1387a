import pytest

import carom


class Scene:
    """A world with an elastic, frictionless material, and short ways to add bodies of it."""

    def __init__(self, **settings):
        self.world = carom.World(**settings)
        self.material = self.world.add_material(restitution=1, friction=0)

    def add(self, geometry, material=None, **options):
        return self.world.add_body(self.world.add_shape(geometry), material or self.material, **options)

    def ball(self, radius=0.5, material=None, **options):
        return self.add(carom.Sphere(radius), material, **options)

    def floor(self, material=None, **options):
        return self.add(carom.Plane((0, 1, 0), 0), material, kind="static", **options)


@pytest.fixture
def space():
    """No gravity."""
    return Scene(gravity=(0, 0, 0))


@pytest.fixture
def earth():
    return Scene()


@pytest.fixture
def flat():
    """Planar, with no gravity."""
    return Scene(gravity=(0, 0), planar=True)
