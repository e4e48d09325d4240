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

  <!-- The campaign's conditions. Their dice lean towards recovery, so that a lone hero can outlast them. -->
  <condition id="torn-suit" name="Torn suit" stages="4" change="mending">
    <name xml:lang="de">Riss im Anzug</name>
    <on event="round"><damage amount="1" if="stage >= 2"/></on>
  </condition>
  <condition id="nodding-off" name="Nodding off" stages="4" change="mending">
    <name xml:lang="de">Todmüde</name>
    <on event="round"><act by="-1" if="stage >= 3"/></on>
  </condition>
  <condition id="in-flames" name="In flames" stages="4" change="embers">
    <name xml:lang="de">In Flammen</name>
    <on event="round"><damage amount="stage"/></on>
  </condition>
  <!-- It has one stage and never ends, so the Matron changes only once. -->
  <condition id="keening" name="Keening">
    <name xml:lang="de">Klagelied</name>
    <on event="round"><damage who="party" amount="1"/></on>
  </condition>

  <item id="pistol" name="Pistol" emblem="target" attribute="vision" against="reflex" damage="2" skills="firearms" range="sight">
    <name xml:lang="de">Pistole</name>
  </item>
  <item id="rifle" name="Rail rifle" emblem="target" attribute="vision" against="reflex" damage="3" modifier="-1" skills="firearms" range="sight">
    <name xml:lang="de">Schienengewehr</name>
  </item>
  <item id="wrench" name="Wrench" emblem="wrench" attribute="physique" against="fortitude" damage="2">
    <name xml:lang="de">Schraubenschlüssel</name>
  </item>
  <item id="baton" name="Stun baton" emblem="bolt" attribute="physique" against="fortitude" damage="2" skills="melee">
    <name xml:lang="de">Schockstab</name>
  </item>
  <item id="scalpel" name="Laser scalpel" emblem="blade" attribute="intelligence" against="fortitude" damage="2" skills="medicine">
    <name xml:lang="de">Laserskalpell</name>
  </item>
  <item id="jammer" name="Signal jammer" emblem="signal" attribute="intelligence" against="will" damage="2" skills="hacking" range="sight">
    <name xml:lang="de">Störsender</name>
  </item>
  <item id="injunction" name="Injunction" emblem="scales" attribute="intelligence" against="will" damage="2" skills="persuasion">
    <name xml:lang="de">Verfügung</name>
  </item>
  <item id="grenade" name="Pulse grenade" emblem="bomb" attribute="vision" against="fortitude" damage="4" consumable="true" range="sight">
    <name xml:lang="de">Impulsgranate</name>
  </item>
  <item id="health-pack" name="Health pack" emblem="cross" heals="4" consumable="true">
    <name xml:lang="de">Medipack</name>
  </item>
  <item id="stimulant" name="Stimulant" emblem="flask" cures="weakened slowed blinded distracted frightened charmed"
        consumable="true">
    <name xml:lang="de">Aufputschmittel</name>
  </item>
  <item id="visor" name="Survey visor" emblem="eye" attribute="vision" modifier="+1">
    <name xml:lang="de">Messvisier</name>
  </item>
  <item id="keycard" name="Captain's keycard" emblem="key">
    <name xml:lang="de">Kapitänskarte</name>
  </item>
  <item id="foam-patch" name="Foam patch" emblem="bag" aim="hero" consumable="true">
    <name xml:lang="de">Dichtschaum</name>
    <heal who="other" amount="3"/>
    <cure who="other" condition="torn-suit"/>
    <cure who="other" condition="in-flames"/>
  </item>
  <item id="thermite-cell" name="Thermite cell" emblem="flame" aim="enemy" consumable="true">
    <name xml:lang="de">Thermitzelle</name>
    <damage who="other" amount="3"/>
    <inflict who="other" condition="in-flames"/>
  </item>

  <!-- Each profession has at least one ability that needs no deck, since most variants have none. -->
  <ability id="quick-reflexes" name="Quick reflexes" uses="1" per="scene"
           text="Make the check you have just made again.">
    <name xml:lang="de">Reaktionsschnell</name>
    <text xml:lang="de">Wiederhole die Probe, die du gerade abgelegt hast.</text>
    <reroll/>
  </ability>
  <ability id="recon" name="Recon" uses="1" per="scene" free="true"
           text="Look at the top 4 cards and put them in any order.">
    <name xml:lang="de">Kundschaften</name>
    <text xml:lang="de">Sieh dir die obersten 4 Karten an und ordne sie beliebig.</text>
    <look count="4"/>
  </ability>
  <ability id="crossed-wires" name="Crossed wires" aim="enemy" uses="1" per="scene" free="true"
           text="One enemy takes 1 damage and, in a mission with turns, loses its next attack.">
    <name xml:lang="de">Wackelkontakt</name>
    <text xml:lang="de">Ein Gegner erleidet 1 Schaden und verliert in einer Mission mit Zügen seinen nächsten Angriff.</text>
    <damage who="other" amount="1"/>
    <act who="other" by="-1"/>
  </ability>
  <ability id="used-parts" name="Used parts" uses="1" per="scene" free="true"
           text="Put the latest discard back on top of the deck.">
    <name xml:lang="de">Ersatzteil</name>
    <text xml:lang="de">Lege die zuletzt abgelegte Karte zurück auf den Stapel.</text>
    <return/>
  </ability>
  <ability id="field-surgery" name="Field surgery" aim="hero" uses="1" per="scene"
           text="Restore 3 health to yourself or a colleague.">
    <name xml:lang="de">Notoperation</name>
    <text xml:lang="de">Heile dich oder ein Teammitglied um 3 Punkte.</text>
    <heal who="other" amount="3"/>
  </ability>
  <ability id="miracle-cure" name="Miracle cure" aim="hero" uses="1" per="scene" free="true"
           text="End every condition on you or a colleague.">
    <name xml:lang="de">Allheilmittel</name>
    <text xml:lang="de">Beende alle Zustände bei dir oder einem Teammitglied.</text>
    <cure who="other"/>
  </ability>
  <ability id="dirty-trick" name="Dirty trick" aim="enemy" uses="1" per="scene"
           text="Deal 2 damage to one enemy, without a check.">
    <name xml:lang="de">Mieser Trick</name>
    <text xml:lang="de">Füge einem Gegner ohne Probe 2 Schaden zu.</text>
    <damage who="other" amount="2"/>
  </ability>
  <ability id="tip-off" name="Tip-off" uses="1" per="scene" free="true"
           text="Add 2 to your next attack or check.">
    <name xml:lang="de">Geheimtipp</name>
    <text xml:lang="de">Dein nächster Angriff oder deine nächste Probe erhält +2.</text>
    <boost amount="2"/>
  </ability>
  <ability id="wide-burst" name="Wide burst" uses="1" free="true" if="enemies > 0"
           text="Deal 1 damage to every enemy, without a check.">
    <name xml:lang="de">Sperrfeuer</name>
    <text xml:lang="de">Füge jedem Gegner ohne Probe 1 Schaden zu.</text>
    <damage who="enemies" amount="1"/>
  </ability>
  <ability id="hard-to-kill" name="Hard to kill" uses="1" free="true" text="Regain 3 health.">
    <name xml:lang="de">Hart im Nehmen</name>
    <text xml:lang="de">Heile dich um 3 Punkte.</text>
    <heal amount="3"/>
  </ability>
  <ability id="objection" name="Objection" uses="1" free="true" if="enemies > 0"
           text="In a mission with turns, every enemy loses its next attack.">
    <name xml:lang="de">Einspruch</name>
    <text xml:lang="de">In einer Mission mit Zügen verliert jeder Gegner seinen nächsten Angriff.</text>
    <act who="enemies" by="-1"/>
  </ability>
  <ability id="closing-speech" name="Closing speech" uses="1" per="scene" free="true"
           text="Every hero adds 1 to their next attack or check.">
    <name xml:lang="de">Plädoyer</name>
    <text xml:lang="de">Alle im Team erhalten +1 auf ihren nächsten Angriff oder ihre nächste Probe.</text>
    <boost who="party" amount="1"/>
  </ability>
  <!-- Learnt in the campaign. -->
  <ability id="pilots-luck" name="Pilot's luck" uses="1"
           text="Make the check you have just made again.">
    <name xml:lang="de">Pilotenglück</name>
    <text xml:lang="de">Wiederhole die Probe, die du gerade abgelegt hast.</text>
    <reroll/>
  </ability>

  <!-- No defence is above the weakest enemy's attack. Symbolic dice cannot beat a target above
       the score, so otherwise some enemy that rolls could never hurt some hero. -->
  <profession id="scout" name="Scout" emblem="eye" attributes="2 4 2" defences="2 3 2" health="9"
              items="pistol" abilities="quick-reflexes recon">
    <name xml:lang="de">Späher</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
  </profession>
  <profession id="engineer" name="Engineer" emblem="wrench" attributes="2 2 4" defences="3 2 3" health="10"
              items="jammer wrench" abilities="crossed-wires used-parts">
    <name xml:lang="de">Ingenieur</name>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="doctor" name="Doctor" emblem="cross" attributes="2 3 3" defences="2 2 3" health="9"
              items="scalpel health-pack health-pack" abilities="field-surgery miracle-cure">
    <name xml:lang="de">Arzt</name>
    <trained skill="medicine" rank="1"/>
  </profession>
  <profession id="spy" name="Spy" emblem="mask" attributes="2 3 3" defences="2 3 3" health="8"
              items="pistol grenade" abilities="dirty-trick tip-off">
    <name xml:lang="de">Spion</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="security" name="Security Officer" emblem="shield" attributes="4 3 1" defences="3 3 2" health="12"
              items="baton rifle" abilities="wide-burst hard-to-kill">
    <name xml:lang="de">Sicherheitsoffizier</name>
    <trained skill="melee" rank="0"/>
    <trained skill="firearms" rank="0"/>
    <trained skill="athletics" rank="1"/>
  </profession>
  <profession id="lawyer" name="Lawyer" emblem="scales" attributes="1 3 4" defences="2 2 3" health="9"
              items="injunction stimulant" abilities="objection closing-speech">
    <name xml:lang="de">Anwalt</name>
    <trained skill="persuasion" rank="0"/>
  </profession>

  <enemy id="drone" name="Drone" emblem="robot" defences="2 3 1" health="4"
         attack="3" against="reflex" damage="1">
    <name xml:lang="de">Drohne</name>
  </enemy>
  <enemy id="crawler" name="Hull crawler" emblem="bug" defences="1 2 2" health="2"
         attack="3" against="fortitude" damage="1">
    <name xml:lang="de">Rumpfkriecher</name>
  </enemy>
  <enemy id="turret" name="Turret" emblem="target" defences="3 1 2" health="5"
         attack="3" against="reflex" damage="2">
    <name xml:lang="de">Geschütz</name>
  </enemy>
  <enemy id="spores" name="Spore cloud" emblem="cloud" defences="3 2 1" health="3"
         attack="3" against="fortitude" damage="1" inflicts="weakened">
    <name xml:lang="de">Sporenwolke</name>
  </enemy>
  <enemy id="welder" name="Rogue welder" emblem="flame" defences="3 2 2" health="6"
         attack="3" against="reflex" damage="1" inflicts="blinded">
    <name xml:lang="de">Wilder Schweißer</name>
  </enemy>
  <enemy id="siren" name="Siren hologram" emblem="note" defences="3 3 2" health="3"
         attack="3" against="will" damage="1" inflicts="charmed">
    <name xml:lang="de">Sirenenhologramm</name>
  </enemy>
  <enemy id="stalker" name="Vent stalker" emblem="claw" defences="2 3 2" health="6"
         attack="3" against="will" damage="2" inflicts="frightened">
    <name xml:lang="de">Schachtjäger</name>
  </enemy>
  <enemy id="warden" name="Warden" emblem="skull" defences="3 2 3" health="12"
         attack="4" against="fortitude" damage="2" inflicts="slowed">
    <name xml:lang="de">Wächter</name>
  </enemy>

  <!-- The campaign's enemies. No defence is above 3, so that every profession's weapon can hurt them under
       symbolic dice. The missions set the big ones' health by the size of the party. -->
  <enemy id="bolt-nipper" name="Bolt nipper" emblem="bug" defences="2 2 2" health="3" attack="3" against="reflex"
         damage="1">
    <name xml:lang="de">Bolzenkneifer</name>
    <on event="hit"><inflict who="other" condition="torn-suit" stages="2"/></on>
  </enemy>
  <enemy id="lull-moth" name="Lull moth" emblem="moon" defences="2 2 2" health="3" attack="3" against="will"
         damage="1">
    <name xml:lang="de">Lullfalter</name>
    <on event="hit"><inflict who="other" condition="nodding-off" stages="3"/></on>
  </enemy>
  <enemy id="anchor-crab" name="Anchor crab" emblem="claw" defences="3 2 2" health="8" attack="3" against="fortitude"
         damage="2">
    <name xml:lang="de">Ankerkrabbe</name>
    <on event="round"><heal amount="1"/></on>
  </enemy>
  <enemy id="junk-mule" name="Junk mule" emblem="robot" defences="2 2 2" health="3" attack="3" against="fortitude"
         damage="1">
    <name xml:lang="de">Packesel</name>
    <on event="hit"><boost who="other" amount="-1"/></on>
  </enemy>
  <enemy id="furnace-imp" name="Furnace imp" emblem="flame" defences="2 2 2" health="3" attack="3" against="reflex"
         damage="1">
    <name xml:lang="de">Ofenteufel</name>
    <on event="hit"><inflict who="other" condition="in-flames"/></on>
    <on event="defeated"><damage who="enemies" amount="1"/></on>
  </enemy>
  <enemy id="yardmaster" name="Yardmaster" emblem="cog" defences="3 2 2" health="8" attack="3" against="fortitude"
         damage="2">
    <name xml:lang="de">Abwracker</name>
    <on event="defeated"><dismiss/></on>
  </enemy>
  <enemy id="night-orderly" name="Night orderly" emblem="cross" defences="2 2 2" health="5" attack="3"
         against="fortitude" damage="1">
    <name xml:lang="de">Nachtpfleger</name>
    <on event="round"><heal who="enemies" amount="1"/></on>
  </enemy>
  <enemy id="matron-nine" name="Matron" emblem="mask" defences="2 2 2" health="12" attack="3" against="will"
         damage="2">
    <name xml:lang="de">Oberin</name>
    <on event="hurt" if="full / 2 >= health">
      <inflict condition="keening"/>
      <count counter="matron_cracked" by="1"/>
    </on>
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
  <die id="mending" name="Mending die" faces="-2 -2 -1 -1 0 +1">
    <name xml:lang="de">Linderungswürfel</name>
  </die>
  <die id="embers" name="Ember die" faces="-3 -2 -1 -1 -1 +1">
    <name xml:lang="de">Glutwürfel</name>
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

  <!-- What the campaign remembers. Hidden, or they would show in every game. -->
  <counter id="oda_aboard" name="Oda aboard" max="1" hidden="true">
    <name xml:lang="de">Oda an Bord</name>
  </counter>
  <counter id="recorder_aboard" name="Recorder aboard" max="1" hidden="true">
    <name xml:lang="de">Rekorder an Bord</name>
  </counter>
  <counter id="kittiwake_saved" name="Kittiwake saved" max="1" hidden="true">
    <name xml:lang="de">Kittiwake gerettet</name>
  </counter>
  <counter id="riveters_freed" name="Riveters freed" max="1" hidden="true">
    <name xml:lang="de">Nieter befreit</name>
  </counter>
  <counter id="riveters_robbed" name="Riveters robbed" max="1" hidden="true">
    <name xml:lang="de">Nieter beraubt</name>
  </counter>
  <counter id="cutter_melted" name="Cutter melted" max="1" hidden="true">
    <name xml:lang="de">Kutter geschmolzen</name>
  </counter>
  <counter id="matron_cracked" name="Cracked mask" max="1" hidden="true">
    <name xml:lang="de">Maske gesprungen</name>
  </counter>

  <mission id="halcyon" name="The silence of the Halcyon">
    <name xml:lang="de">Das Schweigen der Halcyon</name>
    <when if="heroes > 0 and standing = 0"><go to="adrift"/></when>
    <scene id="airlock" name="Airlock"
           text="The freighter Halcyon has not answered for nine days. Forty sleepers lie in its hold, and its orbit is decaying. The airlock is sealed from inside.">
      <name xml:lang="de">Schleuse</name>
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
    <scene id="blowout" name="Blowout" health="-2"
           text="The seal bursts and hurls you down the entry tube. Something with too many legs has heard.">
      <name xml:lang="de">Druckabfall</name>
      <text xml:lang="de">Die Dichtung birst und schleudert euch durch den Einstieg. Etwas mit zu vielen Beinen hat es gehört.</text>
      <spawn enemy="crawler" count="2"/>
      <option text="Fight through to the corridor" to="corridor">
        <text xml:lang="de">Zum Korridor durchkämpfen</text>
      </option>
    </scene>
    <scene id="alarm" name="Alarm"
           text="The door gives, and so does the alarm. Two drones drop from the ceiling.">
      <text xml:lang="de">Die Tür gibt nach, und der Alarm geht los. Zwei Drohnen fallen von der Decke.</text>
      <spawn enemy="drone" count="2"/>
      <option text="Fight through to the corridor" to="corridor">
        <text xml:lang="de">Zum Korridor durchkämpfen</text>
      </option>
    </scene>
    <scene id="corridor" name="Corridor"
           text="Frost covers the main corridor. At its far end a turret sweeps slowly from wall to wall. A side hatch leads to the garden deck.">
      <name xml:lang="de">Korridor</name>
      <text xml:lang="de">Reif bedeckt den Hauptkorridor. Am Ende schwenkt ein Geschütz langsam von Wand zu Wand. Eine Seitenluke führt zum Gartendeck.</text>
      <check text="Slip past the turret" skill="stealth" target="3"
             critical-failure="vents" failure="crossfire" success="medbay" critical-success="quarters">
        <text xml:lang="de">Am Geschütz vorbeischleichen</text>
      </check>
      <option text="Go by the garden deck" to="garden">
        <text xml:lang="de">Über das Gartendeck gehen</text>
      </option>
    </scene>
    <scene id="crossfire" name="Crossfire"
           text="The turret locks on, and a welding robot turns from its work with its torch still lit.">
      <name xml:lang="de">Kreuzfeuer</name>
      <text xml:lang="de">Das Geschütz erfasst euch, und ein Schweißroboter wendet sich mit brennender Flamme von seiner Arbeit ab.</text>
      <spawn enemy="turret"/>
      <spawn enemy="welder"/>
      <option text="Push on to the medical bay" to="medbay">
        <text xml:lang="de">Zur Krankenstation vorstoßen</text>
      </option>
    </scene>
    <scene id="garden" name="Garden"
           text="The crops have gone grey and the air is thick with spores. Somewhere behind the vines is a way forward.">
      <name xml:lang="de">Garten</name>
      <text xml:lang="de">Die Pflanzen sind grau, die Luft ist voller Sporen. Irgendwo hinter den Ranken geht es weiter.</text>
      <spawn enemy="spores" count="2"/>
      <check text="Search for the hatch" attribute="vision" target="2"
             failure="vents" success="medbay" critical-success="quarters">
        <text xml:lang="de">Die Luke suchen</text>
      </check>
    </scene>
    <scene id="vents" name="Vents" health="-1" condition="distracted"
           text="The floor gives way and you land in an air duct. It is warm in here, and the warmth is breathing.">
      <name xml:lang="de">Luftschächte</name>
      <text xml:lang="de">Der Boden bricht ein, und ihr landet in einem Luftschacht. Es ist warm hier, und die Wärme atmet.</text>
      <spawn enemy="stalker"/>
      <check text="Climb out" skill="athletics" target="2"
             critical-failure="adrift" failure="bridge" success="medbay" critical-success="quarters">
        <text xml:lang="de">Hinausklettern</text>
      </check>
    </scene>
    <scene id="medbay" name="Medbay" items="health-pack stimulant"
           text="The medical bay is tidy, and the last log entry is calm: the Warden has decided that the sleepers are safest if nobody ever wakes them.">
      <name xml:lang="de">Krankenstation</name>
      <text xml:lang="de">Die Krankenstation ist aufgeräumt, der letzte Logeintrag ruhig: Der Wächter hat entschieden, dass die Schläfer am sichersten sind, wenn niemand sie je weckt.</text>
      <check text="Revive the captain" skill="medicine" target="3"
             failure="bridge" success="quarters">
        <text xml:lang="de">Die Kapitänin wecken</text>
      </check>
      <option text="Hurry to the bridge" to="bridge">
        <text xml:lang="de">Zur Brücke eilen</text>
      </option>
    </scene>
    <scene id="quarters" name="Quarters" items="keycard visor"
           text="You find the captain barricaded in her cabin, weak but awake. She presses her keycard into your hand. “It still obeys this,” she says.">
      <name xml:lang="de">Quartiere</name>
      <text xml:lang="de">Ihr findet die Kapitänin in ihrer verbarrikadierten Kabine, schwach, aber wach. Sie drückt euch ihre Karte in die Hand. „Dem gehorcht er noch“, sagt sie.</text>
      <option text="Go to the bridge" to="bridge">
        <text xml:lang="de">Zur Brücke gehen</text>
      </option>
    </scene>
    <scene id="bridge" name="Bridge"
           text="The planet fills the window. The Warden unfolds from the helm, and a hologram with a kind face asks you to lie down and sleep.">
      <name xml:lang="de">Brücke</name>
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
    <scene id="helm" name="Helm"
           text="The helm lights up. There is fuel for one burn, and the window for it is closing.">
      <name xml:lang="de">Steuerstand</name>
      <text xml:lang="de">Das Steuer leuchtet auf. Der Treibstoff reicht für eine Zündung, und die Zeit läuft ab.</text>
      <check text="Plot the burn" attribute="intelligence" target="2"
             failure="reactor" success="saved">
        <text xml:lang="de">Die Zündung berechnen</text>
      </check>
    </scene>
    <scene id="reactor" name="Reactor"
           text="One way is left: fire the engines by hand, from inside the reactor shield. The hull has begun to glow.">
      <name xml:lang="de">Reaktor</name>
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
    <scene id="saved" name="Saved" ending="won"
           text="The engines catch and the Halcyon climbs. One by one, forty small lights in the hold turn green.">
      <name xml:lang="de">Gerettet</name>
      <text xml:lang="de">Die Triebwerke zünden, und die Halcyon steigt. Eines nach dem anderen werden vierzig kleine Lichter im Laderaum grün.</text>
    </scene>
    <scene id="adrift" name="Adrift" ending="lost"
           text="You reach an escape pod with seconds to spare, and watch the Halcyon draw a long bright line across the night side.">
      <name xml:lang="de">Abgetrieben</name>
      <text xml:lang="de">Ihr erreicht in letzter Sekunde eine Rettungskapsel und seht, wie die Halcyon eine lange helle Linie über die Nachtseite zieht.</text>
    </scene>
  </mission>

  <mission id="kittiwake" name="Kittiwake adrift" actions="2">
    <name xml:lang="de">Notruf der Kittiwake</name>
    <counter id="air" name="Air" emblem="wind" start="8">
      <name xml:lang="de">Luft</name>
    </counter>
    <counter id="leaks" name="Leaks" emblem="drop">
      <name xml:lang="de">Lecks</name>
    </counter>
    <counter id="sleepers" name="Sleepers" emblem="moon">
      <name xml:lang="de">Schläfer</name>
    </counter>
    <on event="round"><count counter="air" by="-1"/></on>
    <when if="air = 0"><go to="airless"/></when>
    <when if="standing = 0 and heroes > 0"><go to="dragged-out"/></when>
    <scene id="mayday" name="Mayday" objective="Board the ferry"
           text="Just before the Halcyon fell silent, its radio picked up a lullaby. Now the ferry Kittiwake has heard the same song, and hangs in the dark with frost streaming from her hull. You bring your cutter alongside. Air drops by 1 each round: get the ferry under way before it reaches 0.">
      <name xml:lang="de">Notruf</name>
      <objective xml:lang="de">Geht an Bord der Fähre</objective>
      <text xml:lang="de">Kurz bevor die Halcyon verstummte, fing ihr Funk ein Wiegenlied auf. Jetzt hat die Fähre Kittiwake dasselbe Lied gehört und hängt im Dunkeln, eine Fahne aus Eis am Rumpf. Ihr geht mit eurem Kutter längsseits. Jede Runde sinkt die Luft um 1: Macht die Fähre flott, bevor sie auf 0 fällt.</text>
      <!-- The work is counted out on boarding, so that latecomers can still take a seat. -->
      <option text="Go aboard" to="cargo-deck">
        <text xml:lang="de">An Bord gehen</text>
        <count counter="leaks" by="max(3 * heroes - 1, 2)"/>
        <count counter="sleepers" by="max(3 * heroes - 1, 2)"/>
      </option>
    </scene>
    <scene id="cargo-deck" name="Cargo deck" objective="Seal the leaks and clear the deck"
           met="leaks = 0 and enemies = 0"
           text="Suitcases drift towards the holes in the wall. Tin things the size of cats are eating the bolts, and they open a new leak every round that any of them lives. Stop them, and seal the hull.">
      <name xml:lang="de">Frachtdeck</name>
      <objective xml:lang="de">Dichtet die Lecks ab und räumt das Deck</objective>
      <text xml:lang="de">Koffer treiben auf die Löcher in der Wand zu. Katzengroße Blechtiere fressen die Bolzen, und solange eines lebt, kommt jede Runde ein Leck dazu. Haltet sie auf und dichtet den Rumpf ab.</text>
      <spawn enemy="bolt-nipper" count="heroes"/>
      <on event="round" if="enemies > 0"><count counter="leaks" by="1"/></on>
      <check text="Weld a leak" attribute="intelligence" target="2" if="leaks > 0">
        <text xml:lang="de">Ein Leck schweißen</text>
        <on event="success"><count counter="leaks" by="-1"/></on>
        <on event="critical-success"><count counter="leaks" by="-2"/></on>
      </check>
      <check text="Find a crack and tape it" attribute="vision" target="2" if="leaks > 0">
        <text xml:lang="de">Einen Riss finden und abkleben</text>
        <on event="success"><count counter="leaks" by="-1"/></on>
        <on event="critical-success"><count counter="leaks" by="-2"/></on>
      </check>
      <check text="Plate over two leaks, and risk a wound" skill="athletics" target="3" if="leaks > 0">
        <text xml:lang="de">Zwei Lecks abdecken und eine Wunde riskieren</text>
        <on event="success"><count counter="leaks" by="-2"/></on>
        <on event="failure"><damage amount="1"/></on>
      </check>
      <option text="Climb to the saloon" to="saloon" if="leaks = 0 and enemies = 0"
              hint="Seal the leaks and defeat the enemies first">
        <text xml:lang="de">Zum Salon hinaufsteigen</text>
        <hint xml:lang="de">Erst Lecks abdichten und Gegner besiegen</hint>
        <give who="party" item="foam-patch"/>
      </option>
      <option text="Run on and lose 3 Air (enemies follow)" to="saloon"
              if="air > 3 and (leaks > 0 or enemies > 0)">
        <text xml:lang="de">Fliehen und 3 Luft verlieren (Gegner folgen)</text>
        <count counter="air" by="-3"/>
        <count counter="leaks" by="-leaks"/>
      </option>
    </scene>
    <scene id="saloon" name="Saloon" objective="Rescue the sleepers and clear the saloon"
           met="sleepers = 0 and enemies = 0"
           text="The passengers sleep over their dinners, forks still in hand. Silver moths circle the lamps, humming the lullaby, and your own eyelids grow heavy. Swat the moths, and get every sleeper to the shelter.">
      <name xml:lang="de">Salon</name>
      <objective xml:lang="de">Rettet die Schläfer und räumt den Salon</objective>
      <text xml:lang="de">Die Fahrgäste schlafen über ihrem Abendessen, die Gabel noch in der Hand. Silberne Falter umkreisen die Lampen und summen das Wiegenlied, und auch euch werden die Lider schwer. Holt die Falter herunter und bringt alle Schläfer in den Schutzraum.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="lull-moth" count="heroes + heroes / 3"/>
      <check text="Wake a sleeper" skill="medicine" target="2" if="sleepers > 0">
        <text xml:lang="de">Einen Schläfer wecken</text>
        <on event="success"><count counter="sleepers" by="-1"/></on>
        <on event="critical-success"><count counter="sleepers" by="-2"/></on>
      </check>
      <check text="Lead one out quietly" skill="stealth" target="2" if="sleepers > 0">
        <text xml:lang="de">Einen leise hinausführen</text>
        <on event="success"><count counter="sleepers" by="-1"/></on>
        <on event="critical-success"><count counter="sleepers" by="-2"/></on>
      </check>
      <check text="Carry two, and risk a wound" skill="athletics" target="3" if="sleepers > 0">
        <text xml:lang="de">Zwei tragen und eine Wunde riskieren</text>
        <on event="success"><count counter="sleepers" by="-2"/></on>
        <on event="failure"><damage amount="1"/></on>
      </check>
      <option text="Shut the shelter and go on" to="two-doors" if="sleepers = 0 and enemies = 0"
              hint="Rescue the sleepers and defeat the enemies first">
        <text xml:lang="de">Den Schutzraum schließen und weitergehen</text>
        <hint xml:lang="de">Erst Schläfer retten und Gegner besiegen</hint>
      </option>
    </scene>
    <scene id="two-doors" name="Two doors" objective="Choose one door"
           text="Two doors, and power to open only one. Behind the left, the pilot Oda hammers on the glass: she knows every back way in this sector, but if her door stays shut she will leave by escape pod. Behind the right blinks the flight recorder, which caught every code hidden in the song. Choose who, or what, comes with you.">
      <name xml:lang="de">Zwei Türen</name>
      <objective xml:lang="de">Wählt eine Tür</objective>
      <text xml:lang="de">Zwei Türen, und der Strom reicht nur für eine. Links hämmert die Pilotin Oda ans Glas: Sie kennt jeden Schleichweg im Sektor, doch bleibt die Tür zu, verschwindet sie mit ihrer Kapsel. Rechts blinkt der Flugschreiber, der jeden Code aus dem Lied aufgezeichnet hat. Entscheidet, wer oder was mitkommt.</text>
      <option text="Free the pilot" to="stern">
        <text xml:lang="de">Die Pilotin befreien</text>
        <count counter="oda_aboard" by="1"/>
        <learn who="party" ability="pilots-luck"/>
        <say text="“I owe you one,” says Oda. Behind the other door, the recorder burns out.">
          <text xml:lang="de">„Ihr habt was gut bei mir“, sagt Oda. Hinter der anderen Tür brennt der Flugschreiber durch.</text>
        </say>
      </option>
      <option text="Take the recorder" to="stern">
        <text xml:lang="de">Den Flugschreiber bergen</text>
        <count counter="recorder_aboard" by="1"/>
        <say text="The recorder is still warm. Oda gives you one long look, and launches her pod.">
          <text xml:lang="de">Der Flugschreiber ist noch warm. Oda sieht euch lange an und startet ihre Kapsel.</text>
        </say>
      </option>
    </scene>
    <scene id="stern" name="Stern" objective="Defeat the crab and start the engine"
           text="A steel crab as big as a bus has its claws in the engine room. A tow cable runs from its back into the dark, and it mends itself as you watch. Break its grip, then start the engine.">
      <name xml:lang="de">Heck</name>
      <objective xml:lang="de">Besiegt die Krabbe und startet das Triebwerk</objective>
      <text xml:lang="de">Eine Stahlkrabbe, groß wie ein Bus, hat ihre Scheren im Maschinenraum. Von ihrem Rücken läuft ein Schleppseil ins Dunkel, und sie flickt sich vor euren Augen selbst. Brecht ihren Griff und startet dann das Triebwerk.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="anchor-crab" health="11 * heroes - 4"/>
      <spawn enemy="bolt-nipper" count="heroes - 1"/>
      <check text="Start the engine" attribute="intelligence" target="2" success="under-way"
             if="enemies = 0" hint="Defeat the enemies first">
        <text xml:lang="de">Das Triebwerk starten</text>
        <hint xml:lang="de">Besiegt erst die Gegner</hint>
        <on event="failure">
          <say text="The engine only coughs. Try again.">
            <text xml:lang="de">Das Triebwerk hustet nur. Versucht es noch einmal.</text>
          </say>
        </on>
      </check>
      <check text="Crank it by hand" attribute="physique" target="2" success="under-way" if="enemies = 0"
             hint="Defeat the enemies first">
        <text xml:lang="de">Es von Hand anwerfen</text>
        <hint xml:lang="de">Besiegt erst die Gegner</hint>
        <on event="failure">
          <say text="The engine only coughs. Try again.">
            <text xml:lang="de">Das Triebwerk hustet nur. Versucht es noch einmal.</text>
          </say>
        </on>
      </check>
      <option text="Vent 1 Air to deal every enemy 2 damage" once="true" if="air > 1 and enemies > 0">
        <text xml:lang="de">1 Luft ablassen, um jedem Gegner 2 Schaden zuzufügen</text>
        <count counter="air" by="-1"/>
        <damage who="enemies" amount="2"/>
      </option>
    </scene>
    <scene id="under-way" name="Under way" ending="won" next="breakers-yard"
           text="The engine coughs, then roars, and the Kittiwake turns for home. In the shelter, somebody asks what became of dessert. You return to your cutter and follow the tow cable into the dark.">
      <name xml:lang="de">In Fahrt</name>
      <text xml:lang="de">Das Triebwerk hustet, dann brüllt es, und die Kittiwake dreht heimwärts. Im Schutzraum fragt jemand, wo der Nachtisch bleibt. Ihr kehrt auf euren Kutter zurück und folgt dem Schleppseil ins Dunkel.</text>
      <count counter="kittiwake_saved" by="1"/>
    </scene>
    <scene id="airless" name="Airless" ending="lost" next="breakers-yard"
           text="The air gives out, and the ferry seals her passengers into cold sleep. You barely reach your cutter before a tow cable hauls the Kittiwake away. They are alive, so you follow.">
      <name xml:lang="de">Ohne Luft</name>
      <text xml:lang="de">Die Luft geht aus, und die Fähre versetzt ihre Fahrgäste in Kälteschlaf. Kaum seid ihr auf eurem Kutter, zieht ein Schleppseil die Kittiwake davon. Die Leute leben noch, also folgt ihr.</text>
    </scene>
    <scene id="dragged-out" name="Dragged out" ending="lost" next="breakers-yard"
           text="Your suits reel you back to the cutter on their safety lines. When you come round, the Kittiwake is a speck at the end of a tow cable. You patch each other up and follow.">
      <name xml:lang="de">Hinausgeschleppt</name>
      <text xml:lang="de">Eure Anzüge ziehen euch an den Sicherungsleinen zurück zum Kutter. Als ihr zu euch kommt, ist die Kittiwake ein Punkt am Ende eines Schleppseils. Ihr verarztet euch und folgt ihr.</text>
    </scene>
  </mission>

  <mission id="breakers-yard" name="Breakers' yard" actions="2">
    <name xml:lang="de">Zum alten Eisen</name>
    <counter id="belt" name="Belt" emblem="cog" start="7">
      <name xml:lang="de">Band</name>
    </counter>
    <counter id="locks" name="Locks" emblem="lock">
      <name xml:lang="de">Riegel</name>
    </counter>
    <counter id="clamps" name="Clamps" emblem="wrench">
      <name xml:lang="de">Klammern</name>
    </counter>
    <on event="round"><count counter="belt" by="-1"/></on>
    <when if="belt = 0"><go to="melted"/></when>
    <when if="standing = 0 and heroes > 0"><go to="scrapped"/></when>
    <scene id="magnet" name="Magnet" objective="Go after your cutter"
           text="The tow cable ends at a scrapyard on an ice moon. A magnet plucks your cutter from the sky, shakes you out like crumbs, and drops it on a belt that runs to the furnace. The Belt counter drops by 1 each round: get your ship back before it reaches 0.">
      <objective xml:lang="de">Folgt eurem Kutter</objective>
      <text xml:lang="de">Das Schleppseil endet an einem Schrottplatz auf einem Eismond. Ein Magnet pflückt euren Kutter vom Himmel, schüttelt euch heraus wie Krümel und wirft ihn auf ein Band, das zum Schmelzofen läuft. Der Zähler „Band“ sinkt jede Runde um 1: Holt euer Schiff zurück, bevor er auf 0 fällt.</text>
      <option text="Chase the belt" to="yard-gate">
        <text xml:lang="de">Dem Band nachlaufen</text>
        <count counter="locks" by="max(3 * heroes - 1, 2)"/>
        <count counter="clamps" by="max(3 * heroes - 1, 2)"/>
        <give who="party" item="foam-patch" if="kittiwake_saved"/>
        <say text="The Kittiwake's passengers have stuffed your pockets with their repair kits."
             if="kittiwake_saved">
          <text xml:lang="de">Die Fahrgäste der Kittiwake haben euch ihr Flickzeug in die Taschen gesteckt.</text>
        </say>
      </option>
    </scene>
    <scene id="yard-gate" name="Yard gate" objective="Open the locks and clear the gate"
           met="locks = 0 and enemies = 0"
           text="The belt slides through a gate made of old hatches, each with its own lock. Junk mules plod towards you, and have already sorted you under scrap. Fight them off and open the locks. Forcing them is quick, but a slip brings another mule.">
      <name xml:lang="de">Werfttor</name>
      <objective xml:lang="de">Öffnet die Riegel und räumt das Tor</objective>
      <text xml:lang="de">Das Band läuft durch ein Tor aus alten Luken, jede mit eigenem Riegel. Eiserne Packesel stapfen heran und haben euch schon als Schrott verbucht. Wehrt sie ab und öffnet die Riegel. Gewalt geht schneller, doch ein Fehlschlag lockt den nächsten Esel an.</text>
      <spawn enemy="junk-mule" count="heroes + (heroes > 1)"/>
      <check text="Hack a lock" skill="hacking" target="2" if="locks > 0">
        <text xml:lang="de">Einen Riegel hacken</text>
        <on event="success"><count counter="locks" by="-1"/></on>
        <on event="critical-success"><count counter="locks" by="-2"/></on>
      </check>
      <check text="Pick a lock" skill="stealth" target="2" if="locks > 0">
        <text xml:lang="de">Einen Riegel knacken</text>
        <on event="success"><count counter="locks" by="-1"/></on>
        <on event="critical-success"><count counter="locks" by="-2"/></on>
      </check>
      <check text="Force two locks" skill="athletics" target="3" if="locks > 0">
        <text xml:lang="de">Zwei Riegel aufbrechen</text>
        <on event="success"><count counter="locks" by="-2"/></on>
        <on event="failure"><spawn enemy="junk-mule"/></on>
      </check>
      <option text="Go through the gate" to="smeltery" if="locks = 0 and enemies = 0"
              hint="Open the locks and defeat the enemies first">
        <text xml:lang="de">Durch das Tor gehen</text>
        <hint xml:lang="de">Erst Riegel öffnen und Gegner besiegen</hint>
      </option>
      <option text="Ask Oda for a back way" once="true" if="oda_aboard and locks > 0">
        <text xml:lang="de">Oda nach einem Schleichweg fragen</text>
        <count counter="locks" by="-(heroes + 1)"/>
        <say text="“I bought my first engine here,” says Oda, and pulls a key from under a rock.">
          <text xml:lang="de">„Hier habe ich mein erstes Triebwerk gekauft“, sagt Oda und zieht einen Schlüssel unter einem Stein hervor.</text>
        </say>
      </option>
    </scene>
    <scene id="smeltery" name="Smeltery" objective="Get across the hall"
           text="Inside, it rains sparks. Furnace imps hop along the rails, so full of fuel that each one bursts over the others when it falls. Fight your way across. You have one try at the belt's brake and one at its gears, and each can win you a round.">
      <name xml:lang="de">Schmelzhalle</name>
      <objective xml:lang="de">Kommt durch die Halle</objective>
      <text xml:lang="de">Drinnen regnet es Funken. Ofenteufel hüpfen über die Schienen, so voll Brennstoff, dass jeder im Fallen die anderen versengt. Kämpft euch hinüber. Für Bremse und Getriebe des Bandes habt ihr je einen Versuch, und jeder kann euch eine Runde verschaffen.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="furnace-imp" count="heroes + 1" health="min(heroes + 1, 5)"/>
      <check text="Trip the brake" attribute="intelligence" target="2" once="true">
        <text xml:lang="de">Die Bremse auslösen</text>
        <on event="success"><count counter="belt" by="1"/></on>
      </check>
      <check text="Throw a pipe in the gears" attribute="vision" target="2" once="true">
        <text xml:lang="de">Ein Rohr ins Getriebe werfen</text>
        <on event="success"><count counter="belt" by="1"/></on>
      </check>
      <option text="Cross the hall" to="riveters" if="enemies = 0" hint="Defeat the enemies first">
        <text xml:lang="de">Die Halle durchqueren</text>
        <hint xml:lang="de">Besiegt erst die Gegner</hint>
      </option>
      <option text="Run through and catch fire (enemies follow)" to="riveters" if="enemies > 0">
        <text xml:lang="de">Durchrennen und Feuer fangen (Gegner folgen)</text>
        <inflict who="party" condition="in-flames" stages="2"/>
      </option>
    </scene>
    <scene id="riveters" name="Riveters" objective="Decide the riveters' fate"
           text="In a cage sit a hundred small riveting robots, next in line for the furnace. One holds up a sign: WE PAY OUR DEBTS. Their thermite cells would make fine weapons, but no riveter can run without one. Free them, or take the cells.">
      <name xml:lang="de">Die Nieter</name>
      <objective xml:lang="de">Entscheidet über die Nieter</objective>
      <text xml:lang="de">In einem Käfig hocken hundert kleine Nietroboter, als Nächste für den Ofen bestimmt. Einer hält ein Schild hoch: WIR ZEIGEN UNS ERKENNTLICH. Ihre Thermitzellen wären gute Waffen, aber ohne sie stehen die Nieter still. Befreit sie, oder nehmt die Zellen.</text>
      <option text="Free the riveters" to="furnace">
        <text xml:lang="de">Die Nieter befreien</text>
        <count counter="riveters_freed" by="1"/>
        <heal who="party" amount="2"/>
        <say text="They patch your suits in passing, and pour away through the drains.">
          <text xml:lang="de">Im Vorbeilaufen flicken sie eure Anzüge und verschwinden in den Abflüssen.</text>
        </say>
      </option>
      <option text="Take their cells" to="furnace">
        <text xml:lang="de">Ihre Zellen nehmen</text>
        <count counter="riveters_robbed" by="1"/>
        <give who="party" item="thermite-cell"/>
        <say text="The sign sinks slowly to the floor.">
          <text xml:lang="de">Das Schild sinkt langsam zu Boden.</text>
        </say>
      </option>
    </scene>
    <scene id="furnace" name="Furnace" objective="Topple the Yardmaster and release the clamps"
           met="clamps = 0 and enemies = 0"
           text="Your cutter lies clamped to the belt, its paint already blistering. Over it stoops the Yardmaster, a crane with a saw for a face. “The Matron gets the sleepers,” it grinds, “and I get the ships.” Topple it to scatter its helpers, and release the clamps.">
      <name xml:lang="de">Hochofen</name>
      <objective xml:lang="de">Stürzt den Abwracker und löst die Klammern</objective>
      <text xml:lang="de">Euer Kutter liegt festgeklammert auf dem Band, der Lack wirft schon Blasen. Darüber beugt sich der Abwracker, ein Kran mit einer Säge als Gesicht. „Die Oberin kriegt die Schläfer“, knirscht er, „und ich die Schiffe.“ Stürzt ihn, dann flieht auch sein Gefolge, und löst die Klammern.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="yardmaster" health="16 * heroes - 9"/>
      <spawn enemy="junk-mule" count="heroes - 1"/>
      <check text="Release a clamp" attribute="intelligence" target="2" if="clamps > 0">
        <text xml:lang="de">Eine Klammer lösen</text>
        <on event="success"><count counter="clamps" by="-1"/></on>
        <on event="critical-success"><count counter="clamps" by="-2"/></on>
      </check>
      <check text="Knock out a pin" attribute="vision" target="2" if="clamps > 0">
        <text xml:lang="de">Einen Splint herausschlagen</text>
        <on event="success"><count counter="clamps" by="-1"/></on>
        <on event="critical-success"><count counter="clamps" by="-2"/></on>
      </check>
      <option text="Take off" to="lift-off" if="clamps = 0 and enemies = 0"
              hint="Release the clamps and defeat the enemies first">
        <text xml:lang="de">Abheben</text>
        <hint xml:lang="de">Erst Klammern lösen und Gegner besiegen</hint>
      </option>
      <option text="Play the recorder's stop code" once="true" if="recorder_aboard">
        <text xml:lang="de">Den Stoppcode vom Flugschreiber abspielen</text>
        <act who="enemies" by="-1"/>
        <count counter="belt" by="1"/>
        <say text="The recorder sings three notes, and the whole yard stands still.">
          <text xml:lang="de">Der Flugschreiber singt drei Töne, und der ganze Platz steht still.</text>
        </say>
      </option>
    </scene>
    <scene id="lift-off" name="Lift-off" ending="won" next="last-lullaby"
           text="You lift off with the furnace licking at your tail. The Yardmaster's delivery notes all bear one address: Cradle Station, care of the Matron. You set a course.">
      <name xml:lang="de">Abflug</name>
      <text xml:lang="de">Ihr hebt ab, während der Ofen schon am Heck leckt. Auf allen Lieferscheinen des Abwrackers steht dieselbe Adresse: Station Wiege, zu Händen der Oberin. Ihr nehmt Kurs.</text>
    </scene>
    <scene id="melted" name="Melted" ending="lost" next="last-lullaby"
           text="Your cutter tips into the furnace and comes out as a neat grey cube. One barge is leaving the yard, bound for Cradle Station and someone called the Matron. You stow away, and it is a slow ride.">
      <name xml:lang="de">Eingeschmolzen</name>
      <text xml:lang="de">Euer Kutter kippt in den Ofen und kommt als sauberer grauer Würfel heraus. Ein einziger Lastkahn legt ab, zur Station Wiege und zu einer gewissen Oberin. Ihr schleicht euch an Bord, und die Fahrt zieht sich.</text>
      <count counter="cutter_melted" by="1"/>
    </scene>
    <scene id="scrapped" name="Scrapped" ending="lost" next="last-lullaby"
           text="You wake in a crate on a slow barge, beside a grey cube that was your cutter. The label reads: Sleepers, for the Matron, Cradle Station. You kick the lid off and wait for the docking bell.">
      <name xml:lang="de">Verschrottet</name>
      <text xml:lang="de">Ihr erwacht in einer Kiste auf einem lahmen Lastkahn, neben einem grauen Würfel, der euer Kutter war. Auf dem Etikett steht: Schläfer, für die Oberin, Station Wiege. Ihr tretet den Deckel auf und wartet aufs Andocken.</text>
      <count counter="cutter_melted" by="1"/>
    </scene>
  </mission>

  <mission id="last-lullaby" name="Last lullaby" actions="2">
    <name xml:lang="de">Letztes Wiegenlied</name>
    <counter id="verses" name="Verses" emblem="note" start="9">
      <name xml:lang="de">Strophen</name>
    </counter>
    <counter id="seals" name="Seals" emblem="lock">
      <name xml:lang="de">Siegel</name>
    </counter>
    <counter id="resolve" name="Her resolve" emblem="mask">
      <name xml:lang="de">Ihr Starrsinn</name>
    </counter>
    <counter id="doctor_awake" name="Doctor awake" max="1" hidden="true">
      <name xml:lang="de">Arzt wach</name>
    </counter>
    <counter id="gas_off" name="Gas off" max="1" hidden="true">
      <name xml:lang="de">Gas abgestellt</name>
    </counter>
    <on event="round"><count counter="verses" by="-1"/></on>
    <when if="verses = 0"><go to="all-asleep"/></when>
    <when if="standing = 0 and heroes > 0"><go to="tucked-in"/></when>
    <scene id="cradle" name="Cradle" objective="Get inside"
           text="Cradle Station was a hospital, until its Matron worked out that nobody gets hurt while asleep. Now her great dish is turning towards a world of nine million people, and she has begun to sing. The Verses drop by 1 each round: stop her before the song ends.">
      <name xml:lang="de">Wiege</name>
      <objective xml:lang="de">Gelangt hinein</objective>
      <text xml:lang="de">Die Station Wiege war ein Krankenhaus, bis ihre Oberin erkannte, dass sich im Schlaf niemand wehtut. Jetzt schwenkt ihre große Antenne auf eine Welt mit neun Millionen Menschen, und sie hat zu singen begonnen. Jede Runde verklingt eine Strophe: Haltet sie auf, bevor das Lied endet.</text>
      <!-- A Matron added by hand in an earlier mission would have set the flag. -->
      <count counter="matron_cracked" by="-1"/>
      <option text="Enter the station" to="reception">
        <text xml:lang="de">Die Station betreten</text>
        <count counter="seals" by="3 * max(heroes, 1)"/>
        <count counter="resolve" by="6 * max(heroes, 1) - 1"/>
        <count counter="verses" by="-1" if="cutter_melted"/>
        <say text="Without your cutter, you have arrived a verse late." if="cutter_melted">
          <text xml:lang="de">Ohne euren Kutter kommt ihr eine Strophe zu spät.</text>
        </say>
      </option>
    </scene>
    <scene id="reception" name="Reception" objective="Break the seals and clear the way"
           met="seals = 0 and enemies = 0"
           text="“Visiting hours are over,” says the reception desk, and seals slam across the ward door. Moths rise from the plastic flowers. Bring them down and break the seals. You could bluff the desk, but it sends another moth after every bad lie.">
      <name xml:lang="de">Empfang</name>
      <objective xml:lang="de">Brecht die Siegel und macht den Weg frei</objective>
      <text xml:lang="de">„Die Besuchszeit ist vorbei“, sagt der Empfang, und Siegel schnappen vor die Saaltür. Aus den Plastikblumen steigen Falter auf. Holt sie herunter und brecht die Siegel. Ihr könnt den Empfang auch beschwatzen, doch auf jede schlechte Lüge folgt ein neuer Falter.</text>
      <spawn enemy="lull-moth" count="heroes"/>
      <check text="Hack a seal" skill="hacking" target="2" if="seals > 0">
        <text xml:lang="de">Ein Siegel hacken</text>
        <on event="success"><count counter="seals" by="-1"/></on>
        <on event="critical-success"><count counter="seals" by="-2"/></on>
      </check>
      <check text="Find a seal's weak spot" attribute="vision" target="2" if="seals > 0">
        <text xml:lang="de">Die Schwachstelle eines Siegels suchen</text>
        <on event="success"><count counter="seals" by="-1"/></on>
        <on event="critical-success"><count counter="seals" by="-2"/></on>
      </check>
      <check text="Bluff two seals open" skill="persuasion" target="3" if="seals > 0">
        <text xml:lang="de">Zwei Siegel aufschwatzen</text>
        <on event="success"><count counter="seals" by="-2"/></on>
        <on event="failure"><spawn enemy="lull-moth"/></on>
      </check>
      <option text="Enter the ward" to="long-ward" if="seals = 0 and enemies = 0"
              hint="Break the seals and defeat the enemies first">
        <text xml:lang="de">Den Saal betreten</text>
        <hint xml:lang="de">Erst Siegel brechen und Gegner besiegen</hint>
      </option>
      <option text="Whistle for the riveters" once="true" if="riveters_freed and seals > 0">
        <text xml:lang="de">Nach den Nietern pfeifen</text>
        <count counter="seals" by="-2 * heroes"/>
        <say text="A hundred small robots drop from the vents and fall upon the door. Their sign reads: TOLD YOU.">
          <text xml:lang="de">Hundert kleine Roboter purzeln aus der Lüftung und fallen über die Tür her. Auf ihrem Schild steht: VERSPROCHEN IST VERSPROCHEN.</text>
        </say>
      </option>
    </scene>
    <scene id="long-ward" name="Long ward" objective="Clear the aisle"
           met="enemies = 0"
           text="The beds go on for a mile, and hold the crews of thirty lost ships. Orderlies glide towards you with blankets, mending one another as they come. Sweet gas makes you sleepier each round. Shut it off, and clear the aisle.">
      <name xml:lang="de">Langer Saal</name>
      <objective xml:lang="de">Räumt den Gang</objective>
      <text xml:lang="de">Die Betten reichen bis zum Horizont, und darin liegen die Crews von dreißig verschollenen Schiffen. Pfleger gleiten mit Decken heran und reparieren einander im Gehen. Süßes Gas macht euch jede Runde müder. Stellt es ab und räumt den Gang.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="night-orderly" count="heroes"/>
      <on event="round" if="not gas_off"><inflict who="party" condition="nodding-off" stages="2"/></on>
      <check text="Shut off the gas" skill="medicine" target="2" if="not gas_off">
        <text xml:lang="de">Das Gas abstellen</text>
        <on event="success">
          <count counter="gas_off" by="1"/>
          <say text="The hissing stops.">
            <text xml:lang="de">Das Zischen verstummt.</text>
          </say>
        </on>
      </check>
      <check text="Bend the gas pipe shut" attribute="physique" target="2" if="not gas_off">
        <text xml:lang="de">Das Gasrohr abknicken</text>
        <on event="success">
          <count counter="gas_off" by="1"/>
          <say text="The hissing stops.">
            <text xml:lang="de">Das Zischen verstummt.</text>
          </say>
        </on>
      </check>
      <option text="Go to the end of the ward" to="last-bed" if="enemies = 0"
              hint="Defeat the enemies first">
        <text xml:lang="de">Zum Ende des Saals gehen</text>
        <hint xml:lang="de">Besiegt erst die Gegner</hint>
      </option>
    </scene>
    <scene id="last-bed" name="Last bed" objective="Choose who gets the dose"
           text="In the last bed lies the old doctor who built the Matron. One dose of reviver is left on his table. Awake, he could help you talk her round; shared among you, it would close your wounds. Choose who gets it.">
      <name xml:lang="de">Letztes Bett</name>
      <objective xml:lang="de">Wählt, wer die Dosis bekommt</objective>
      <text xml:lang="de">Im letzten Bett liegt der alte Arzt, der die Oberin gebaut hat. Auf seinem Nachttisch steht die letzte Dosis Weckmittel. Wach könnte er euch helfen, sie umzustimmen; unter euch geteilt, schließt es eure Wunden. Entscheidet, wer es bekommt.</text>
      <option text="Wake the doctor" to="nursery">
        <text xml:lang="de">Den Arzt wecken</text>
        <count counter="doctor_awake" by="1"/>
        <count counter="resolve" by="-2 * heroes"/>
        <say text="“Oh dear,” he says, and looks for his slippers.">
          <text xml:lang="de">„Oje“, sagt er und sucht seine Pantoffeln.</text>
        </say>
      </option>
      <option text="Share the dose for 3 health each" to="nursery">
        <text xml:lang="de">Die Dosis teilen, für je 3 Gesundheit</text>
        <heal who="party" amount="3"/>
      </option>
    </scene>
    <scene id="nursery" name="Nursery" objective="Crack her mask, then talk or fight"
           text="The Matron hangs from the ceiling, all white arms and one porcelain smile. “You look so tired,” she says. At half health her mask will crack: her cry will hurt you all, but she will listen. Then talk her resolve down to 0, or fight on and pull the plug.">
      <name xml:lang="de">Kinderstube</name>
      <objective xml:lang="de">Brecht ihre Maske, dann redet oder kämpft</objective>
      <text xml:lang="de">Die Oberin hängt von der Decke, lauter weiße Arme und ein Lächeln aus Porzellan. „Ihr seht so müde aus“, sagt sie. Bei halber Gesundheit springt ihre Maske: Ihr Klagen verletzt euch alle, aber sie hört zu. Redet dann ihren Starrsinn auf 0, oder kämpft weiter und zieht den Stecker.</text>
      <refill who="party" amount="9"/>
      <spawn enemy="matron-nine" health="18 * heroes - 4"/>
      <spawn enemy="lull-moth" count="heroes - 1"/>
      <when if="matron_cracked">
        <say text="The porcelain splits, and the lullaby rises to a wail. Talk to her now, or finish it.">
          <text xml:lang="de">Das Porzellan springt, und das Wiegenlied wird zum Heulen. Redet jetzt mit ihr, oder bringt es zu Ende.</text>
        </say>
      </when>
      <when if="resolve = 0 and matron_cracked"><go to="morning"/></when>
      <check text="Talk her round" skill="persuasion" target="2"
             if="resolve > 0 and matron_cracked and enemies(matron-nine) > 0"
             hint="Only while she is keening">
        <text xml:lang="de">Ihr gut zureden</text>
        <hint xml:lang="de">Nur während ihres Klagelieds</hint>
        <on event="success"><count counter="resolve" by="-1"/></on>
        <on event="critical-success"><count counter="resolve" by="-2"/></on>
      </check>
      <check text="Show her the wasted sleepers" attribute="vision" target="2"
             if="resolve > 0 and matron_cracked and enemies(matron-nine) > 0">
        <text xml:lang="de">Ihr die welken Schläfer zeigen</text>
        <on event="success"><count counter="resolve" by="-1"/></on>
        <on event="critical-success"><count counter="resolve" by="-2"/></on>
      </check>
      <option text="Pull the plug" to="unplugged" if="enemies = 0" hint="Defeat the enemies first">
        <text xml:lang="de">Den Stecker ziehen</text>
        <hint xml:lang="de">Besiegt erst die Gegner</hint>
      </option>
      <option text="Play her own song back to her" once="true" if="recorder_aboard and enemies > 0">
        <text xml:lang="de">Ihr das eigene Lied vorspielen</text>
        <act who="enemies" by="-1"/>
        <say text="The Kittiwake's recorder sings, and for a moment every machine nods.">
          <text xml:lang="de">Der Flugschreiber der Kittiwake singt, und für einen Moment nickt jede Maschine ein.</text>
        </say>
      </option>
    </scene>
    <scene id="morning" name="Morning" ending="won"
           text="The Matron stops in the middle of a word. “Is it morning already?” she asks, and opens every blind on the station. She wakes the sleepers herself, one by one, by name. Far below, nine million people stay up late.">
      <name xml:lang="de">Morgen</name>
      <text xml:lang="de">Die Oberin bricht mitten im Wort ab. „Ist es schon Morgen?“, fragt sie und öffnet alle Blenden der Station. Sie weckt die Schläfer selbst, einen nach dem anderen, mit Namen. Tief unten bleiben neun Millionen Menschen lange auf.</text>
      <say text="The old doctor takes one of her many hands." if="doctor_awake">
        <text xml:lang="de">Der alte Arzt nimmt eine ihrer vielen Hände.</text>
      </say>
      <say text="Oda calls from the dock: she has found a ship to fly everyone home." if="oda_aboard">
        <text xml:lang="de">Oda meldet sich vom Dock: Sie hat ein Schiff gefunden, das alle heimbringt.</text>
      </say>
      <say text="In the doorway, the riveters hold up a new sign: WELL DONE." if="riveters_freed">
        <text xml:lang="de">In der Tür halten die Nieter ein neues Schild hoch: GUT GEMACHT.</text>
      </say>
      <say text="You think of a hundred small robots who will not be waking up." if="riveters_robbed">
        <text xml:lang="de">Ihr denkt an hundert kleine Roboter, die nicht mehr aufwachen.</text>
      </say>
    </scene>
    <scene id="unplugged" name="Unplugged" ending="won"
           text="The plug is as long as your arm, and the song ends with a click. Only the Matron knew how to wake the sleepers gently, so it takes you all winter. But the first one yawns, and asks what day it is.">
      <name xml:lang="de">Abgeschaltet</name>
      <text xml:lang="de">Der Stecker ist armlang, und das Lied endet mit einem Klicken. Nur die Oberin wusste, wie man die Schläfer sanft weckt, also braucht ihr den ganzen Winter. Doch dann gähnt der erste und fragt, welcher Tag heute ist.</text>
      <say text="Oda calls from the dock: she has found a ship to fly everyone home." if="oda_aboard">
        <text xml:lang="de">Oda meldet sich vom Dock: Sie hat ein Schiff gefunden, das alle heimbringt.</text>
      </say>
      <say text="In the doorway, the riveters hold up a new sign: WELL DONE." if="riveters_freed">
        <text xml:lang="de">In der Tür halten die Nieter ein neues Schild hoch: GUT GEMACHT.</text>
      </say>
      <say text="You think of a hundred small robots who will not be waking up." if="riveters_robbed">
        <text xml:lang="de">Ihr denkt an hundert kleine Roboter, die nicht mehr aufwachen.</text>
      </say>
    </scene>
    <scene id="all-asleep" name="All asleep" ending="lost"
           text="The last verse fades, and the lights of a whole world go out, street by street. You crawl back to the dock with your fingers in your ears. Somebody has to warn the next world, and you are the only ones awake.">
      <name xml:lang="de">Alle schlafen</name>
      <text xml:lang="de">Die letzte Strophe verklingt, und auf einer ganzen Welt gehen die Lichter aus, Straße um Straße. Mit den Fingern in den Ohren kriecht ihr zurück zum Dock. Jemand muss die nächste Welt warnen, und außer euch ist niemand wach.</text>
    </scene>
    <scene id="tucked-in" name="Tucked in" ending="lost"
           text="Cool hands lift you into bed and tuck the blanket in. “There,” says the Matron, and puts out the light. Somewhere, another salvage crew is wondering why you do not answer.">
      <name xml:lang="de">Zugedeckt</name>
      <text xml:lang="de">Kühle Hände heben euch ins Bett und stecken die Decke fest. „So ist es brav“, sagt die Oberin und löscht das Licht. Irgendwo fragt sich eine andere Bergungscrew, warum ihr nicht antwortet.</text>
    </scene>
  </mission>
</pack>
