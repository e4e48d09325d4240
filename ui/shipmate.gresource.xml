<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate">
    <file>palettes/contrast-dark.css</file>
    <file>palettes/contrast-light.css</file>
    <file>palettes/dark.css</file>
    <file>palettes/light.css</file>
    <file>large.css</file>
    <file>shipmate.css</file>
    <file preprocess="xml-stripblanks">sm-about-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-actor-card.ui</file>
    <file preprocess="xml-stripblanks">sm-add-hero-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-balance-view.ui</file>
    <file preprocess="xml-stripblanks">sm-balance-details.ui</file>
    <file preprocess="xml-stripblanks">sm-advice-card.ui</file>
    <file preprocess="xml-stripblanks">sm-chart-panel.ui</file>
    <file preprocess="xml-stripblanks">sm-board-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-combat-view.ui</file>
    <file preprocess="xml-stripblanks">sm-odds-view.ui</file>
    <file preprocess="xml-stripblanks">sm-decks-page.ui</file>
    <file preprocess="xml-stripblanks">sm-design-page.ui</file>
    <file preprocess="xml-stripblanks">sm-import-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-preview.ui</file>
    <file preprocess="xml-stripblanks">sm-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-enemy-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-lab-page.ui</file>
    <file preprocess="xml-stripblanks">sm-log-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-missions-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-move-button.ui</file>
    <file preprocess="xml-stripblanks">sm-move-panel.ui</file>
    <file preprocess="xml-stripblanks">sm-new-pack-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-pick-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-picker.ui</file>
    <file preprocess="xml-stripblanks">sm-play-page.ui</file>
    <file preprocess="xml-stripblanks">sm-playtest-view.ui</file>
    <file preprocess="xml-stripblanks">sm-preferences-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-print-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-rating-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-share-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-tile.ui</file>
    <file preprocess="xml-stripblanks">sm-tune-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-variant-card.ui</file>
    <file preprocess="xml-stripblanks">sm-vary-panel.ui</file>
    <file preprocess="xml-stripblanks">sm-window.ui</file>
  </gresource>
</gresources>
