"""Fireworks over a city on the water, in oils."""

import numpy as np

from fireworks import brush, canal, city, sky
from flat.shapes import Numbers
from flat.sheet import Sheet
from flat.texture import PLACES, noise


def _buildings(study: Sheet) -> None:
    city.far_roofs(study, 700)
    city.bell_tower(study, 432 + 700j)
    city.basilica(study, 664 + 700j)
    city.bridge(study, 280 + 704j, 545 + 702j)
    city.palace(study, 212 + 727j, 292 + 704j, 240, "#28587c #48a898 #b8d890")
    city.palace(study, 112 + 757j, 212 + 727j, 315, "#884858 #e89038 #ffc858")
    city.palace(study, -8 + 792j, 112 + 757j, 440, "#58286c #c03850 #f87850")
    city.palace(study, 858 + 700j, 925 + 720j, 205, "#684090 #d868a0 #ffa890")
    city.palace(study, 925 + 720j, 1008 + 744j, 290, "#783048 #d85830 #f8a040")


def draw() -> Numbers:
    """Make a study, and paint over it with ever smaller brushes."""
    study = Sheet()
    night, winds = sky.night()
    study.put(night)
    _buildings(study)
    is_water = PLACES.imag > canal.WATERLINE
    is_sky = (abs(study.pixels() - night).max(axis=2) < 0.01) & ~is_water
    study.put(canal.flooded(study.pixels()))
    water = study.pixels()
    canal.gondola(study, 520 + 928j, 1.16)
    canal.mooring(study, 905 + 1010j, 896 + 800j, "#d02838")
    canal.mooring(study, 958 + 1010j, 966 + 842j, "#2058c0")
    canal.lantern(study, 92 + 850j)

    scene = study.pixels()
    is_water &= abs(scene - water).max(axis=2) < 0.2
    grain = np.where(PLACES.imag > 900, 1, 1j)
    flow = np.where(is_water, np.exp(0.12j * noise(20, stretch=3)), brush.along_edges(scene, grain))
    flow = np.where(is_sky, winds, flow)
    mood = np.where(is_sky, 0.19, 0.14)
    canvas = brush.Canvas(scene)
    canvas.work(flow, 9, 50, 0, mood)
    canvas.work(flow, 6, 34, 0, mood)
    canvas.work(flow, 3.6, 20, 0.15, mood * 0.7)
    canvas.work(flow, 2.1, 12, 0.19, mood * 0.5)
    sky.sparks(canvas, is_sky)
    return canvas.varnished()
