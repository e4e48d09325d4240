<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate">
    <file>web/index.html</file>
    <file>web/page.css</file>
    <file>web/board.js</file>
    <file>web/dom.js</file>
    <file>web/link.js</file>
    <file>web/main.js</file>
    <file>web/play.js</file>
    <file>web/settings.js</file>
    <file>web/table.js</file>
    <file alias="web/icon.svg">../data/icons/io.github.shipmate.Shipmate.svg</file>
    <file alias="web/palettes/light.css">palettes/light.css</file>
    <file alias="web/palettes/dark.css">palettes/dark.css</file>
    <file alias="web/palettes/contrast-dark.css">palettes/contrast-dark.css</file>
  </gresource>
</gresources>
