<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate">
    <file>palettes/contrast-dark.css</file>
    <file>palettes/contrast-light.css</file>
    <file>palettes/dark.css</file>
    <file>palettes/light.css</file>
    <file>heat.css</file>
    <file>shipmate.css</file>
    <file preprocess="xml-stripblanks">sm-decks-page.ui</file>
    <file preprocess="xml-stripblanks">sm-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-enemy-card.ui</file>
    <file preprocess="xml-stripblanks">sm-hero-board.ui</file>
    <file preprocess="xml-stripblanks">sm-lab-page.ui</file>
    <file preprocess="xml-stripblanks">sm-mission-page.ui</file>
    <file preprocess="xml-stripblanks">sm-pad.ui</file>
    <file preprocess="xml-stripblanks">sm-table-page.ui</file>
    <file preprocess="xml-stripblanks">sm-tile.ui</file>
    <file preprocess="xml-stripblanks">sm-window.ui</file>
  </gresource>
</gresources>
