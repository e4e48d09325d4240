<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/shipmate/Shipmate/packs">
    <file>shipmate.xml</file>
    <file>lighthouse.xml</file>
    <file>ideas.xml</file>
  </gresource>
</gresources>
