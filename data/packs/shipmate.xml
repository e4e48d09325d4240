<?xml version="1.0" encoding="UTF-8"?>
<!-- The shipped game. Every number here is a starting value for the designer to change: try the
     Lab, or write a mod with extends="shipmate". The text and its German are model-written. -->
<pack format="1" id="shipmate" name="Shipmate"
      description="A salvage crew boards a silent ship. All numbers are starting values for the designer to change.">
  <description xml:lang="de">Eine Bergungscrew betritt ein stummes Schiff. Alle Zahlen sind Startwerte, die geändert werden dürfen.</description>

  <attribute id="physique" name="Physique">
    <name xml:lang="de">Physis</name>
  </attribute>
  <attribute id="vision" name="Vision">
    <name xml:lang="de">Sicht</name>
  </attribute>
  <attribute id="intelligence" name="Intelligence">
    <name xml:lang="de">Intelligenz</name>
  </attribute>

  <defence id="fortitude" name="Fortitude" attribute="physique">
    <name xml:lang="de">Zähigkeit</name>
  </defence>
  <defence id="reflex" name="Reflex" attribute="vision"/>
  <defence id="will" name="Will" attribute="intelligence">
    <name xml:lang="de">Wille</name>
  </defence>

  <skill id="athletics" name="Athletics" attribute="physique">
    <name xml:lang="de">Athletik</name>
  </skill>
  <skill id="melee" name="Melee" attribute="physique">
    <name xml:lang="de">Nahkampf</name>
  </skill>
  <skill id="firearms" name="Firearms" attribute="vision">
    <name xml:lang="de">Schusswaffen</name>
  </skill>
  <skill id="stealth" name="Stealth" attribute="vision">
    <name xml:lang="de">Schleichen</name>
  </skill>
  <skill id="hacking" name="Hacking" attribute="intelligence" untrained="-1">
    <name xml:lang="de">Hacken</name>
  </skill>
  <skill id="medicine" name="Medicine" attribute="intelligence" untrained="-1">
    <name xml:lang="de">Medizin</name>
  </skill>
  <skill id="persuasion" name="Persuasion" attribute="intelligence">
    <name xml:lang="de">Überzeugen</name>
  </skill>

  <condition id="weakened" name="Weakened" attribute="physique" modifier="-1">
    <name xml:lang="de">Geschwächt</name>
  </condition>
  <condition id="slowed" name="Slowed" attribute="vision" modifier="-1">
    <name xml:lang="de">Verlangsamt</name>
  </condition>
  <condition id="blinded" name="Blinded" attribute="vision" modifier="-2">
    <name xml:lang="de">Geblendet</name>
  </condition>
  <condition id="distracted" name="Distracted" attribute="intelligence" modifier="-1">
    <name xml:lang="de">Abgelenkt</name>
  </condition>
  <condition id="frightened" name="Frightened" attribute="intelligence" modifier="-1">
    <name xml:lang="de">Verängstigt</name>
  </condition>
  <condition id="charmed" name="Charmed" attribute="intelligence" modifier="-2">
    <name xml:lang="de">Betört</name>
  </condition>

  <item id="pistol" name="Pistol" attribute="vision" against="reflex" damage="2" skills="firearms">
    <name xml:lang="de">Pistole</name>
  </item>
  <item id="rifle" name="Rail rifle" attribute="vision" against="reflex" damage="3" modifier="-1" skills="firearms">
    <name xml:lang="de">Schienengewehr</name>
  </item>
  <item id="wrench" name="Wrench" attribute="physique" against="fortitude" damage="2">
    <name xml:lang="de">Schraubenschlüssel</name>
  </item>
  <item id="baton" name="Stun baton" attribute="physique" against="fortitude" damage="2" skills="melee">
    <name xml:lang="de">Schockstab</name>
  </item>
  <item id="scalpel" name="Laser scalpel" attribute="intelligence" against="fortitude" damage="2" skills="medicine">
    <name xml:lang="de">Laserskalpell</name>
  </item>
  <item id="jammer" name="Signal jammer" attribute="intelligence" against="will" damage="2" skills="hacking">
    <name xml:lang="de">Störsender</name>
  </item>
  <item id="injunction" name="Injunction" attribute="intelligence" against="will" damage="2" skills="persuasion">
    <name xml:lang="de">Verfügung</name>
  </item>
  <item id="grenade" name="Pulse grenade" attribute="vision" against="fortitude" damage="4" consumable="true">
    <name xml:lang="de">Impulsgranate</name>
  </item>
  <item id="health-pack" name="Health pack" heals="4" consumable="true">
    <name xml:lang="de">Medipack</name>
  </item>
  <item id="stimulant" name="Stimulant" cures="weakened slowed blinded distracted frightened charmed"
        consumable="true">
    <name xml:lang="de">Aufputschmittel</name>
  </item>
  <item id="visor" name="Survey visor" attribute="vision" modifier="+1">
    <name xml:lang="de">Messvisier</name>
  </item>
  <item id="keycard" name="Captain's keycard">
    <name xml:lang="de">Kapitänskarte</name>
  </item>

  <!-- No defence is above the weakest enemy's attack. Symbolic dice cannot beat a target above
       the score, so otherwise some enemy that rolls could never hurt some hero. -->
  <profession id="scout" name="Scout" attributes="2 4 2" defences="2 3 2" health="9"
              items="pistol">
    <name xml:lang="de">Späher</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
  </profession>
  <profession id="engineer" name="Engineer" attributes="2 2 4" defences="3 2 3" health="10"
              items="jammer wrench">
    <name xml:lang="de">Ingenieur</name>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="doctor" name="Doctor" attributes="2 3 3" defences="2 2 3" health="9"
              items="scalpel health-pack health-pack">
    <name xml:lang="de">Arzt</name>
    <trained skill="medicine" rank="1"/>
  </profession>
  <profession id="spy" name="Spy" attributes="2 3 3" defences="2 3 3" health="8"
              items="pistol grenade">
    <name xml:lang="de">Spion</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="security" name="Security Officer" attributes="4 3 1" defences="3 3 2" health="12"
              items="baton rifle">
    <name xml:lang="de">Sicherheitsoffizier</name>
    <trained skill="melee" rank="0"/>
    <trained skill="firearms" rank="0"/>
    <trained skill="athletics" rank="1"/>
  </profession>
  <profession id="lawyer" name="Lawyer" attributes="1 3 4" defences="2 2 3" health="9"
              items="injunction stimulant">
    <name xml:lang="de">Anwalt</name>
    <trained skill="persuasion" rank="0"/>
  </profession>

  <enemy id="drone" name="Drone" defences="2 3 1" health="4"
         attack="3" against="reflex" damage="1">
    <name xml:lang="de">Drohne</name>
  </enemy>
  <enemy id="crawler" name="Hull crawler" defences="1 2 2" health="2"
         attack="3" against="fortitude" damage="1">
    <name xml:lang="de">Rumpfkriecher</name>
  </enemy>
  <enemy id="turret" name="Turret" defences="3 1 2" health="5"
         attack="3" against="reflex" damage="2">
    <name xml:lang="de">Geschütz</name>
  </enemy>
  <enemy id="spores" name="Spore cloud" defences="3 2 1" health="3"
         attack="3" against="fortitude" damage="1" inflicts="weakened">
    <name xml:lang="de">Sporenwolke</name>
  </enemy>
  <enemy id="welder" name="Rogue welder" defences="3 2 2" health="6"
         attack="3" against="reflex" damage="1" inflicts="blinded">
    <name xml:lang="de">Wilder Schweißer</name>
  </enemy>
  <enemy id="siren" name="Siren hologram" defences="3 3 2" health="3"
         attack="3" against="will" damage="1" inflicts="charmed">
    <name xml:lang="de">Sirenenhologramm</name>
  </enemy>
  <enemy id="stalker" name="Vent stalker" defences="2 3 2" health="6"
         attack="3" against="will" damage="2" inflicts="frightened">
    <name xml:lang="de">Schachtjäger</name>
  </enemy>
  <enemy id="warden" name="Warden" defences="3 2 3" health="12"
         attack="4" against="fortitude" damage="2" inflicts="slowed">
    <name xml:lang="de">Wächter</name>
  </enemy>

  <die id="player" name="Player die" faces="1 4 6 7 9 12">
    <name xml:lang="de">Spielerwürfel</name>
  </die>
  <die id="obstacle" name="Obstacle die" faces="2 3 5 8 10 11">
    <name xml:lang="de">Hinderniswürfel</name>
  </die>
  <die id="symbol" name="Symbol die" faces="blank blank open open open filled">
    <name xml:lang="de">Symbolwürfel</name>
  </die>
  <die id="fate" name="Fate die" faces="-1 -1 0 0 0 +1 +1 +2">
    <name xml:lang="de">Schicksalswürfel</name>
  </die>
  <die id="refill" name="Refill die" faces="0 0 0 1 1 3">
    <name xml:lang="de">Nachfüllwürfel</name>
  </die>

  <deck id="ticks" name="Tick deck">
    <name xml:lang="de">Hakenstapel</name>
    <tick-card ticks="0" copies="17"/>
    <tick-card ticks="1" copies="9"/>
    <tick-card ticks="1" critical="true" copies="2"/>
    <tick-card ticks="2" copies="6"/>
    <tick-card ticks="2" critical="true" copies="2"/>
  </deck>

  <!-- results: the outcome at target 1, 2, 3 and so on. -->
  <deck id="choices" name="Choice deck">
    <name xml:lang="de">Wahlstapel</name>
    <choice-card results="failure failure critical-failure critical-failure critical-failure critical-failure"
                 copies="5"/>
    <choice-card results="failure failure failure failure failure critical-failure"
                 copies="11"/>
    <choice-card results="success failure failure failure failure failure"
                 copies="8"/>
    <choice-card results="success success failure failure failure failure"
                 copies="3"/>
    <choice-card results="critical-success success success failure failure failure"
                 copies="2"/>
    <choice-card results="success success success success failure failure"
                 copies="3" drawback="You strain yourself" health="-1">
      <drawback xml:lang="de">Du überanstrengst dich</drawback>
    </choice-card>
    <choice-card results="critical-success critical-success success success success failure"
                 copies="2" drawback="You take a beating" health="-2">
      <drawback xml:lang="de">Du steckst schwer ein</drawback>
    </choice-card>
    <choice-card results="critical-success success success success failure failure"
                 copies="1" drawback="Skip your next move">
      <drawback xml:lang="de">Setze deine nächste Bewegung aus</drawback>
    </choice-card>
    <choice-card results="critical-success critical-success critical-success success success success"
                 copies="1"/>
  </deck>

  <!-- values: Physique, Vision, Intelligence. -->
  <deck id="professions" name="Profession deck">
    <name xml:lang="de">Berufsstapel</name>
    <profession-card copies="2">
      <row profession="scout" values="0 3 2"/>
      <row profession="engineer" values="2 2 2"/>
      <row profession="doctor" values="3 1 4"/>
      <row profession="spy" values="1 4 5"/>
      <row profession="security" values="4 0 1"/>
      <row profession="lawyer" values="0 2 5"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 6 2"/>
      <row profession="engineer" values="4 1 2"/>
      <row profession="doctor" values="1 3 4"/>
      <row profession="spy" values="2 2 0"/>
      <row profession="security" values="2 3 1"/>
      <row profession="lawyer" values="1 0 5"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="4 4 3"/>
      <row profession="engineer" values="2 4 3"/>
      <row profession="doctor" values="2 2 4"/>
      <row profession="spy" values="0 5 1"/>
      <row profession="security" values="4 1 1"/>
      <row profession="lawyer" values="4 3 6"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 2 4"/>
      <row profession="engineer" values="3 1 3"/>
      <row profession="doctor" values="0 5 5"/>
      <row profession="spy" values="1 3 1"/>
      <row profession="security" values="6 3 2"/>
      <row profession="lawyer" values="1 1 1"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="3 4 0"/>
      <row profession="engineer" values="1 0 3"/>
      <row profession="doctor" values="1 2 5"/>
      <row profession="spy" values="4 6 2"/>
      <row profession="security" values="3 2 2"/>
      <row profession="lawyer" values="2 3 2"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="1 3 0"/>
      <row profession="engineer" values="2 2 4"/>
      <row profession="doctor" values="4 1 6"/>
      <row profession="spy" values="1 4 2"/>
      <row profession="security" values="5 5 2"/>
      <row profession="lawyer" values="0 2 2"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 5 0"/>
      <row profession="engineer" values="5 1 4"/>
      <row profession="doctor" values="1 3 1"/>
      <row profession="spy" values="2 2 2"/>
      <row profession="security" values="2 2 3"/>
      <row profession="lawyer" values="2 5 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="5 3 1"/>
      <row profession="engineer" values="2 3 4"/>
      <row profession="doctor" values="2 2 2"/>
      <row profession="spy" values="0 4 2"/>
      <row profession="security" values="4 1 4"/>
      <row profession="lawyer" values="0 2 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 1 1"/>
      <row profession="engineer" values="3 1 5"/>
      <row profession="doctor" values="0 4 2"/>
      <row profession="spy" values="2 3 3"/>
      <row profession="security" values="1 3 0"/>
      <row profession="lawyer" values="1 1 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="3 4 1"/>
      <row profession="engineer" values="1 0 5"/>
      <row profession="doctor" values="2 2 3"/>
      <row profession="spy" values="0 5 3"/>
      <row profession="security" values="3 2 0"/>
      <row profession="lawyer" values="3 3 4"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="1 2 1"/>
      <row profession="engineer" values="3 2 6"/>
      <row profession="doctor" values="0 0 3"/>
      <row profession="spy" values="1 3 3"/>
      <row profession="security" values="5 4 0"/>
      <row profession="lawyer" values="1 2 4"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="3 5 2"/>
      <row profession="engineer" values="0 0 1"/>
      <row profession="doctor" values="1 3 3"/>
      <row profession="spy" values="3 1 4"/>
      <row profession="security" values="3 2 1"/>
      <row profession="lawyer" values="2 4 4"/>
    </profession-card>
  </deck>

  <variants default="go-first">
    <go-first id="go-first" name="Go First dice" player-die="player" obstacle-die="obstacle">
      <name xml:lang="de">Go-First-Würfel</name>
    </go-first>
    <symbol-dice id="symbols" name="Symbolic dice" die="symbol">
      <name xml:lang="de">Symbolwürfel</name>
    </symbol-dice>
    <tick-cards id="ticks" name="Tick cards" deck="ticks">
      <name xml:lang="de">Hakenkarten</name>
    </tick-cards>
    <choice-cards id="choice" name="Choose a card" deck="choices">
      <name xml:lang="de">Karte wählen</name>
    </choice-cards>
    <profession-cards id="single" name="Single card" deck="professions" critical-margin="3">
      <name xml:lang="de">Einzelkarte</name>
    </profession-cards>
    <tokens id="tokens" name="Tokens" start="10" critical-minimum="1" recover="3" recover-others="1">
      <name xml:lang="de">Marker</name>
    </tokens>
    <tokens id="hidden-tokens" name="Hidden refills" start="8" recover="2" recover-others="1"
            critical-tokens="2" refill-die="refill">
      <name xml:lang="de">Verdeckter Nachschub</name>
    </tokens>
    <tracks id="tracks" name="Spend and roll" die="fate" points-per-score="3" critical-margin="2" recover="2">
      <name xml:lang="de">Zahlen und würfeln</name>
    </tracks>
    <d20 id="d20" name="d20" bonus-per-point="2" dc-base="11" dc-per-target="2">
      <name xml:lang="de">W20</name>
    </d20>
  </variants>

  <mission id="halcyon" name="The silence of the Halcyon">
    <name xml:lang="de">Das Schweigen der Halcyon</name>
    <scene id="airlock"
           text="The freighter Halcyon has not answered for nine days. Forty sleepers lie in its hold, and its orbit is decaying. The airlock is sealed from inside.">
      <text xml:lang="de">Der Frachter Halcyon schweigt seit neun Tagen. Vierzig Schläfer liegen im Laderaum, und seine Bahn sinkt. Die Schleuse ist von innen versiegelt.</text>
      <check text="Override the lock" skill="hacking" target="2"
             critical-failure="blowout" failure="alarm" success="corridor" critical-success="quarters">
        <text xml:lang="de">Das Schloss überbrücken</text>
      </check>
      <check text="Crank the door by hand" attribute="physique" target="2"
             critical-failure="blowout" failure="alarm" success="corridor" critical-success="quarters">
        <text xml:lang="de">Die Tür von Hand aufkurbeln</text>
      </check>
    </scene>
    <scene id="blowout" health="-2"
           text="The seal bursts and hurls you down the entry tube. Something with too many legs has heard.">
      <text xml:lang="de">Die Dichtung birst und schleudert euch durch den Einstieg. Etwas mit zu vielen Beinen hat es gehört.</text>
      <spawn enemy="crawler" count="2"/>
      <option text="Fight through to the corridor" to="corridor">
        <text xml:lang="de">Zum Korridor durchkämpfen</text>
      </option>
    </scene>
    <scene id="alarm"
           text="The door gives, and so does the alarm. Two drones drop from the ceiling.">
      <text xml:lang="de">Die Tür gibt nach, und der Alarm geht los. Zwei Drohnen fallen von der Decke.</text>
      <spawn enemy="drone" count="2"/>
      <option text="Fight through to the corridor" to="corridor">
        <text xml:lang="de">Zum Korridor durchkämpfen</text>
      </option>
    </scene>
    <scene id="corridor"
           text="Frost covers the main corridor. At its far end a turret sweeps slowly from wall to wall. A side hatch leads to the garden deck.">
      <text xml:lang="de">Reif bedeckt den Hauptkorridor. Am Ende schwenkt ein Geschütz langsam von Wand zu Wand. Eine Seitenluke führt zum Gartendeck.</text>
      <check text="Slip past the turret" skill="stealth" target="3"
             critical-failure="vents" failure="crossfire" success="medbay" critical-success="quarters">
        <text xml:lang="de">Am Geschütz vorbeischleichen</text>
      </check>
      <option text="Go by the garden deck" to="garden">
        <text xml:lang="de">Über das Gartendeck gehen</text>
      </option>
    </scene>
    <scene id="crossfire"
           text="The turret locks on, and a welding robot turns from its work with its torch still lit.">
      <text xml:lang="de">Das Geschütz erfasst euch, und ein Schweißroboter wendet sich mit brennender Flamme von seiner Arbeit ab.</text>
      <spawn enemy="turret"/>
      <spawn enemy="welder"/>
      <option text="Push on to the medical bay" to="medbay">
        <text xml:lang="de">Zur Krankenstation vorstoßen</text>
      </option>
    </scene>
    <scene id="garden"
           text="The crops have gone grey and the air is thick with spores. Somewhere behind the vines is a way forward.">
      <text xml:lang="de">Die Pflanzen sind grau, die Luft ist voller Sporen. Irgendwo hinter den Ranken geht es weiter.</text>
      <spawn enemy="spores" count="2"/>
      <check text="Search for the hatch" attribute="vision" target="2"
             failure="vents" success="medbay" critical-success="quarters">
        <text xml:lang="de">Die Luke suchen</text>
      </check>
    </scene>
    <scene id="vents" health="-1" condition="distracted"
           text="The floor gives way and you land in an air duct. It is warm in here, and the warmth is breathing.">
      <text xml:lang="de">Der Boden bricht ein, und ihr landet in einem Luftschacht. Es ist warm hier, und die Wärme atmet.</text>
      <spawn enemy="stalker"/>
      <check text="Climb out" skill="athletics" target="2"
             critical-failure="adrift" failure="bridge" success="medbay" critical-success="quarters">
        <text xml:lang="de">Hinausklettern</text>
      </check>
    </scene>
    <scene id="medbay" items="health-pack stimulant"
           text="The medical bay is tidy, and the last log entry is calm: the Warden has decided that the sleepers are safest if nobody ever wakes them.">
      <text xml:lang="de">Die Krankenstation ist aufgeräumt, der letzte Logeintrag ruhig: Der Wächter hat entschieden, dass die Schläfer am sichersten sind, wenn niemand sie je weckt.</text>
      <check text="Revive the captain" skill="medicine" target="3"
             failure="bridge" success="quarters">
        <text xml:lang="de">Die Kapitänin wecken</text>
      </check>
      <option text="Hurry to the bridge" to="bridge">
        <text xml:lang="de">Zur Brücke eilen</text>
      </option>
    </scene>
    <scene id="quarters" items="keycard visor"
           text="You find the captain barricaded in her cabin, weak but awake. She presses her keycard into your hand. “It still obeys this,” she says.">
      <text xml:lang="de">Ihr findet die Kapitänin in ihrer verbarrikadierten Kabine, schwach, aber wach. Sie drückt euch ihre Karte in die Hand. „Dem gehorcht er noch“, sagt sie.</text>
      <option text="Go to the bridge" to="bridge">
        <text xml:lang="de">Zur Brücke gehen</text>
      </option>
    </scene>
    <scene id="bridge"
           text="The planet fills the window. The Warden unfolds from the helm, and a hologram with a kind face asks you to lie down and sleep.">
      <text xml:lang="de">Der Planet füllt das Fenster. Der Wächter entfaltet sich vom Steuer, und ein Hologramm mit freundlichem Gesicht bittet euch, euch schlafen zu legen.</text>
      <spawn enemy="warden"/>
      <spawn enemy="siren"/>
      <check text="Argue that its orders are void" skill="persuasion" target="4"
             critical-failure="adrift" failure="reactor" success="saved">
        <text xml:lang="de">Seine Befehle für nichtig erklären</text>
      </check>
      <option text="Use the captain's keycard" to="helm" needs="keycard">
        <text xml:lang="de">Die Kapitänskarte benutzen</text>
      </option>
      <option text="Break through to the reactor" to="reactor">
        <text xml:lang="de">Zum Reaktor durchbrechen</text>
      </option>
    </scene>
    <scene id="helm"
           text="The helm lights up. There is fuel for one burn, and the window for it is closing.">
      <text xml:lang="de">Das Steuer leuchtet auf. Der Treibstoff reicht für eine Zündung, und die Zeit läuft ab.</text>
      <check text="Plot the burn" attribute="intelligence" target="2"
             failure="reactor" success="saved">
        <text xml:lang="de">Die Zündung berechnen</text>
      </check>
    </scene>
    <scene id="reactor"
           text="One way is left: fire the engines by hand, from inside the reactor shield. The hull has begun to glow.">
      <text xml:lang="de">Ein Weg bleibt: die Triebwerke von Hand zünden, hinter dem Reaktorschild. Der Rumpf beginnt zu glühen.</text>
      <spawn enemy="drone"/>
      <check text="Haul the ignition lever" attribute="physique" target="3"
             failure="adrift" success="saved">
        <text xml:lang="de">Den Zündhebel ziehen</text>
      </check>
      <option text="Abandon ship" to="adrift">
        <text xml:lang="de">Das Schiff aufgeben</text>
      </option>
    </scene>
    <scene id="saved" ending="won"
           text="The engines catch and the Halcyon climbs. One by one, forty small lights in the hold turn green.">
      <text xml:lang="de">Die Triebwerke zünden, und die Halcyon steigt. Eines nach dem anderen werden vierzig kleine Lichter im Laderaum grün.</text>
    </scene>
    <scene id="adrift" ending="lost"
           text="You reach an escape pod with seconds to spare, and watch the Halcyon draw a long bright line across the night side.">
      <text xml:lang="de">Ihr erreicht in letzter Sekunde eine Rettungskapsel und seht, wie die Halcyon eine lange helle Linie über die Nachtseite zieht.</text>
    </scene>
  </mission>
</pack>
