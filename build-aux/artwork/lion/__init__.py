"""One big, friendly lion cub, for the smallest boards and the youngest players."""

from kit import stage
from kit.mesh import pose
from lion import cub, glade


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, -9, 2.1), (0, -0.6, 1.42), lens=68, f_stop=0.42)
    at = camera.facing
    glade.sky(camera)
    stage.sun((-0.7, -0.9, 0.85), "#fff6e8", 2.7, 18)
    # Its reflection would cloud the eyes.
    stage.sun((0.35, -1, 0.1), "#fff4e8", 0.85, 30).visible_glossy = False
    stage.sun((0.6, 0.9, 0.7), "#fff0d0", 4, 10)

    cub.lion(pose((0, 0, 0.02), (0, 0, -9)))
    glade.lawn()
    glade.sun(at(0.11, 0.17, 10.5, 0.1))
    glade.cloud(at(0.96, 0.05, 14, 0.12))
    glade.cloud(at(0.285, 0.06, 16, 0.07))
    glade.acacia(at(0.87, 0.56, 15, 0.27))
    glade.acacia(at(0.075, 0.5, 19, 0.1))
    for u, v, size, dark, light in (
        (0.27, 0.72, 0.14, "#187858", "#78c860"),
        (0.7, 0.72, 0.13, "#187858", "#60c078"),
        (0.83, 0.72, 0.1, "#509020", "#d0e050"),
    ):
        glade.thicket(at(u, v, 12.2, size), dark, light)
    glade.butterfly(at(0.805, 0.145, 8.4, 0.115, (0, -22, 0)))
    glade.fronds(at(0.0, 0.86, 9, 0.48), "#0c7848", "#70c860", (96, 80, 62, 44, 26))
    glade.fronds(at(1.03, 0.88, 9.4, 0.42), "#38901c", "#b8e050", (84, 102, 122, 142))
    glade.fronds(at(1.03, 1.06, 8.2, 0.42), "#087060", "#60c8a0", (96, 122, 148))
    glade.ladybird(at(0.925, 0.875, 7.75, 0.125, (0, -40, 0)))
    glade.flower(at(0.115, 0.72, 8.1, 0.135), ("#a00848", "#f84890", "#ffa8c8"), "#ffc820", 7)
    glade.flower(at(0.25, 0.9, 7.9, 0.085), ("#f0f0c0", "#ffffff", "#ffffff"), "#ffb010", 12)
    glade.flower(at(0.045, 0.94, 7.8, 0.085), ("#3020a0", "#7868f0", "#b8b0ff"), "#ffe060", 8)
    glade.flower(at(0.715, 0.95, 7.8, 0.06), ("#c01010", "#ff4020", "#ff7840"), "#ffe060", 6)
