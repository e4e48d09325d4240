<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="io.github.shipmate.Shipmate" path="/io/github/shipmate/Shipmate/">
    <key name="zoom" type="i">
      <range min="100" max="300"/>
      <default>100</default>
      <summary>The size of everything, in percent</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
        <choice value="high-contrast"/>
      </choices>
      <default>'system'</default>
      <summary>The colours</summary>
    </key>
    <key name="speech" type="b">
      <default>false</default>
      <summary>Whether verdicts are spoken</summary>
    </key>
    <key name="speech-rate" type="i">
      <range min="-100" max="100"/>
      <default>0</default>
      <summary>How fast they are spoken</summary>
    </key>
    <key name="sounds" type="b">
      <default>false</default>
      <summary>Whether each outcome plays a sound</summary>
    </key>
    <key name="hide-odds" type="b">
      <default>false</default>
      <summary>Whether chances are hidden during play</summary>
    </key>
    <key name="last-pack" type="s">
      <default>''</default>
      <summary>The file of the pack that was last opened or saved on the Design page</summary>
    </key>
  </schema>
</schemalist>
