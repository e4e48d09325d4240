<pack format="1" id="mod" name="Mod" extends="lighthouse" bare-damage="2">
  <name xml:lang="de">Abwandlung</name>
  <die id="refill" faces="0, +1, 3"/>
  <variants><tokens id="tokens" start="3" critical-tokens="1" refill-die="refill"/></variants>
</pack>
