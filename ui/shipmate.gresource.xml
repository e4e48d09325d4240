<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate">
    <file>palettes/contrast-dark.css</file>
    <file>palettes/contrast-light.css</file>
    <file>palettes/dark.css</file>
    <file>palettes/light.css</file>
    <file>heat.css</file>
    <file>large.css</file>
    <file>shipmate.css</file>
    <file preprocess="xml-stripblanks">sm-about-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-actor-card.ui</file>
    <file preprocess="xml-stripblanks">sm-add-hero-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-balance-view.ui</file>
    <file preprocess="xml-stripblanks">sm-board-dialog.ui</file>
    <file preprocess="xml-stripblanks">sm-combat-view.ui</file>
    <file preprocess="xml-stripblanks">sm-compare-view.ui</file>
    <file preprocess="xml-stripblanks">sm-decks-page.ui</file>
    <file preprocess="xml-stripblanks">sm-design-page.ui</file>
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
    <file preprocess="xml-stripblanks">sm-win-bar.ui</file>
    <file preprocess="xml-stripblanks">sm-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/shipmate/Shipmate/icons/scalable/actions">
    <file alias="sm-again-symbolic.svg">icons/sm-again-symbolic.svg</file>
    <file alias="sm-bag-symbolic.svg">icons/sm-bag-symbolic.svg</file>
    <file alias="sm-blade-symbolic.svg">icons/sm-blade-symbolic.svg</file>
    <file alias="sm-bolt-symbolic.svg">icons/sm-bolt-symbolic.svg</file>
    <file alias="sm-bomb-symbolic.svg">icons/sm-bomb-symbolic.svg</file>
    <file alias="sm-book-symbolic.svg">icons/sm-book-symbolic.svg</file>
    <file alias="sm-bug-symbolic.svg">icons/sm-bug-symbolic.svg</file>
    <file alias="sm-cards-symbolic.svg">icons/sm-cards-symbolic.svg</file>
    <file alias="sm-claw-symbolic.svg">icons/sm-claw-symbolic.svg</file>
    <file alias="sm-close-symbolic.svg">icons/sm-close-symbolic.svg</file>
    <file alias="sm-cloud-symbolic.svg">icons/sm-cloud-symbolic.svg</file>
    <file alias="sm-cog-symbolic.svg">icons/sm-cog-symbolic.svg</file>
    <file alias="sm-cross-symbolic.svg">icons/sm-cross-symbolic.svg</file>
    <file alias="sm-die-symbolic.svg">icons/sm-die-symbolic.svg</file>
    <file alias="sm-drop-symbolic.svg">icons/sm-drop-symbolic.svg</file>
    <file alias="sm-erase-symbolic.svg">icons/sm-erase-symbolic.svg</file>
    <file alias="sm-eye-symbolic.svg">icons/sm-eye-symbolic.svg</file>
    <file alias="sm-flag-symbolic.svg">icons/sm-flag-symbolic.svg</file>
    <file alias="sm-flame-symbolic.svg">icons/sm-flame-symbolic.svg</file>
    <file alias="sm-flask-symbolic.svg">icons/sm-flask-symbolic.svg</file>
    <file alias="sm-hourglass-symbolic.svg">icons/sm-hourglass-symbolic.svg</file>
    <file alias="sm-key-symbolic.svg">icons/sm-key-symbolic.svg</file>
    <file alias="sm-left-symbolic.svg">icons/sm-left-symbolic.svg</file>
    <file alias="sm-lock-symbolic.svg">icons/sm-lock-symbolic.svg</file>
    <file alias="sm-mask-symbolic.svg">icons/sm-mask-symbolic.svg</file>
    <file alias="sm-menu-symbolic.svg">icons/sm-menu-symbolic.svg</file>
    <file alias="sm-minus-symbolic.svg">icons/sm-minus-symbolic.svg</file>
    <file alias="sm-moon-symbolic.svg">icons/sm-moon-symbolic.svg</file>
    <file alias="sm-note-symbolic.svg">icons/sm-note-symbolic.svg</file>
    <file alias="sm-pencil-symbolic.svg">icons/sm-pencil-symbolic.svg</file>
    <file alias="sm-phone-symbolic.svg">icons/sm-phone-symbolic.svg</file>
    <file alias="sm-play-symbolic.svg">icons/sm-play-symbolic.svg</file>
    <file alias="sm-plus-symbolic.svg">icons/sm-plus-symbolic.svg</file>
    <file alias="sm-redo-symbolic.svg">icons/sm-redo-symbolic.svg</file>
    <file alias="sm-right-symbolic.svg">icons/sm-right-symbolic.svg</file>
    <file alias="sm-robot-symbolic.svg">icons/sm-robot-symbolic.svg</file>
    <file alias="sm-scales-symbolic.svg">icons/sm-scales-symbolic.svg</file>
    <file alias="sm-shield-symbolic.svg">icons/sm-shield-symbolic.svg</file>
    <file alias="sm-signal-symbolic.svg">icons/sm-signal-symbolic.svg</file>
    <file alias="sm-skull-symbolic.svg">icons/sm-skull-symbolic.svg</file>
    <file alias="sm-star-symbolic.svg">icons/sm-star-symbolic.svg</file>
    <file alias="sm-target-symbolic.svg">icons/sm-target-symbolic.svg</file>
    <file alias="sm-undo-symbolic.svg">icons/sm-undo-symbolic.svg</file>
    <file alias="sm-wind-symbolic.svg">icons/sm-wind-symbolic.svg</file>
    <file alias="sm-wrench-symbolic.svg">icons/sm-wrench-symbolic.svg</file>
  </gresource>
</gresources>
