<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/quinze_game/Quinze">
    <file>style.css</file>
    <file alias="icons/scalable/apps/io.github.quinze_game.Quinze.svg">icons/hicolor/scalable/apps/io.github.quinze_game.Quinze.svg</file>
    <file alias="icons/scalable/apps/io.github.quinze_game.Quinze-symbolic.svg">icons/hicolor/symbolic/apps/io.github.quinze_game.Quinze-symbolic.svg</file>
    <file>icons/scalable/actions/quinze-hint-symbolic.svg</file>
    <file>icons/scalable/actions/quinze-trophy-symbolic.svg</file>
    <file>puzzles/lego/lego.jpg</file>
    <file>puzzles/lego/pack.toml</file>
    <file>puzzles/lego/thumbnail.jpg</file>
    <file>puzzles/numbers/pack.toml</file>
    <file>puzzles/pets/pack.toml</file>
    <file>puzzles/pets/thumbnail.jpg</file>
    <file>puzzles/pets/pets.jpg</file>
    <file>puzzles/scenery/pack.toml</file>
    <file>puzzles/scenery/thumbnail.jpg</file>
    <file>puzzles/scenery/scenery.jpg</file>
    <file>puzzles/snake/pack.toml</file>
    <file>puzzles/spiral/pack.toml</file>
  </gresource>
</gresources>
