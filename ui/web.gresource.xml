<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate">
    <file>web/cards.js</file>
    <file>web/controls.js</file>
    <file>web/dom.js</file>
    <file>web/fit.js</file>
    <file>web/frame.js</file>
    <file>web/host.js</file>
    <file>web/index.html</file>
    <file>web/link.js</file>
    <file>web/lists.js</file>
    <file>web/main.js</file>
    <file>web/news.js</file>
    <file>web/not-found.html</file>
    <file>web/page.css</file>
    <file>web/plan.css</file>
    <file>web/plan.js</file>
    <file>web/play.css</file>
    <file>web/play.js</file>
    <file>web/seat.js</file>
    <file>web/settings.js</file>
    <file>web/state.js</file>
    <file>web/steady.js</file>
    <file>web/storage.js</file>
    <file>web/television.css</file>
    <file>web/television.js</file>
    <file>web/verdict.js</file>
    <file>web/views.js</file>
    <file>web/voice.js</file>
    <file alias="web/icon.svg">../data/icons/io.github.shipmate.Shipmate.svg</file>
    <file alias="web/palettes/light.css">palettes/light.css</file>
    <file alias="web/palettes/dark.css">palettes/dark.css</file>
    <file alias="web/palettes/contrast-light.css">palettes/contrast-light.css</file>
    <file alias="web/palettes/contrast-dark.css">palettes/contrast-dark.css</file>
  </gresource>
</gresources>
