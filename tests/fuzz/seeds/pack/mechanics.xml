<?xml version="1.0" encoding="UTF-8"?>
<!-- Mechanics written in XML. mechanics.csv holds their exact odds. The last two restate built-in methods. -->
<pack format="1" id="mechanics" name="Mechanics" extends="shipmate">
  <die id="d6" name="D6" faces="1 2 3 4 5 6"/>
  <die id="fudge" name="Fudge die" faces="-1 -1 0 0 +1 +1"/>
  <die id="surge" name="Surge die">
    <face marks="skull"/>
    <face copies="2"/>
    <face value="1" copies="2"/>
    <face value="1" marks="bolt" again="true"/>
  </die>

  <deck id="swings" name="Modifier deck">
    <card value="0" copies="6"/>
    <card value="+1" copies="5"/>
    <card value="-1" copies="5"/>
    <card value="+2"/>
    <card value="-2"/>
    <card name="Miss" marks="miss" reshuffle="true"/>
    <card name="Double" marks="double" reshuffle="true"/>
  </deck>
  <deck id="omens" name="Omen bag" bag="true">
    <card value="+1"/>
    <card value="0" copies="2"/>
    <card value="-1" copies="3"/>
    <card value="-2" copies="2"/>
    <card value="-1" marks="curse" again="true" copies="2"/>
    <card name="Doom" marks="doom"/>
    <card name="Star" value="+1" marks="star"/>
  </deck>
  <deck id="marked" name="Marked deck">
    <card value="0" copies="9"/>
    <card value="1" copies="10"/>
    <card value="1" marks="critical" copies="2"/>
    <card value="2" copies="7"/>
    <card value="2" marks="critical" copies="2"/>
  </deck>

  <variants>
    <custom id="best-die" name="Best die">
      <pool id="dice" die="d6" count="score" hit="6"/>
      <result outcome="critical-success" if="dice.hits >= 2"/>
      <result outcome="success" if="dice.high = 6"/>
      <result outcome="success" if="dice.high >= target" name="Success at a cost"><damage amount="1"/></result>
      <result outcome="failure" text="Your best die, {dice.high}, is short of {target}."/>
    </custom>
    <custom id="two-dice" name="Two dice">
      <pool id="dice" die="d6" count="2"/>
      <result outcome="critical-success" if="dice + score - target >= 10"/>
      <result outcome="success" if="dice + score - target >= 7"/>
      <result outcome="failure"/>
    </custom>
    <custom id="fudge" name="Fudge dice">
      <pool id="dice" die="fudge" count="4"/>
      <result outcome="critical-success" if="dice + score >= target + 3"/>
      <result outcome="success" if="dice + score >= target"/>
      <result outcome="failure"/>
    </custom>
    <custom id="surge" name="Surging dice">
      <pool id="dice" die="surge" count="score"/>
      <result outcome="critical-success" if="dice >= target and dice.bolt >= 2"/>
      <result outcome="success" if="dice >= target"/>
      <result outcome="critical-failure" if="dice.skull > score / 2"/>
      <result outcome="failure"/>
    </custom>
    <custom id="swings" name="Modifier deck">
      <pool id="card" deck="swings" count="1"/>
      <result outcome="critical-failure" if="card.miss"/>
      <result outcome="critical-success" if="card.double"/>
      <result outcome="success" if="score + card >= target"/>
      <result outcome="failure"/>
    </custom>
    <custom id="omens" name="Omen bag">
      <pool id="token" deck="omens" count="1"/>
      <result outcome="critical-failure" if="token.doom"/>
      <result outcome="critical-success" if="token.star and score + token >= target"/>
      <result outcome="success" if="score + token >= target"/>
      <result outcome="failure"/>
    </custom>
    <custom id="own-go-first" name="Go First, restated">
      <pool id="mine" die="player" count="score" highest="2"/>
      <pool id="theirs" die="obstacle" count="target" highest="1" obstacle="true"/>
      <result outcome="critical-success" if="score >= 2 and mine.low > theirs"/>
      <result outcome="success" if="mine.high > theirs or target = 0"/>
      <result outcome="failure"/>
    </custom>
    <custom id="own-ticks" name="Tick cards, restated">
      <pool id="hand" deck="marked" count="score"/>
      <result outcome="critical-success" if="hand >= target and hand.critical"/>
      <result outcome="success" if="hand >= target"/>
      <result outcome="failure"/>
    </custom>
  </variants>
</pack>
