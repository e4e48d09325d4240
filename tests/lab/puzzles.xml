<?xml version="1.0" encoding="UTF-8"?>
<!-- Small missions whose best win rate test-player.c works out. Under "flat", a DC of 21 - N
     succeeds N times in 20, whoever rolls. -->
<pack format="1" id="puzzles" name="Puzzles" extends="../reference/pack.xml">
  <die id="d6" faces="1 2 3 4 5 6"/>
  <item id="key"/>
  <item id="salve" heals="4" consumable="true"/>
  <item id="knife" attribute="physique" against="fortitude" damage="1"/>
  <ability id="luck" uses="1"><reroll/></ability>
  <counter id="map" max="1"/>
  <profession id="gambler" attributes="2 2 2" defences="2 2 2" health="8" abilities="luck"/>
  <profession id="novice" attributes="1 1 1" defences="1 1 1" health="5" items="knife salve"/>
  <enemy id="mirror" defences="0 4 4" health="1" attack="0" against="will" damage="0"/>
  <item id="bow" attribute="physique" against="fortitude" damage="1" range="sight"/>
  <enemy id="ogre" defences="1 1 1" health="3" attack="1" against="will" damage="9"/>
  <enemy id="sapper" defences="99 99 99" health="9" attack="1" against="will" damage="1">
    <tactic id="dash" toward="goal" attack="0"/>
  </enemy>
  <enemy id="cannon" defences="99 99 99" health="9" attack="1" against="will" damage="9" speed="0">
    <tactic id="load" if="round / 2 * 2 != round" attack="0"/>
    <tactic id="fire" if="round / 2 * 2 = round" range="sight"/>
  </enemy>
  <enemy id="brute" defences="1 1 1" health="3" attack="1" against="fortitude" damage="2"/>
  <deck id="professions">
    <profession-card>
      <row profession="scout" values="1 1 1"/>
      <row profession="engineer" values="1 1 1"/>
      <row profession="gambler" values="1 1 1"/>
      <row profession="novice" values="1 1 1"/>
    </profession-card>
  </deck>
  <deck id="strains">
    <choice-card results="success" copies="5" drawback="Ouch" health="-1"/>
    <choice-card results="success"/>
  </deck>

  <variants>
    <choice-cards id="strains" deck="strains"/>
    <d20 id="flat" bonus-per-point="0" dc-base="11" dc-per-target="2"/>
  </variants>

  <mission id="route">
    <scene id="fork" text="A place.">
      <check text="Short" attribute="physique" target="1" dc="11" success="won" failure="lost"/>
      <check text="Long" attribute="physique" target="1" dc="5" success="ledge" failure="lost"/>
    </scene>
    <scene id="ledge" text="A place.">
      <check text="On" attribute="physique" target="1" dc="5" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="key">
    <scene id="door" text="A place.">
      <option text="Unlock" to="won" needs="key"/>
      <check text="Force" attribute="physique" target="1" dc="15" success="won" failure="lost"/>
      <option text="Hall" to="hall"/>
    </scene>
    <scene id="hall" text="A place.">
      <option text="Door" to="door"/>
      <option text="Closet" to="closet"/>
      <option text="Stairs" to="stairs"/>
    </scene>
    <scene id="closet" text="A place.">
      <option text="Back" to="hall"/>
      <option text="Pit" to="lost"/>
    </scene>
    <scene id="stairs" text="A place.">
      <option text="Back" to="hall"/>
      <check text="Climb" attribute="physique" target="1" dc="3" success="attic" failure="lost"/>
    </scene>
    <scene id="attic" text="A place.">
      <option text="Back" to="hall"/>
      <option text="Search" once="true"><give item="key"/></option>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="charge">
    <counter id="power"/>
    <scene id="door" text="A place.">
      <option text="Open" to="won" if="power >= 5"/>
      <check text="Force" attribute="physique" target="1" dc="13" success="won" failure="lost"/>
      <option text="Cellar" to="cellar"/>
    </scene>
    <scene id="cellar" text="A place.">
      <option text="Back" to="door"/>
      <option text="Crank"><count counter="power" by="1"/></option>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="race" actions="1">
    <counter id="clock" start="3"/>
    <on event="round"><count counter="clock" by="-1"/></on>
    <when if="clock = 0"><go to="lost"/></when>
    <counter id="work"/>
    <when if="work >= 2"><go to="won"/></when>
    <scene id="bench" text="A place.">
      <check text="Rush" attribute="physique" target="1" dc="14"><on event="success"><count counter="work" by="2"/></on></check>
      <check text="Plod" attribute="physique" target="1" dc="9"><on event="success"><count counter="work" by="1"/></on></check>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="wait" actions="2">
    <scene id="lift" text="A place.">
      <option text="Ride" to="won" if="round > 4"/>
      <check text="Climb" attribute="physique" target="1" dc="9" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="siege" actions="2">
    <when if="round > 12"><go to="won"/></when>
    <scene id="wall" text="A place.">
      <check text="Sally" attribute="physique" target="1" dc="7" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="hero" actions="1">
    <scene id="slit" text="A place.">
      <check text="Peer" attribute="vision" target="1" dc="19" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="weapon" actions="1">
    <counter id="clock" start="1"/>
    <on event="round"><count counter="clock" by="-1"/></on>
    <when if="clock = 0"><go to="lost"/></when>
    <scene id="duel" text="A place.">
      <give item="wrench"/>
      <spawn enemy="mirror"/>
      <when if="enemies = 0"><go to="won"/></when>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="reroll">
    <scene id="first" text="A place.">
      <check text="Show off" attribute="physique" target="1" dc="11" success="last" failure="last"/>
    </scene>
    <scene id="last" text="A place.">
      <check text="Leap" attribute="physique" target="1" dc="11" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="tokens" actions="2">
    <counter id="clock" start="1"/>
    <on event="round"><count counter="clock" by="-1"/></on>
    <when if="clock = 0"><go to="lost"/></when>
    <scene id="toll" text="A place.">
      <check text="Bribe" attribute="physique" target="8" success="gate" failure="gate"/>
    </scene>
    <scene id="gate" text="A place.">
      <check text="Pay" attribute="physique" target="10" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="rest" actions="1">
    <counter id="clock" start="3"/>
    <on event="round"><count counter="clock" by="-1"/></on>
    <when if="clock = 0"><go to="lost"/></when>
    <scene id="toll" text="A place.">
      <check text="Bribe" attribute="physique" target="8" success="gate" failure="lost"/>
    </scene>
    <scene id="gate" text="A place.">
      <check text="Pay" attribute="physique" target="9" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="points" actions="2">
    <counter id="clock" start="1"/>
    <on event="round"><count counter="clock" by="-1"/></on>
    <when if="clock = 0"><go to="lost"/></when>
    <scene id="first" text="A place.">
      <check text="Lift" attribute="physique" target="3" success="last" failure="last"/>
    </scene>
    <scene id="last" text="A place.">
      <check text="Heave" attribute="physique" target="6" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="heal" actions="1">
    <scene id="thorns" text="A place.">
      <damage amount="4"/>
      <option text="On" to="fire"/>
    </scene>
    <scene id="fire" text="A place.">
      <damage amount="4"/>
      <option text="Out" to="won"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
  </mission>

  <mission id="brawl" actions="1">
    <scene id="ring" text="A place.">
      <spawn enemy="brute"/>
      <when if="enemies = 0"><go to="won"/></when>
    </scene>
    <scene id="won" text="Won." ending="won"/>
  </mission>

  <mission id="gamble">
    <scene id="table" text="A place.">
      <option text="Five" to="lost"><go to="won" if="roll(d6) > 4"/></option>
      <option text="Four" to="lost"><go to="won" if="roll(d6) > 3"/></option>
      <check text="Cheat" attribute="physique" target="1" dc="13" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="secret">
    <counter id="side" hidden="true"/>
    <scene id="doors" text="A place.">
      <count counter="side" by="roll(d6)"/>
      <option text="Left" to="lost"><go to="won" if="side > 3"/></option>
      <option text="Right" to="lost"><go to="won" if="4 > side"/></option>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="unexplored" actions="1">
    <counter id="side" hidden="true"/>
    <map id="fork">
      <section id="start"/>
      <section id="left" hidden="true"><on event="reveal"><go to="won" if="side > 3"/><go to="lost"/></on></section>
      <section id="right" hidden="true"><on event="reveal"><go to="won" if="4 > side"/><go to="lost"/></on></section>
      <link from="start" to="left"/>
      <link from="start" to="right"/>
    </map>
    <scene id="doors" map="fork" text="A place."><count counter="side" by="roll(d6)"/></scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="corridor" actions="1">
    <when if="round > 2"><go to="lost"/></when>
    <map id="bend">
      <section id="start"/>
      <section id="blind"/>
      <section id="middle"/>
      <section id="end"/>
      <link from="start" to="blind"/>
      <link from="start" to="middle"/>
      <link from="middle" to="end"/>
    </map>
    <scene id="walk" map="bend" text="A place."><option text="Leave" at="end" to="won"/></scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="fetch" actions="1">
    <when if="round > 6"><go to="lost"/></when>
    <map id="cellars">
      <section id="gate"/>
      <section id="yard"/>
      <section id="shed" hidden="true"><on event="reveal"><give item="key"/></on></section>
      <section id="well" hidden="true"/>
      <section id="safe"/>
      <link from="gate" to="yard"/>
      <link from="yard" to="shed"/>
      <link from="yard" to="well"/>
      <link id="door" from="gate" to="safe" closed="true"/>
    </map>
    <scene id="search" map="cellars" text="A place.">
      <option text="Unlock" at="gate" needs="key" once="true"><open link="door"/></option>
      <option text="Take it" at="safe" to="won"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="distance" actions="1">
    <map id="ring">
      <section id="a" sight="all"/>
      <section id="b" sight="all"/>
      <section id="c" sight="all"/>
      <section id="d" sight="all"/>
      <section id="e" sight="all"/>
      <link from="a" to="b"/>
      <link from="b" to="c"/>
      <link from="c" to="d"/>
      <link from="d" to="e"/>
      <link from="e" to="a"/>
    </map>
    <scene id="hunt" map="ring" text="A place.">
      <give item="bow"/>
      <spawn enemy="ogre" at="c"/>
      <when if="enemies = 0"><go to="won"/></when>
    </scene>
    <scene id="won" text="Won." ending="won"/>
  </mission>

  <mission id="block" actions="1">
    <when if="enemies_at(core) > 0"><go to="lost"/></when>
    <when if="round > 6"><go to="won"/></when>
    <map id="tee">
      <section id="bunk"/>
      <section id="door" spaces="1"/>
      <section id="core" goal="true"/>
      <section id="dock"/>
      <link from="bunk" to="door"/>
      <link from="door" to="core"/>
      <link from="dock" to="door"/>
    </map>
    <scene id="hold" map="tee" text="A place."><spawn enemy="sapper" at="dock"/></scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="cover" actions="1">
    <counter id="turns"/>
    <when if="turns = 4"><go to="won"/></when>
    <map id="range">
      <section id="crank" sight="lane"/>
      <section id="niche"/>
      <section id="tower" sight="lane"/>
      <link from="crank" to="niche"/>
    </map>
    <scene id="work" map="range" text="A place.">
      <spawn enemy="cannon" at="tower"/>
      <check text="Turn" at="crank" attribute="physique" target="1" dc="2"><on event="success"><count counter="turns" by="1"/></on></check>
    </scene>
    <scene id="won" text="Won." ending="won"/>
  </mission>

  <mission id="omen">
    <deck id="omens">
      <story-card name="Good"><go to="won"/></story-card>
      <story-card name="Bad"><go to="lost"/></story-card>
    </deck>
    <scene id="shrine" text="A place.">
      <option text="Draw"><draw deck="omens"/></option>
      <option text="Toss" to="lost"><go to="won" if="roll(d6) > 3"/></option>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="drawback">
    <scene id="ledge" text="A place.">
      <damage amount="7"/>
      <when if="standing = 0"><go to="lost"/></when>
      <check text="Leap" attribute="physique" target="1" success="beyond" failure="lost"/>
      <option text="Toss" to="lost"><go to="won" if="roll(d6) > 2"/></option>
    </scene>
    <scene id="beyond" text="A place."><option text="On" to="won" if="standing > 0"/><option text="Off" to="lost"/></scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="cards">
    <scene id="deck" text="A place.">
      <check text="Draw" attribute="physique" target="1" success="won" failure="lost"/>
      <option text="Toss" to="lost"><go to="won" if="roll(d6) > 2"/></option>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="prologue">
    <scene id="shop" text="A place.">
      <option text="Leave" to="done"/>
      <check text="Steal the map" attribute="physique" target="1" dc="5" success="mapped" failure="caught"/>
    </scene>
    <scene id="done" text="Out." ending="won" next="maze"/>
    <scene id="mapped" text="Out." ending="won" next="maze"><count counter="map" by="1"/></scene>
    <scene id="caught" text="Caught." ending="lost"/>
  </mission>

  <mission id="maze">
    <scene id="maze" text="A place.">
      <option text="Read the map" to="won" if="map"/>
      <check text="Guess" attribute="physique" target="1" dc="13" success="won" failure="lost"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>

  <mission id="endless">
    <scene id="ring" text="A place.">
      <option text="Round" to="other"/>
      <option text="Out" to="won" needs="key"/>
      <option text="Down" to="lost" needs="key"/>
    </scene>
    <scene id="other" text="A place.">
      <option text="Back" to="ring"/>
    </scene>
    <scene id="won" text="Won." ending="won"/>
    <scene id="lost" text="Lost." ending="lost"/>
  </mission>
</pack>
