<?xml version="1.0" encoding="UTF-8"?>
<!-- A second game, with six attributes and a d20. Its numbers are starting values for the designer
     to change. The text and its German are model-written. -->
<pack format="1" id="lighthouse" name="The last lighthouse">
  <name xml:lang="de">Der letzte Leuchtturm</name>

  <attribute id="strength" name="Strength">
    <name xml:lang="de">Stärke</name>
  </attribute>
  <attribute id="agility" name="Agility">
    <name xml:lang="de">Gewandtheit</name>
  </attribute>
  <attribute id="endurance" name="Endurance">
    <name xml:lang="de">Ausdauer</name>
  </attribute>
  <attribute id="wit" name="Wit">
    <name xml:lang="de">Witz</name>
  </attribute>
  <attribute id="education" name="Education">
    <name xml:lang="de">Bildung</name>
  </attribute>
  <attribute id="social" name="Social">
    <name xml:lang="de">Umgang</name>
  </attribute>

  <defence id="dodge" name="Dodge" attribute="agility">
    <name xml:lang="de">Ausweichen</name>
  </defence>
  <defence id="toughness" name="Toughness" attribute="endurance">
    <name xml:lang="de">Zähigkeit</name>
  </defence>

  <skill id="unarmed" name="Unarmed" attribute="strength">
    <name xml:lang="de">Waffenlos</name>
  </skill>
  <skill id="blade" name="Blade" attribute="strength" untrained="-1">
    <name xml:lang="de">Klinge</name>
  </skill>
  <skill id="handgun" name="Handgun" attribute="agility" untrained="-1">
    <name xml:lang="de">Pistole</name>
  </skill>
  <skill id="throwing" name="Throwing" attribute="agility">
    <name xml:lang="de">Werfen</name>
  </skill>
  <skill id="athletics" name="Athletics" attribute="agility">
    <name xml:lang="de">Athletik</name>
  </skill>

  <item id="sword" name="Sword" attribute="strength" against="dodge" damage="3" skills="blade">
    <name xml:lang="de">Schwert</name>
  </item>
  <item id="flare-gun" name="Flare gun" attribute="agility" against="dodge" damage="2" skills="handgun throwing">
    <name xml:lang="de">Leuchtpistole</name>
  </item>
  <item id="health-pack" name="Health pack" heals="5" consumable="true">
    <name xml:lang="de">Medipack</name>
  </item>
  <item id="keycard" name="Keycard">
    <name xml:lang="de">Schlüsselkarte</name>
  </item>

  <profession id="marine" name="Marine" attributes="3 2 3 1 1 2" defences="2 3" health="12" items="sword">
    <name xml:lang="de">Soldat</name>
    <trained skill="blade" rank="1"/>
    <trained skill="unarmed" rank="1"/>
    <trained skill="athletics" rank="0"/>
  </profession>
  <profession id="courier" name="Courier" attributes="1 3 2 3 2 2" defences="3 2" health="9"
              items="flare-gun health-pack">
    <name xml:lang="de">Kurier</name>
    <trained skill="handgun" rank="1"/>
    <trained skill="throwing" rank="0"/>
    <trained skill="athletics" rank="1"/>
  </profession>

  <enemy id="wrecker" name="Wrecker" defences="2 2" health="5" attack="2" against="dodge" damage="2">
    <name xml:lang="de">Strandräuber</name>
  </enemy>

  <variants default="d20">
    <d20 id="d20" name="d20" bonus-per-point="2" dc-base="11" dc-per-target="2">
      <name xml:lang="de">W20</name>
    </d20>
  </variants>

  <mission id="beacon" name="Light the beacon">
    <name xml:lang="de">Entzünde das Leuchtfeuer</name>
    <scene id="dock" name="Dock"
           text="The beacon on the asteroid has gone dark, and a convoy is an hour away. A wrecker guards the dock.">
      <name xml:lang="de">Anleger</name>
      <text xml:lang="de">Das Leuchtfeuer auf dem Asteroiden ist erloschen, und ein Konvoi ist eine Stunde entfernt. Ein Strandräuber bewacht das Dock.</text>
      <check text="Talk your way in" attribute="social" target="2"
             failure="brawl" success="office">
        <text xml:lang="de">Sich hineinreden</text>
      </check>
      <option text="Draw your weapons" to="brawl">
        <text xml:lang="de">Die Waffen ziehen</text>
      </option>
    </scene>
    <scene id="brawl" name="Brawl"
           text="He whistles, and a friend comes running.">
      <name xml:lang="de">Handgemenge</name>
      <text xml:lang="de">Er pfeift, und ein Freund kommt gerannt.</text>
      <spawn enemy="wrecker" count="2"/>
      <option text="Search the keeper's office" to="office">
        <text xml:lang="de">Das Büro des Wärters durchsuchen</text>
      </option>
    </scene>
    <scene id="office" name="Office" items="keycard"
           text="The keeper is gone. Under a cold mug of tea lies the keycard to the gantry.">
      <name xml:lang="de">Büro</name>
      <text xml:lang="de">Der Wärter ist fort. Unter einer kalten Teetasse liegt die Schlüsselkarte zum Steg.</text>
      <option text="Unlock the gantry" to="gap" needs="keycard">
        <text xml:lang="de">Den Steg aufschließen</text>
      </option>
    </scene>
    <scene id="gap" name="Gap"
           text="The gantry to the lamp has been cut. Four metres of nothing lie between you and the switch.">
      <name xml:lang="de">Lücke</name>
      <text xml:lang="de">Der Steg zur Lampe ist durchtrennt. Vier Meter Nichts liegen zwischen euch und dem Schalter.</text>
      <check text="Jump across the gap" skill="athletics" target="2" dc="15"
             critical-failure="fall" failure="dangle" success="lit" critical-success="blaze">
        <text xml:lang="de">Über die Lücke springen</text>
      </check>
    </scene>
    <scene id="fall" name="Fall" ending="lost" health="-5"
           text="Your foot slips at the edge. You wake two decks down, to the sound of hulls on rock.">
      <name xml:lang="de">Sturz</name>
      <text xml:lang="de">Dein Fuß rutscht an der Kante ab. Du erwachst zwei Decks tiefer und hörst Rümpfe auf Fels.</text>
    </scene>
    <scene id="dangle" name="Dangling" ending="lost"
           text="You catch a cable and hang there while the convoy, finding no light, turns back with its medicine.">
      <name xml:lang="de">Am Kabel</name>
      <text xml:lang="de">Du fängst ein Kabel und hängst daran, während der Konvoi ohne Licht mit seiner Medizin umkehrt.</text>
    </scene>
    <scene id="lit" name="Lit" ending="won" health="-1"
           text="You land on your ribs and slap the switch. The convoy swings clear with little to spare.">
      <name xml:lang="de">Erleuchtet</name>
      <text xml:lang="de">Du landest auf den Rippen und schlägst auf den Schalter. Der Konvoi dreht knapp ab.</text>
    </scene>
    <scene id="blaze" name="Blaze" ending="won"
           text="You land running. The lamp blazes, and in its beam the wreckers' ship has nowhere to hide.">
      <name xml:lang="de">Volles Licht</name>
      <text xml:lang="de">Du landest im Lauf. Die Lampe flammt auf, und in ihrem Strahl kann sich das Schiff der Räuber nicht verstecken.</text>
    </scene>
  </mission>
</pack>
