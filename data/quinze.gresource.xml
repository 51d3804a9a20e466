<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quinze_game/Quinze">
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.quinze_game.Quinze.svg">icons/hicolor/scalable/apps/io.github.quinze_game.Quinze.svg</file>
    <file alias="icons/scalable/apps/io.github.quinze_game.Quinze-symbolic.svg">icons/hicolor/symbolic/apps/io.github.quinze_game.Quinze-symbolic.svg</file>
    <file>icons/scalable/actions/quinze-hint-symbolic.svg</file>
    <file>icons/16x16/actions/quinze-hint-symbolic.symbolic.png</file>
    <file>icons/48x48/apps/io.github.quinze_game.Quinze.png</file>
    <file>icons/scalable/actions/quinze-trophy-symbolic.svg</file>
    <file>puzzles/breakfast/breakfast.jpg</file>
    <file>puzzles/breakfast/pack.toml</file>
    <file>puzzles/breakfast/thumbnail.jpg</file>
    <file>puzzles/lego/lego.jpg</file>
    <file>puzzles/lego/pack.toml</file>
    <file>puzzles/lego/thumbnail.jpg</file>
    <file>puzzles/lion/lion.jpg</file>
    <file>puzzles/lion/pack.toml</file>
    <file>puzzles/lion/thumbnail.jpg</file>
    <file>puzzles/numbers/pack.toml</file>
    <file>puzzles/pets/pack.toml</file>
    <file>puzzles/pets/pets.jpg</file>
    <file>puzzles/pets/thumbnail.jpg</file>
    <file>puzzles/reef/pack.toml</file>
    <file>puzzles/reef/reef.jpg</file>
    <file>puzzles/reef/thumbnail.jpg</file>
    <file>puzzles/rocket/pack.toml</file>
    <file>puzzles/rocket/rocket.jpg</file>
    <file>puzzles/rocket/thumbnail.jpg</file>
    <file>puzzles/scenery/pack.toml</file>
    <file>puzzles/scenery/scenery.jpg</file>
    <file>puzzles/scenery/thumbnail.jpg</file>
    <file>puzzles/snake/pack.toml</file>
    <file>puzzles/spiral/pack.toml</file>
    <file>puzzles/train/pack.toml</file>
    <file>puzzles/train/thumbnail.jpg</file>
    <file>puzzles/train/train.jpg</file>
  </gresource>
</gresources>
