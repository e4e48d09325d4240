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
  <condition id="in-full-voice" name="In full voice">
    <name xml:lang="de">Bei voller Stimme</name>
  </condition>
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
  <item id="injunction" name="Injunction" emblem="scales" attribute="intelligence" against="will" damage="2" skills="persuasion" range="sight">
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
  <item id="riot-vest" name="Riot vest" emblem="shield" armour="1">
    <name xml:lang="de">Schutzweste</name>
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
  <item id="thermite-cell" name="Thermite cell" emblem="flame" aim="enemy" range="sight" consumable="true">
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
  <ability id="crossed-wires" name="Crossed wires" aim="enemy" range="sight" uses="1" per="scene" free="true"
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
           text="Deal 2 damage to every enemy in your section, without a check.">
    <name xml:lang="de">Sperrfeuer</name>
    <text xml:lang="de">Füge jedem Gegner in deinem Abschnitt ohne Probe 2 Schaden zu.</text>
    <damage who="enemies" at="self" amount="2"/>
  </ability>
  <ability id="hard-to-kill" name="Hard to kill" uses="1" free="true" text="Regain 3 health.">
    <name xml:lang="de">Hart im Nehmen</name>
    <text xml:lang="de">Heile dich um 3 Punkte.</text>
    <heal amount="3"/>
  </ability>
  <ability id="objection" name="Objection" uses="1" free="true" if="enemies > 0"
           text="In a mission with turns, every enemy loses its next turn.">
    <name xml:lang="de">Einspruch</name>
    <text xml:lang="de">In einer Mission mit Zügen verliert jeder Gegner seinen nächsten Zug.</text>
    <act who="enemies" by="-1"/>
  </ability>
  <ability id="closing-speech" name="Closing speech" uses="1" per="scene" free="true"
           text="Every hero adds 1 to their next attack or check.">
    <name xml:lang="de">Plädoyer</name>
    <text xml:lang="de">Alle im Team erhalten +1 auf ihren nächsten Angriff oder ihre nächste Probe.</text>
    <boost who="party" amount="1"/>
  </ability>
  <!-- On a map, each profession has its own way to get about, or to move others. -->
  <ability id="sprint" name="Sprint" uses="1" per="scene" free="true"
           text="In a mission with turns, take one more action.">
    <text xml:lang="de">In einer Mission mit Zügen hast du eine Aktion mehr.</text>
    <act by="1"/>
  </ability>
  <ability id="winch" name="Winch" aim="hero" range="sight" uses="1" per="scene" free="true"
           text="Pull a colleague whom you can see into your section.">
    <name xml:lang="de">Winde</name>
    <text xml:lang="de">Zieh einen Gefährten, den du siehst, in deinen Abschnitt.</text>
    <place who="other" section="self"/>
  </ability>
  <ability id="house-call" name="House call" aim="hero" range="any" uses="1" per="scene" free="true"
           text="Go at once to a colleague anywhere, and restore 1 health to them.">
    <name xml:lang="de">Hausbesuch</name>
    <text xml:lang="de">Geh sofort zu einem Gefährten, wo er auch ist, und heile ihn um 1.</text>
    <place section="other"/>
    <heal who="other" amount="1"/>
  </ability>
  <ability id="air-duct" name="Air duct" aim="enemy" range="any" uses="1" free="true"
           text="Come out beside an enemy anywhere, and add 1 to your next attack or check.">
    <name xml:lang="de">Luftschacht</name>
    <text xml:lang="de">Tauch neben einem Gegner auf, wo er auch ist, und erhalte +1 auf deinen nächsten Angriff oder deine nächste Probe.</text>
    <place section="other"/>
    <boost amount="1"/>
  </ability>
  <ability id="summons" name="Summons" aim="enemy" range="sight" uses="1" per="scene" free="true"
           text="An enemy that you can see must appear in your section.">
    <name xml:lang="de">Vorladung</name>
    <text xml:lang="de">Ein Gegner, den du siehst, muss in deinem Abschnitt erscheinen.</text>
    <place who="other" section="self"/>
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
              items="pistol" abilities="quick-reflexes recon sprint">
    <name xml:lang="de">Späher</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
  </profession>
  <profession id="engineer" name="Engineer" emblem="wrench" attributes="2 2 4" defences="3 2 3" health="10"
              items="jammer wrench" abilities="crossed-wires used-parts winch">
    <name xml:lang="de">Ingenieur</name>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="doctor" name="Doctor" emblem="cross" attributes="2 3 3" defences="2 2 3" health="9"
              items="scalpel health-pack health-pack" abilities="field-surgery miracle-cure house-call">
    <name xml:lang="de">Arzt</name>
    <trained skill="medicine" rank="1"/>
  </profession>
  <profession id="spy" name="Spy" emblem="mask" attributes="2 3 3" defences="2 3 3" health="8"
              items="pistol grenade" abilities="dirty-trick tip-off air-duct">
    <name xml:lang="de">Spion</name>
    <trained skill="firearms" rank="0"/>
    <trained skill="stealth" rank="1"/>
    <trained skill="hacking" rank="0"/>
  </profession>
  <profession id="security" name="Security Officer" emblem="shield" attributes="4 3 1" defences="3 3 2" health="10"
              items="baton rifle riot-vest" abilities="wide-burst hard-to-kill">
    <name xml:lang="de">Sicherheitsoffizier</name>
    <trained skill="melee" rank="0"/>
    <trained skill="firearms" rank="0"/>
    <trained skill="athletics" rank="1"/>
  </profession>
  <profession id="lawyer" name="Lawyer" emblem="scales" attributes="1 3 4" defences="2 2 3" health="9"
              items="injunction stimulant" abilities="objection closing-speech summons">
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

  <!-- The campaign's enemies. Each shows its tactic a round ahead, and each tactic has an answer: stand in its way,
       step out of its sight or its section, or stop it first. No defence is above 3, so that every profession's
       weapon can hurt them under symbolic dice. The missions set the big ones' health by the size of the party. -->
  <enemy id="bolt-nipper" name="Bolt nipper" emblem="bug" defences="2 2 2" health="2" attack="3" against="reflex"
         damage="1">
    <name xml:lang="de">Bolzenkneifer</name>
    <tactic id="scurry" name="Scurry" toward="goal" speed="2" weight="2">
      <name xml:lang="de">Huschen</name>
    </tactic>
    <tactic id="nip" name="Nip" if="2 > distance" damage="2">
      <name xml:lang="de">Kneifen</name>
      <on event="hit"><inflict who="other" condition="torn-suit" stages="2"/></on>
    </tactic>
  </enemy>
  <enemy id="lull-moth" name="Lull moth" emblem="moon" defences="2 2 2" health="3" attack="3" against="will"
         damage="1">
    <name xml:lang="de">Lullfalter</name>
    <tactic id="hum" name="Hum" speed="0" range="sight" weight="2">
      <name xml:lang="de">Summen</name>
      <on event="hit"><inflict who="other" condition="nodding-off" stages="3"/></on>
    </tactic>
    <tactic id="dive" name="Dive" speed="2" against="reflex" damage="2" weight="2">
      <name xml:lang="de">Sturzflug</name>
    </tactic>
  </enemy>
  <enemy id="anchor-crab" name="Anchor crab" emblem="claw" defences="3 2 2" health="8" attack="3"
         against="fortitude" damage="2" armour="1">
    <name xml:lang="de">Ankerkrabbe</name>
    <tactic id="lumber" name="Lumber" toward="goal" weight="2">
      <name xml:lang="de">Stapfen</name>
    </tactic>
    <tactic id="thrash" name="Thrash" if="distance = 0" speed="0" attack="0">
      <name xml:lang="de">Um sich schlagen</name>
      <damage who="party" at="self" amount="3"/>
    </tactic>
    <tactic id="reel-in" name="Reel in" if="distance = 1" speed="0" range="sight" against="reflex">
      <name xml:lang="de">Einholen</name>
      <on event="hit"><place who="other" section="self"/></on>
    </tactic>
  </enemy>
  <enemy id="junk-mule" name="Junk mule" emblem="robot" defences="2 2 2" health="4" attack="3" against="fortitude"
         damage="2">
    <name xml:lang="de">Packesel</name>
    <tactic id="kick" name="Kick" speed="0" damage="3" weight="2">
      <name xml:lang="de">Auskeilen</name>
    </tactic>
    <tactic id="charge" name="Charge" if="distance > 0 and 3 > distance" speed="2" weight="2">
      <name xml:lang="de">Anrennen</name>
      <on event="hit"><act who="other" by="-1"/></on>
    </tactic>
  </enemy>
  <enemy id="furnace-imp" name="Furnace imp" emblem="flame" defences="2 2 2" health="2" attack="3" against="reflex"
         damage="1">
    <name xml:lang="de">Ofenteufel</name>
    <tactic id="spit" name="Spit sparks" range="sight" weight="2">
      <name xml:lang="de">Funken spucken</name>
      <on event="hit"><inflict who="other" condition="in-flames" stages="2"/></on>
    </tactic>
    <tactic id="flare" name="Flare up" if="distance = 0" speed="0" attack="0">
      <name xml:lang="de">Auflodern</name>
      <damage who="party" at="self" amount="2"/>
    </tactic>
    <tactic id="hop" name="Hop" if="distance > 0" toward="goal" speed="2">
      <name xml:lang="de">Hüpfen</name>
    </tactic>
    <on event="defeated"><damage who="enemies" at="self" amount="1"/></on>
  </enemy>
  <enemy id="yardmaster" name="Yardmaster" emblem="cog" defences="3 2 2" health="8" attack="3" against="fortitude"
         damage="3" armour="1">
    <name xml:lang="de">Abwracker</name>
    <tactic id="saw" name="Saw" weight="2">
      <name xml:lang="de">Sägen</name>
    </tactic>
    <tactic id="magnet" name="Magnet" if="distance > 0" speed="0" range="sight" damage="2" weight="2">
      <on event="hit"><place who="other" section="self"/></on>
    </tactic>
    <tactic id="whistle" name="Whistle for help" if="health = full" speed="0" attack="0">
      <name xml:lang="de">Nach Hilfe pfeifen</name>
      <spawn enemy="junk-mule" if="health = full"/>
    </tactic>
    <on event="defeated"><dismiss/></on>
  </enemy>
  <enemy id="night-orderly" name="Night orderly" emblem="cross" defences="2 2 2" health="4" attack="3"
         against="fortitude" damage="2">
    <name xml:lang="de">Nachtpfleger</name>
    <tactic id="tuck-in" name="Tuck in" if="3 > distance" weight="2">
      <name xml:lang="de">Zudecken</name>
      <on event="hit"><act who="other" by="-1"/></on>
    </tactic>
    <tactic id="tend" name="Tend the others" if="full > health or distance > 2" speed="0" attack="0">
      <name xml:lang="de">Die anderen pflegen</name>
      <heal who="enemies" at="self" amount="2"/>
    </tactic>
  </enemy>
  <enemy id="matron-nine" name="Matron" emblem="mask" defences="2 2 2" health="12" attack="3" against="will"
         damage="2">
    <name xml:lang="de">Oberin</name>
    <tactic id="lullaby" name="Lullaby" speed="0" range="sight" weight="2">
      <name xml:lang="de">Wiegenlied</name>
      <on event="hit"><inflict who="other" condition="nodding-off" stages="3"/></on>
    </tactic>
    <tactic id="smother" name="Smother" if="distance = 0" speed="0" attack="0" weight="2">
      <name xml:lang="de">Ersticken</name>
      <damage who="party" at="self" amount="3"/>
    </tactic>
    <tactic id="swoop" name="Swoop" speed="3" against="fortitude" damage="3">
      <name xml:lang="de">Herabstoßen</name>
    </tactic>
    <on event="hurt" if="stage(in-full-voice)"><heal amount="full"/></on>
    <on event="hurt" if="full / 2 >= health and not matron_cracked">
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
                 copies="10"/>
    <choice-card results="success failure failure failure failure failure"
                 copies="8"/>
    <choice-card results="success success failure failure failure failure"
                 copies="4"/>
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
      <row profession="scout" values="0 3 1"/>
      <row profession="engineer" values="2 1 2"/>
      <row profession="doctor" values="2 0 4"/>
      <row profession="spy" values="0 4 4"/>
      <row profession="security" values="4 0 0"/>
      <row profession="lawyer" values="0 1 5"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="1 6 1"/>
      <row profession="engineer" values="3 1 1"/>
      <row profession="doctor" values="1 2 4"/>
      <row profession="spy" values="1 1 0"/>
      <row profession="security" values="1 3 0"/>
      <row profession="lawyer" values="1 0 4"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="4 3 3"/>
      <row profession="engineer" values="1 4 2"/>
      <row profession="doctor" values="1 2 3"/>
      <row profession="spy" values="0 4 1"/>
      <row profession="security" values="3 1 0"/>
      <row profession="lawyer" values="3 3 5"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 1 4"/>
      <row profession="engineer" values="2 0 3"/>
      <row profession="doctor" values="0 5 4"/>
      <row profession="spy" values="1 2 0"/>
      <row profession="security" values="6 2 2"/>
      <row profession="lawyer" values="0 1 0"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 4 0"/>
      <row profession="engineer" values="1 0 3"/>
      <row profession="doctor" values="0 1 5"/>
      <row profession="spy" values="3 6 1"/>
      <row profession="security" values="3 1 1"/>
      <row profession="lawyer" values="2 2 2"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="0 3 0"/>
      <row profession="engineer" values="1 2 3"/>
      <row profession="doctor" values="4 0 6"/>
      <row profession="spy" values="0 3 2"/>
      <row profession="security" values="4 5 1"/>
      <row profession="lawyer" values="0 1 1"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 4 0"/>
      <row profession="engineer" values="4 1 3"/>
      <row profession="doctor" values="0 3 0"/>
      <row profession="spy" values="2 1 2"/>
      <row profession="security" values="1 1 3"/>
      <row profession="lawyer" values="1 5 2"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="5 2 0"/>
      <row profession="engineer" values="2 2 4"/>
      <row profession="doctor" values="1 2 1"/>
      <row profession="spy" values="0 4 1"/>
      <row profession="security" values="4 0 4"/>
      <row profession="lawyer" values="0 1 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="1 1 0"/>
      <row profession="engineer" values="3 0 5"/>
      <row profession="doctor" values="0 3 2"/>
      <row profession="spy" values="1 3 2"/>
      <row profession="security" values="1 2 0"/>
      <row profession="lawyer" values="1 0 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="2 4 0"/>
      <row profession="engineer" values="0 0 4"/>
      <row profession="doctor" values="2 1 3"/>
      <row profession="spy" values="0 4 3"/>
      <row profession="security" values="2 2 0"/>
      <row profession="lawyer" values="3 2 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="1 1 1"/>
      <row profession="engineer" values="2 2 5"/>
      <row profession="doctor" values="0 0 2"/>
      <row profession="spy" values="1 2 3"/>
      <row profession="security" values="4 3 0"/>
      <row profession="lawyer" values="0 2 3"/>
    </profession-card>
    <profession-card copies="2">
      <row profession="scout" values="3 4 1"/>
      <row profession="engineer" values="0 0 1"/>
      <row profession="doctor" values="0 3 2"/>
      <row profession="spy" values="2 1 3"/>
      <row profession="security" values="3 1 1"/>
      <row profession="lawyer" values="1 3 4"/>
    </profession-card>
  </deck>

  <!-- What the campaign's cupboards hold. -->
  <deck id="lockers" name="Lockers">
    <name xml:lang="de">Spinde</name>
    <story-card name="First-aid box" text="Somebody has initialled the label every month for nine years."
                copies="2">
      <name xml:lang="de">Verbandkasten</name>
      <text xml:lang="de">Jemand hat das Etikett neun Jahre lang jeden Monat abgezeichnet.</text>
      <give item="health-pack"/>
    </story-card>
    <story-card name="Repair kit" text="It smells of rubber and hope." copies="2">
      <name xml:lang="de">Flickzeug</name>
      <text xml:lang="de">Es riecht nach Gummi und Hoffnung.</text>
      <give item="foam-patch"/>
    </story-card>
    <story-card name="Not a lunch box" text="It is marked LUNCH, and it ticks." copies="2">
      <name xml:lang="de">Keine Brotdose</name>
      <text xml:lang="de">Darauf steht MITTAGESSEN, und es tickt.</text>
      <give item="grenade"/>
    </story-card>
    <story-card name="Cold coffee" text="It is dreadful, and it works." copies="2">
      <name xml:lang="de">Kalter Kaffee</name>
      <text xml:lang="de">Er ist scheußlich, und er wirkt.</text>
      <cure condition="nodding-off"/>
      <act by="2"/>
    </story-card>
    <story-card name="Surveyor's case" text="The lenses are still in their velvet." once="true">
      <name xml:lang="de">Vermesserkoffer</name>
      <text xml:lang="de">Die Linsen liegen noch im Samt.</text>
      <give item="visor"/>
    </story-card>
    <story-card name="Lost property" text="It is two sizes too large, and stops a rivet." once="true">
      <name xml:lang="de">Fundsache</name>
      <text xml:lang="de">Sie ist zwei Nummern zu groß und hält eine Niete auf.</text>
      <give item="riot-vest"/>
    </story-card>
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
    <tokens id="tokens" name="Tokens" start="10" critical-minimum="1" recover="4" recover-others="1">
      <name xml:lang="de">Marker</name>
    </tokens>
    <tokens id="hidden-tokens" name="Hidden refills" start="8" recover="2" recover-others="1"
            critical-tokens="2" refill-die="refill">
      <name xml:lang="de">Verdeckter Nachschub</name>
    </tokens>
    <tracks id="tracks" name="Spend and roll" die="fate" points-per-score="3" critical-margin="2" recover="2">
      <name xml:lang="de">Zahlen und würfeln</name>
    </tracks>
    <d20 id="d20" name="d20" bonus-per-point="2" dc-base="10" dc-per-target="2">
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

  <!-- Mend and hold. Each task has one try and is done either way, so nobody rolls for it twice. -->
  <mission id="kittiwake" name="Kittiwake adrift" actions="2">
    <name xml:lang="de">Notruf der Kittiwake</name>
    <counter id="air" name="Air" emblem="wind" start="10">
      <name xml:lang="de">Luft</name>
    </counter>
    <counter id="leaks" name="Leaks" emblem="drop">
      <name xml:lang="de">Lecks</name>
    </counter>
    <counter id="warmup" name="Warm-up" emblem="cog" max="3">
      <name xml:lang="de">Anlauf</name>
    </counter>
    <map id="ferry" name="The Kittiwake">
      <name xml:lang="de">Die Kittiwake</name>
      <section id="airlock" name="Airlock" x="0" y="1">
        <name xml:lang="de">Schleuse</name>
      </section>
      <section id="cargo-deck" name="Cargo deck" x="1" y="1" hidden="true"
               text="Suitcases drift towards a hole in the wall, where tin things the size of cats are eating the bolts. Now fight: choose Attack, and then one of them. A hero has two actions in each round. When you end the round, the enemies act.">
        <name xml:lang="de">Frachtdeck</name>
        <text xml:lang="de">Koffer treiben auf ein Loch in der Wand zu, an dem katzengroße Blechtiere die Bolzen fressen. Jetzt wird gekämpft: Wählt „Angreifen“ und dann eines von ihnen. Jeder Held hat pro Runde zwei Aktionen. Wenn ihr die Runde beendet, sind die Gegner dran.</text>
        <on event="reveal"><spawn enemy="bolt-nipper" count="heroes - heroes / 4"/></on>
      </section>
      <section id="hull" name="Outer hull" x="1" y="0" sight="windows">
        <name xml:lang="de">Außenhaut</name>
      </section>
      <section id="promenade" name="Promenade" x="2" y="0" sight="windows hall"/>
      <section id="cabins" name="Cabins" x="3" y="0" hidden="true"
               text="The passengers sleep in their bunks, with silver moths circling above them. One porthole is whistling.">
        <name xml:lang="de">Kabinen</name>
        <text xml:lang="de">Die Fahrgäste schlafen in ihren Kojen, und über ihnen kreisen silberne Motten. Ein Bullauge pfeift.</text>
        <on event="reveal"><spawn enemy="lull-moth" count="(heroes + 1) / 2"/></on>
      </section>
      <section id="saloon" name="Saloon" x="2" y="1" sight="hall aft">
        <name xml:lang="de">Salon</name>
      </section>
      <section id="air-plant" name="Air plant" x="3" y="1" sight="aft" goal="true">
        <name xml:lang="de">Luftanlage</name>
      </section>
      <section id="galley" name="Galley" x="1" y="2" hidden="true"
               text="The cook snores beside a pot of frozen soup. His locker is open.">
        <name xml:lang="de">Kombüse</name>
        <text xml:lang="de">Der Koch schnarcht neben einem Topf gefrorener Suppe. Sein Spind steht offen.</text>
        <on event="reveal"><draw deck="lockers"/></on>
      </section>
      <section id="stern" name="Stern hold" x="2" y="2" sight="hall">
        <name xml:lang="de">Heckraum</name>
      </section>
      <section id="engine-room" name="Engine room" x="3" y="2">
        <name xml:lang="de">Maschinenraum</name>
      </section>
      <link from="airlock" to="cargo-deck"/>
      <link id="pressure-door" from="cargo-deck" to="saloon" closed="true"/>
      <link id="hatch" from="cargo-deck" to="hull" closed="true" for="heroes" skill="athletics" target="2"/>
      <link id="food-lift" from="cargo-deck" to="galley" closed="true" for="heroes"/>
      <link from="hull" to="promenade"/>
      <link from="promenade" to="saloon"/>
      <link from="promenade" to="cabins"/>
      <link from="cabins" to="air-plant" for="enemies"/>
      <link from="saloon" to="air-plant"/>
      <link from="saloon" to="stern"/>
      <link from="galley" to="stern"/>
      <link from="stern" to="engine-room"/>
      <link id="torn-wall" from="engine-room" to="air-plant" closed="true"/>
    </map>
    <deck id="ferry-events" name="Aboard the ferry">
      <name xml:lang="de">An Bord der Fähre</name>
      <story-card name="Scratching astern" text="Something has chewed its way in by the propellers." copies="2">
        <name xml:lang="de">Kratzen am Heck</name>
        <text xml:lang="de">Etwas hat sich bei den Schrauben hereingefressen.</text>
        <spawn enemy="bolt-nipper" at="engine-room" count="(heroes + 1) / 2"/>
      </story-card>
      <story-card name="Tapping on the hull" text="Small feet cross the roof, and stop." copies="2">
        <name xml:lang="de">Klopfen am Rumpf</name>
        <text xml:lang="de">Kleine Füße laufen über das Dach und bleiben stehen.</text>
        <spawn enemy="bolt-nipper" at="hull" count="(heroes + 1) / 2"/>
      </story-card>
      <story-card name="The lamps flicker" text="A moth unfolds from the chandelier.">
        <name xml:lang="de">Die Lampen flackern</name>
        <text xml:lang="de">Aus dem Kronleuchter entfaltet sich eine Motte.</text>
        <spawn enemy="lull-moth" at="saloon"/>
      </story-card>
      <story-card name="The ferry rolls" text="The piano crosses the Saloon, and does not mind who is in the way.">
        <name xml:lang="de">Die Fähre rollt</name>
        <text xml:lang="de">Das Klavier durchquert den Salon und achtet nicht darauf, wer im Weg steht.</text>
        <damage who="party" at="saloon" amount="2"/>
        <damage who="enemies" at="saloon" amount="2"/>
      </story-card>
      <story-card name="A reserve bottle" text="A valve that should have opened hours ago thinks better of it."
                  once="true">
        <name xml:lang="de">Eine Reserveflasche</name>
        <text xml:lang="de">Ein Ventil, das sich vor Stunden hätte öffnen sollen, besinnt sich.</text>
        <count counter="air" by="1"/>
      </story-card>
    </deck>
    <on event="round" if="enemies_at(air-plant) > 0"><count counter="air" by="-enemies_at(air-plant)"/></on>
    <on event="round" if="heroes = 1"><act by="1"/></on>
    <when if="standing = 0 and heroes > 0"><go to="dragged-out"/></when>
    <scene id="mayday" name="Mayday" map="ferry" objective="Seal the hole on the Cargo deck"
           text="The ferry Kittiwake heard a lullaby on her radio, and now she hangs in the dark with frost streaming from her hull. Your cutter is alongside, and you stand in section 1, her airlock. Begin by walking: choose Walk, and go to section 2. A hero's first walk in each round is free.">
      <name xml:lang="de">Notruf</name>
      <objective xml:lang="de">Dichtet das Loch im Frachtdeck ab</objective>
      <text xml:lang="de">Die Fähre Kittiwake hat im Funk ein Wiegenlied gehört, und nun hängt sie im Dunkeln, und Reif strömt aus ihrem Rumpf. Euer Kutter liegt längsseits, und ihr steht in Abschnitt 1, ihrer Schleuse. Geht zuerst ein Stück: Wählt „Gehen“ und dann Abschnitt 2. Der erste Gang eines Helden ist in jeder Runde frei.</text>
      <give who="party" item="health-pack" if="3 > heroes"/>
      <say text="Alone, you have one more action from the next round on." if="heroes = 1">
        <text xml:lang="de">Allein hast du ab der nächsten Runde eine Aktion mehr.</text>
      </say>
      <on event="round"><count counter="air" by="-1"/></on>
      <when if="air = 0"><go to="airless"/></when>
      <when if="heroes_at(cargo-deck) > 0 and enemies = 0">
        <say text="The deck is clear. Last comes a task: choose Options, and weld the hole shut. It is a check of Intelligence, so let the cleverest try.">
          <text xml:lang="de">Das Deck ist frei. Zuletzt eine Aufgabe: Wählt Optionen und schweißt das Loch zu. Es ist eine Probe auf Intelligenz, also lasst den Klügsten ran.</text>
        </say>
      </when>
      <check text="Weld the hole shut" at="cargo-deck" attribute="intelligence" target="2" success="three-leaks"
             failure="three-leaks" if="enemies_at(cargo-deck) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Das Loch zuschweißen</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success"><draw deck="lockers"/></on>
        <on event="failure">
          <say text="The seam holds, but you have welded your sleeve into it.">
            <text xml:lang="de">Die Naht hält, aber du hast deinen Ärmel mit eingeschweißt.</text>
          </say>
          <damage amount="1"/>
        </on>
      </check>
    </scene>
    <scene id="three-leaks" name="Three leaks" map="ferry" objective="Seal three leaks, and guard the Air plant"
           text="A gauge shows three more leaks: on the Outer hull, in the Stern hold, and beyond the Promenade. Split up. Even a failed check seals its leak, at a price. Air drops by 1 each round, and by 1 more for every enemy in the Air plant. An enemy on its way there stops where a hero stands.">
      <name xml:lang="de">Drei Lecks</name>
      <objective xml:lang="de">Dichtet drei Lecks ab und schützt die Luftanlage</objective>
      <text xml:lang="de">Eine Anzeige meldet drei weitere Lecks: an der Außenhaut, im Heckraum und hinter der Promenade. Teilt euch auf. Auch eine misslungene Probe dichtet ihr Leck ab, aber sie hat ihren Preis. Die Luft sinkt jede Runde um 1, und um 1 mehr für jeden Gegner in der Luftanlage. Ein Gegner auf dem Weg dorthin bleibt stehen, wo ein Held steht.</text>
      <!-- Time spent on learning is given back, and a small party has further to walk. -->
      <count counter="air" by="10 + 2 * (2 > heroes) - air"/>
      <count counter="leaks" by="3"/>
      <open link="pressure-door"/>
      <open link="hatch"/>
      <open link="food-lift"/>
      <spawn enemy="lull-moth" at="saloon" count="heroes / 2"/>
      <spawn enemy="bolt-nipper" at="stern" count="(heroes + 1) / 2"/>
      <spawn enemy="bolt-nipper" at="promenade" count="heroes / 2"/>
      <on event="round">
        <count counter="air" by="-1"/>
        <draw deck="ferry-events" if="2 * heroes > enemies"/>
      </on>
      <when if="air = 0"><go to="airless"/></when>
      <when if="leaks = 0"><go to="tow-cable"/></when>
      <check text="Find the crack and tape it" at="hull" attribute="vision" target="2" once="true">
        <text xml:lang="de">Den Riss finden und abkleben</text>
        <on event="success"><count counter="leaks" by="-1"/></on>
        <on event="failure">
          <say text="You find it at last by the plume of escaping air.">
            <text xml:lang="de">Du findest ihn endlich an der Fahne entweichender Luft.</text>
          </say>
          <count counter="leaks" by="-1"/>
          <count counter="air" by="-1"/>
        </on>
      </check>
      <check text="Reset the porthole's shutter" at="cabins" attribute="intelligence" target="2" once="true">
        <text xml:lang="de">Die Blende des Bullauges neu starten</text>
        <on event="success"><count counter="leaks" by="-1"/></on>
        <on event="failure">
          <say text="It shuts, with a fanfare that something overhears.">
            <text xml:lang="de">Sie schließt sich mit einer Fanfare, die jemand mithört.</text>
          </say>
          <count counter="leaks" by="-1"/>
          <spawn enemy="bolt-nipper"/>
        </on>
      </check>
      <check text="Heave a plate over the gash" at="stern" attribute="physique" target="2" once="true">
        <text xml:lang="de">Eine Platte über den Riss wuchten</text>
        <on event="success"><count counter="leaks" by="-1"/></on>
        <on event="failure">
          <say text="The plate goes on, with your glove under it.">
            <text xml:lang="de">Die Platte sitzt, und dein Handschuh liegt darunter.</text>
          </say>
          <count counter="leaks" by="-1"/>
          <damage amount="2"/>
          <inflict condition="torn-suit" stages="2"/>
        </on>
      </check>
    </scene>
    <scene id="tow-cable" name="Tow cable" map="ferry" objective="Man the Air plant for three rounds"
           text="The hull is tight. Then a steel crab as big as a bus comes through the stern, trailing a tow cable. The engines need three rounds of pumping by a hero in the Air plant. A round without one there costs 1 Air, and so does every enemy in it.">
      <name xml:lang="de">Schlepptrosse</name>
      <objective xml:lang="de">Besetzt die Luftanlage drei Runden lang</objective>
      <text xml:lang="de">Die Hülle ist dicht. Da bricht eine Stahlkrabbe, groß wie ein Bus, mit einem Schleppseil durchs Heck. Die Triebwerke brauchen drei Runden, in denen ein Held in der Luftanlage pumpt. Eine Runde ohne einen Helden dort kostet 1 Luft, und jeder Gegner darin ebenso.</text>
      <open link="torn-wall"/>
      <spawn enemy="anchor-crab" at="stern" health="2 * heroes + 1"/>
      <spawn enemy="bolt-nipper" at="engine-room" count="heroes / 2"/>
      <on event="round" if="heroes_at(air-plant) > 0"><count counter="warmup" by="1"/></on>
      <on event="round" if="heroes_at(air-plant) = 0"><count counter="air" by="-1"/></on>
      <on event="round" if="3 > warmup and 2 * heroes > enemies">
        <spawn enemy="bolt-nipper" at="cabins" count="heroes / 3"/>
        <draw deck="ferry-events"/>
      </on>
      <when if="air = 0"><go to="airless"/></when>
      <when if="warmup = 3"><go to="two-doors"/></when>
      <check text="Flush the engines over them" at="engine-room" attribute="intelligence" target="2" once="true">
        <text xml:lang="de">Die Maschinen über ihnen ausblasen</text>
        <on event="success">
          <damage who="enemies" at="stern" amount="4"/>
          <damage who="enemies" at="engine-room" amount="2"/>
        </on>
        <on event="failure"><damage amount="1"/></on>
      </check>
    </scene>
    <scene id="two-doors" name="Two doors" objective="Choose one door"
           text="The engines catch, and the tow cable whips out into the dark with whatever still clings to it. On the bridge are two doors, and power to open only one. Behind the left is Oda the pilot, whose luck rubs off: each of you could retry one check in every mission. Behind the right is the flight recorder: at the climax of each mission, its codes could stop every machine for a round.">
      <name xml:lang="de">Zwei Türen</name>
      <objective xml:lang="de">Wählt eine Tür</objective>
      <text xml:lang="de">Die Triebwerke zünden, und das Schleppseil peitscht ins Dunkel, mit allem, was noch daran hängt. Auf der Brücke sind zwei Türen, und der Strom reicht nur für eine. Hinter der linken sitzt die Pilotin Oda, deren Glück abfärbt: Jeder von euch dürfte in jeder Mission eine Probe wiederholen. Hinter der rechten liegt der Flugschreiber: Auf dem Höhepunkt jeder Mission könnten seine Codes alle Maschinen eine Runde lang anhalten.</text>
      <option text="Free the pilot" to="under-way">
        <text xml:lang="de">Die Pilotin befreien</text>
        <count counter="oda_aboard" by="1"/>
        <learn who="party" ability="pilots-luck"/>
        <say text="“I owe you one,” says Oda. Behind the other door, the recorder burns out.">
          <text xml:lang="de">„Ihr habt was gut bei mir“, sagt Oda. Hinter der anderen Tür brennt der Flugschreiber durch.</text>
        </say>
      </option>
      <option text="Take the recorder" to="under-way">
        <text xml:lang="de">Den Flugschreiber bergen</text>
        <count counter="recorder_aboard" by="1"/>
        <say text="The recorder is still warm. Oda gives you one long look, and launches her pod.">
          <text xml:lang="de">Der Flugschreiber ist noch warm. Oda sieht euch lange an und startet ihre Kapsel.</text>
        </say>
      </option>
    </scene>
    <scene id="under-way" name="Under way" ending="won" next="breakers-yard"
           text="The Kittiwake turns for home. In the cabins, somebody wakes and asks what became of dessert. You return to your cutter and follow the tow cable into the dark.">
      <name xml:lang="de">In Fahrt</name>
      <text xml:lang="de">Die Kittiwake dreht heimwärts. In den Kabinen wacht jemand auf und fragt, was aus dem Nachtisch geworden ist. Ihr kehrt auf euren Kutter zurück und folgt der Schlepptrosse ins Dunkel.</text>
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

  <!-- Steal and run. The prizes lie at opposite corners, and the way back is not the way in. -->
  <mission id="breakers-yard" name="Breakers' yard" actions="2">
    <name xml:lang="de">Zum alten Eisen</name>
    <counter id="belt" name="Belt" emblem="cog" start="7">
      <name xml:lang="de">Band</name>
    </counter>
    <counter id="prizes" name="Stolen back" emblem="key" max="2">
      <name xml:lang="de">Zurückgeholt</name>
    </counter>
    <map id="yard" name="The yard">
      <name xml:lang="de">Der Schrottplatz</name>
      <section id="heap" name="Scrap heap" x="0" y="1" sight="road">
        <name xml:lang="de">Schrotthaufen</name>
      </section>
      <section id="gate" name="Yard gate" x="1" y="1" sight="road">
        <name xml:lang="de">Werfttor</name>
      </section>
      <section id="sorting" name="Sorting floor" x="2" y="1" sight="road shop">
        <name xml:lang="de">Sortierhalle</name>
      </section>
      <section id="gantry" name="Gantry" x="2" y="0" sight="line shop">
        <name xml:lang="de">Laufsteg</name>
      </section>
      <section id="office" name="Office" x="3" y="0" hidden="true"
               text="Your ignition key hangs on a nail, with a price on it. A mule is doing the accounts.">
        <name xml:lang="de">Büro</name>
        <text xml:lang="de">Euer Zündschlüssel hängt mit einem Preisschild an einem Nagel. Ein Packesel macht die Buchhaltung.</text>
        <on event="reveal"><spawn enemy="junk-mule" count="(2 * heroes + 1) / 3"/></on>
      </section>
      <section id="brake-house" name="Brake house" x="3" y="1" hidden="true"
               text="A lever as tall as you is labelled DO NOT. Somebody has left a locker open.">
        <name xml:lang="de">Bremserhaus</name>
        <text xml:lang="de">Ein mannshoher Hebel trägt die Aufschrift NICHT. Jemand hat einen Spind offen gelassen.</text>
        <on event="reveal"><draw deck="lockers"/></on>
      </section>
      <section id="drain" name="Drain" x="1" y="2" hidden="true" spaces="2"
               text="It is narrow and foul, and things that were dropped end up here.">
        <name xml:lang="de">Abfluss</name>
        <text xml:lang="de">Es ist eng und stinkt, und was herunterfällt, landet hier.</text>
        <on event="reveal"><draw deck="lockers"/></on>
      </section>
      <section id="smeltery" name="Smeltery" x="2" y="2" sight="shop">
        <name xml:lang="de">Schmelzhalle</name>
      </section>
      <section id="fuel-store" name="Fuel store" x="3" y="2" hidden="true"
               text="Your fuel cell is on the top shelf, and the imps are keeping it warm.">
        <name xml:lang="de">Tanklager</name>
        <text xml:lang="de">Eure Brennstoffzelle liegt im obersten Fach, und die Ofenteufel halten sie warm.</text>
        <on event="reveal"><spawn enemy="furnace-imp" count="heroes - heroes / 4"/></on>
      </section>
      <section id="conveyor" name="Conveyor" x="1" y="0" sight="line">
        <name xml:lang="de">Förderband</name>
      </section>
      <section id="cutter" name="Your cutter" x="0" y="0" sight="line" goal="true">
        <name xml:lang="de">Euer Kutter</name>
      </section>
      <link from="heap" to="gate"/>
      <link id="shutter" from="gate" to="sorting"/>
      <link from="gate" to="drain" for="heroes"/>
      <link from="drain" to="smeltery" for="heroes"/>
      <link from="sorting" to="smeltery"/>
      <link from="sorting" to="gantry"/>
      <link from="sorting" to="brake-house"/>
      <link from="smeltery" to="fuel-store"/>
      <link from="gantry" to="office" skill="stealth" target="2">
        <on event="failure">
          <say text="A board creaks, and you freeze. Now you know which one it is.">
            <text xml:lang="de">Eine Diele knarrt, und du erstarrst. Jetzt weißt du, welche es ist.</text>
          </say>
          <boost amount="2"/>
        </on>
      </link>
      <link from="brake-house" to="office"/>
      <link id="chute" from="gantry" to="conveyor" closed="true"/>
      <link from="gate" to="conveyor"/>
      <link from="conveyor" to="cutter"/>
      <link from="heap" to="cutter" for="heroes" skill="athletics" target="2">
        <on event="failure">
          <say text="The heap slides, and you slide with it.">
            <text xml:lang="de">Der Haufen rutscht, und du rutschst mit.</text>
          </say>
          <damage amount="1"/>
          <boost amount="2"/>
        </on>
      </link>
    </map>
    <deck id="yard-events" name="In the yard">
      <name xml:lang="de">Auf dem Schrottplatz</name>
      <story-card name="Change of shift" text="A mule clocks in at the gate." copies="2">
        <name xml:lang="de">Schichtwechsel</name>
        <text xml:lang="de">Ein Packesel stempelt am Tor ein.</text>
        <spawn enemy="junk-mule" at="gate"/>
      </story-card>
      <story-card name="A fresh pour"
                  text="The ladle tips over the Smeltery, and something climbs out of the splash." copies="2">
        <name xml:lang="de">Ein frischer Guss</name>
        <text xml:lang="de">Die Pfanne kippt über der Schmelzhalle, und aus den Spritzern klettert etwas heraus.</text>
        <inflict who="party" at="smeltery" condition="in-flames"/>
        <spawn enemy="furnace-imp" at="smeltery" count="(heroes + 1) / 2"/>
      </story-card>
      <story-card name="A delivery" text="Half a freighter lands on the Sorting floor." copies="2">
        <name xml:lang="de">Eine Lieferung</name>
        <text xml:lang="de">Ein halber Frachter landet in der Sortierhalle.</text>
        <damage who="party" at="sorting" amount="2"/>
        <damage who="enemies" at="sorting" amount="2"/>
      </story-card>
      <story-card name="Hail" text="The ice moon clears its throat over the Gantry and the Conveyor.">
        <name xml:lang="de">Hagel</name>
        <text xml:lang="de">Der Eismond räuspert sich über Laufsteg und Förderband.</text>
        <damage who="party" at="gantry" amount="1"/>
        <damage who="party" at="conveyor" amount="1"/>
      </story-card>
      <story-card name="A jam" text="The belt has swallowed a piano, and needs a moment." once="true">
        <name xml:lang="de">Ein Stau</name>
        <text xml:lang="de">Das Band hat ein Klavier verschluckt und braucht einen Moment.</text>
        <count counter="belt" by="1"/>
      </story-card>
    </deck>
    <on event="round" if="heroes = 1"><act by="1"/></on>
    <when if="standing = 0 and heroes > 0"><go to="scrapped"/></when>
    <scene id="magnet" name="Magnet" map="yard" objective="Steal back the key and the fuel cell"
           text="The tow cable ends at a scrapyard on an ice moon. A magnet plucks your cutter from the sky, shakes you out like crumbs, and drops it on a belt that runs to the furnace. Mules carry its ignition key off beyond the Gantry, and its fuel cell beyond the Smeltery. The Belt drops by 1 each round. Steal both back before it reaches 0.">
      <objective xml:lang="de">Holt Schlüssel und Brennstoffzelle zurück</objective>
      <text xml:lang="de">Das Schleppseil endet an einem Schrottplatz auf einem Eismond. Ein Magnet pflückt euren Kutter vom Himmel, schüttelt euch heraus wie Krümel und setzt ihn auf ein Band, das zum Ofen läuft. Packesel schleppen seinen Zündschlüssel hinter den Laufsteg und seine Brennstoffzelle hinter die Schmelzhalle. Das Band sinkt jede Runde um 1. Stehlt beides zurück, bevor es 0 erreicht.</text>
      <give who="party" item="health-pack" if="3 > heroes"/>
      <say text="Alone, you have one more action from the next round on." if="heroes = 1">
        <text xml:lang="de">Allein hast du ab der nächsten Runde eine Aktion mehr.</text>
      </say>
      <give who="party" item="foam-patch" if="kittiwake_saved"/>
      <say text="The Kittiwake's passengers have stuffed your pockets with their repair kits." if="kittiwake_saved">
        <text xml:lang="de">Die Fahrgäste der Kittiwake haben euch ihr Flickzeug in die Taschen gesteckt.</text>
      </say>
      <spawn enemy="junk-mule" at="sorting" count="(heroes + 1) / 2"/>
      <spawn enemy="furnace-imp" at="smeltery" count="heroes - 1 - heroes / 4"/>
      <spawn enemy="furnace-imp" at="gantry" count="heroes / 4"/>
      <on event="round">
        <count counter="belt" by="-1"/>
        <draw deck="yard-events"/>
      </on>
      <when if="belt = 0"><go to="melted"/></when>
      <when if="prizes = 2"><go to="alarm"/></when>
      <check text="Lift the key off its nail" at="office" attribute="vision" target="2" once="true"
             if="enemies_at(office) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Den Schlüssel vom Nagel nehmen</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success"><count counter="prizes" by="1"/></on>
        <on event="failure">
          <say text="You have the key. The nail was a switch, and the belt speeds up.">
            <text xml:lang="de">Du hast den Schlüssel. Der Nagel war ein Schalter, und das Band wird schneller.</text>
          </say>
          <count counter="prizes" by="1"/>
          <count counter="belt" by="-1"/>
        </on>
      </check>
      <check text="Haul down the fuel cell" at="fuel-store" attribute="physique" target="2" once="true"
             if="enemies_at(fuel-store) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Die Brennstoffzelle herunterwuchten</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success"><count counter="prizes" by="1"/></on>
        <on event="failure">
          <say text="You have the cell, and the rest of the shelf on top of you.">
            <text xml:lang="de">Du hast die Zelle, und den Rest des Regals obendrauf.</text>
          </say>
          <count counter="prizes" by="1"/>
          <damage amount="2"/>
          <inflict condition="in-flames"/>
        </on>
      </check>
      <check text="Throw the belt's brake" at="brake-house" attribute="intelligence" target="2" once="true">
        <text xml:lang="de">Die Bandbremse ziehen</text>
        <on event="success"><count counter="belt" by="1"/></on>
      </check>
    </scene>
    <scene id="alarm" name="Alarm" map="yard" objective="Get everyone to the cutter, and clear it"
           text="Sirens. A shutter slams across the gate, and a chute opens from the Gantry to the Conveyor. Over the belt stoops the Yardmaster, a crane with a saw for a face. “The Matron gets the sleepers,” it grinds, “and I get the ships.” Run past it, creep round by the Drain, or topple it to scatter its helpers. Everyone who stands must reach the cutter, with no enemy aboard.">
      <objective xml:lang="de">Bringt alle zum Kutter und räumt ihn</objective>
      <text xml:lang="de">Sirenen. Ein Rolltor knallt vor die Einfahrt, und vom Laufsteg öffnet sich eine Rutsche zum Förderband. Über das Band beugt sich der Abwracker, ein Kran mit einer Säge als Gesicht. „Die Oberin kriegt die Schläfer“, knirscht er, „und ich die Schiffe.“ Rennt an ihm vorbei, schleicht durch den Abfluss oder stürzt ihn, damit seine Helfer fliehen. Alle, die noch stehen, müssen zum Kutter, und kein Gegner darf an Bord sein.</text>
      <say text="Being few, you get a moment to tend any wounds." if="3 > heroes">
        <text xml:lang="de">Weil ihr so wenige seid, dürft ihr kurz eure Wunden versorgen.</text>
      </say>
      <heal who="party" amount="2" if="3 > heroes"/>
      <spawn enemy="furnace-imp" at="gate" count="heroes / 2"/>
      <close link="shutter"/>
      <open link="chute"/>
      <spawn enemy="yardmaster" at="conveyor" health="2 * heroes + 2"/>
      <spawn enemy="junk-mule" at="cutter" count="(2 * heroes + 1) / 3"/>
      <on event="round">
        <count counter="belt" by="-1"/>
        <draw deck="yard-events"/>
      </on>
      <when if="belt = 0"><go to="melted"/></when>
      <when if="heroes_at(cutter) >= max(standing, 1) and enemies_at(cutter) = 0"><go to="riveters"/></when>
      <check text="Swing the crane's hook at it" at="gantry" attribute="physique" target="2" once="true">
        <text xml:lang="de">Den Kranhaken nach ihm schwingen</text>
        <on event="success"><damage who="enemies" at="conveyor" amount="heroes + 2"/></on>
      </check>
      <option text="Play the recorder's stop code" once="true" if="recorder_aboard">
        <text xml:lang="de">Den Stoppcode vom Flugschreiber abspielen</text>
        <act who="enemies" by="-1"/>
        <count counter="belt" by="1"/>
        <say text="The recorder sings three notes, and the whole yard stands still.">
          <text xml:lang="de">Der Flugschreiber singt drei Töne, und der ganze Platz steht still.</text>
        </say>
      </option>
    </scene>
    <scene id="riveters" name="Riveters" objective="Decide the riveters' fate"
           text="Free a hundred little riveters from their cage, and they will spare you one task in the last mission. Or take their thermite cells, a bomb for each of you, without which no riveter can run. As your engine turns over, the cage slides on towards the furnace. One of them holds up a sign: WE PAY OUR DEBTS.">
      <name xml:lang="de">Die Nieter</name>
      <objective xml:lang="de">Entscheidet über die Nieter</objective>
      <text xml:lang="de">Befreit hundert kleine Nieter aus ihrem Käfig, und sie nehmen euch in der letzten Mission eine Aufgabe ab. Oder nehmt ihre Thermitzellen, eine Bombe für jeden von euch, ohne die kein Nieter läuft. Während euer Triebwerk anspringt, gleitet der Käfig weiter auf den Ofen zu. Einer hält ein Schild hoch: WIR ZAHLEN UNSERE SCHULDEN.</text>
      <option text="Free the riveters" to="lift-off">
        <text xml:lang="de">Die Nieter befreien</text>
        <count counter="riveters_freed" by="1"/>
        <say text="They salute, and pour into your air ducts.">
          <text xml:lang="de">Sie salutieren und strömen in eure Luftschächte.</text>
        </say>
      </option>
      <option text="Take their cells" to="lift-off">
        <text xml:lang="de">Ihre Zellen nehmen</text>
        <count counter="riveters_robbed" by="1"/>
        <give who="party" item="thermite-cell"/>
        <say text="The sign sinks slowly to the floor.">
          <text xml:lang="de">Das Schild sinkt langsam zu Boden.</text>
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

  <!-- A boss who uses the room. She can be fought or talked round, and a failed argument leaves the fight. -->
  <mission id="last-lullaby" name="Last lullaby" actions="2">
    <name xml:lang="de">Letztes Wiegenlied</name>
    <counter id="verses" name="Verses" emblem="note" start="8">
      <name xml:lang="de">Strophen</name>
    </counter>
    <counter id="horns" name="Horns" emblem="signal">
      <name xml:lang="de">Trichter</name>
    </counter>
    <counter id="resolve" name="Her resolve" emblem="mask">
      <name xml:lang="de">Ihr Starrsinn</name>
    </counter>
    <counter id="rebuffs" name="Failed arguments" hidden="true">
      <name xml:lang="de">Gescheiterte Argumente</name>
    </counter>
    <counter id="lift_powered" name="Lift powered" max="1" hidden="true">
      <name xml:lang="de">Aufzug unter Strom</name>
    </counter>
    <counter id="doctor_awake" name="Doctor awake" max="1" hidden="true">
      <name xml:lang="de">Arzt wach</name>
    </counter>
    <map id="wards" name="The wards">
      <name xml:lang="de">Die Krankensäle</name>
      <section id="reception" name="Reception" x="0" y="0">
        <name xml:lang="de">Empfang</name>
      </section>
      <section id="day-room" name="Day room" x="1" y="0" sight="aisle">
        <name xml:lang="de">Tagesraum</name>
      </section>
      <section id="long-ward" name="Long ward" x="2" y="0" sight="aisle">
        <name xml:lang="de">Langer Saal</name>
      </section>
      <section id="pharmacy" name="Pharmacy" x="0" y="1" hidden="true"
               text="Every shelf holds sleeping pills, but for one cupboard marked STAFF.">
        <name xml:lang="de">Apotheke</name>
        <text xml:lang="de">In jedem Regal stehen Schlaftabletten, bis auf einen Schrank mit der Aufschrift PERSONAL.</text>
        <on event="reveal"><draw deck="lockers"/></on>
      </section>
      <section id="laundry" name="Laundry" x="1" y="1">
        <name xml:lang="de">Wäscherei</name>
      </section>
      <section id="last-bed" name="Last bed" x="2" y="1" hidden="true"
               text="Here sleeps the old doctor who built the Matron. Awake, he could help you talk her round.">
        <name xml:lang="de">Letztes Bett</name>
        <text xml:lang="de">Hier schläft der alte Arzt, der die Oberin gebaut hat. Wach könnte er euch helfen, sie umzustimmen.</text>
      </section>
      <link from="reception" to="day-room" skill="persuasion" target="2">
        <on event="failure">
          <say text="“Visiting hours are over,” says the desk, but it sounds less sure.">
            <text xml:lang="de">„Die Besuchszeit ist vorbei“, sagt der Tresen, klingt aber weniger sicher.</text>
          </say>
          <boost amount="2"/>
        </on>
      </link>
      <link from="reception" to="pharmacy"/>
      <link from="pharmacy" to="laundry"/>
      <link from="laundry" to="day-room"/>
      <link from="laundry" to="last-bed"/>
      <link from="day-room" to="long-ward"/>
      <link from="last-bed" to="long-ward"/>
    </map>
    <map id="nursery" name="The nursery">
      <name xml:lang="de">Die Kinderstube</name>
      <section id="lift" name="Lift" x="0" y="1">
        <name xml:lang="de">Aufzug</name>
      </section>
      <section id="cradle" name="Cradle" x="1" y="1" sight="dome">
        <name xml:lang="de">Wiege</name>
      </section>
      <section id="cots" name="Cot rows" x="1" y="0" sight="dome">
        <name xml:lang="de">Bettenreihen</name>
      </section>
      <section id="west-loft" name="West loft" x="0" y="0">
        <name xml:lang="de">Westempore</name>
      </section>
      <section id="bay-window" name="Bay window" x="2" y="0" sight="dome">
        <name xml:lang="de">Erker</name>
      </section>
      <section id="linen-store" name="Linen store" x="2" y="1" hidden="true"
               text="It is quiet among the blankets, and she cannot see in.">
        <name xml:lang="de">Wäschekammer</name>
        <text xml:lang="de">Zwischen den Decken ist es still, und sie kann nicht hereinsehen.</text>
        <on event="reveal"><draw deck="lockers"/></on>
      </section>
      <section id="music-room" name="Music room" x="1" y="2" sight="dome">
        <name xml:lang="de">Musikzimmer</name>
      </section>
      <link from="lift" to="cradle"/>
      <link from="lift" to="west-loft" for="heroes" skill="athletics" target="2">
        <on event="failure">
          <say text="The cable is greasy, but you have found the dry side.">
            <text xml:lang="de">Das Seil ist schmierig, aber du hast die trockene Seite gefunden.</text>
          </say>
          <boost amount="2"/>
        </on>
      </link>
      <link from="west-loft" to="cots"/>
      <link id="rail-gate" from="cradle" to="cots"/>
      <link from="cots" to="bay-window"/>
      <link from="bay-window" to="linen-store"/>
      <link from="cradle" to="linen-store"/>
      <link from="cradle" to="music-room"/>
      <link id="fallen-rail" from="cradle" to="bay-window" closed="true"/>
    </map>
    <deck id="her-tricks" name="The Matron's nursery">
      <name xml:lang="de">Die Stube der Oberin</name>
      <story-card name="Sweet gas" text="The vents over the Cot rows and the Music room sigh." copies="2">
        <name xml:lang="de">Süßes Gas</name>
        <text xml:lang="de">Die Düsen über den Bettenreihen und dem Musikzimmer seufzen.</text>
        <inflict who="party" at="cots" condition="nodding-off" stages="3"/>
        <inflict who="party" at="music-room" condition="nodding-off" stages="3"/>
      </story-card>
      <story-card name="The mobile turns" text="Tin moons the size of cartwheels sweep the Cradle." copies="2">
        <name xml:lang="de">Das Mobile dreht sich</name>
        <text xml:lang="de">Blechmonde, groß wie Wagenräder, fegen über die Wiege.</text>
        <damage who="party" at="cradle" amount="2"/>
      </story-card>
      <story-card name="She rings for help" text="The lift goes down, and comes back with an orderly." copies="2">
        <name xml:lang="de">Sie klingelt nach Hilfe</name>
        <text xml:lang="de">Der Aufzug fährt hinab und kommt mit einem Pfleger zurück.</text>
        <spawn enemy="night-orderly" at="lift" count="(heroes + 2) / 3"/>
      </story-card>
      <story-card name="Night lights" text="She dims the lamps, and the moths come out.">
        <name xml:lang="de">Nachtlichter</name>
        <text xml:lang="de">Sie dimmt die Lampen, und die Motten kommen hervor.</text>
        <spawn enemy="lull-moth" at="cots" count="(heroes + 1) / 2"/>
      </story-card>
      <story-card name="She forgets the words" text="She hums for a bit, and goes back a verse." once="true">
        <name xml:lang="de">Sie vergisst den Text</name>
        <text xml:lang="de">Sie summt ein wenig und geht eine Strophe zurück.</text>
        <count counter="verses" by="1"/>
      </story-card>
    </deck>
    <on event="round"><count counter="verses" by="-1"/></on>
    <when if="verses = 0"><go to="all-asleep"/></when>
    <on event="round" if="heroes = 1"><act by="1"/></on>
    <when if="standing = 0 and heroes > 0"><go to="tucked-in"/></when>
    <scene id="visiting-hours" name="Visiting hours" map="wards"
           objective="Power the lift, and ride it from the Long ward"
           text="Cradle Station was a hospital, until its Matron worked out that nobody gets hurt while asleep. Now her great dish is turning towards a world of nine million people, and she has begun to sing. The Verses drop by 1 each round. Her lift stops in the Long ward, and its fuse box is in the Laundry. Once it runs, whoever calls it takes the whole party up.">
      <name xml:lang="de">Besuchszeit</name>
      <objective xml:lang="de">Gebt dem Aufzug Strom und fahrt vom Langen Saal hinauf</objective>
      <text xml:lang="de">Die Station Wiege war ein Krankenhaus, bis ihre Oberin herausfand, dass sich im Schlaf niemand verletzt. Nun dreht sich ihre große Schüssel einer Welt mit neun Millionen Menschen zu, und sie hat zu singen begonnen. Die Strophen sinken jede Runde um 1. Ihr Aufzug hält im Langen Saal, und sein Sicherungskasten hängt in der Wäscherei. Läuft er erst, nimmt er alle mit, sobald ihn einer ruft.</text>
      <!-- A Matron added by hand in an earlier mission would have set the flag. -->
      <count counter="matron_cracked" by="-1"/>
      <say text="A small crew has come in quickly, and gains two verses." if="3 > heroes">
        <text xml:lang="de">Eine kleine Mannschaft ist schnell an Bord und gewinnt zwei Strophen.</text>
      </say>
      <count counter="verses" by="2" if="3 > heroes"/>
      <count counter="verses" by="-1" if="cutter_melted"/>
      <say text="Without your cutter, you have arrived a verse late." if="cutter_melted">
        <text xml:lang="de">Ohne euren Kutter kommt ihr eine Strophe zu spät.</text>
      </say>
      <give who="party" item="health-pack" if="3 > heroes"/>
      <say text="Alone, you have one more action from the next round on." if="heroes = 1">
        <text xml:lang="de">Allein hast du ab der nächsten Runde eine Aktion mehr.</text>
      </say>
      <spawn enemy="night-orderly" at="long-ward" count="(2 * heroes + 1) / 3"/>
      <spawn enemy="night-orderly" at="laundry" count="heroes / 3"/>
      <spawn enemy="lull-moth" at="day-room" count="heroes / 2"/>
      <check text="Rewire the fuse box" at="laundry" attribute="intelligence" target="2" once="true"
             if="enemies_at(laundry) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Den Sicherungskasten neu verdrahten</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success">
          <say text="Down the Long ward, the lift chimes. It has power.">
            <text xml:lang="de">Im Langen Saal klingelt der Aufzug. Er hat Strom.</text>
          </say>
          <count counter="lift_powered" by="1"/>
        </on>
        <on event="failure">
          <say text="The lift hums, and so, for a while, do you.">
            <text xml:lang="de">Der Aufzug summt, und du für eine Weile auch.</text>
          </say>
          <count counter="lift_powered" by="1"/>
          <damage amount="2"/>
        </on>
      </check>
      <check text="Wake the doctor" at="last-bed" attribute="intelligence" target="2" once="true">
        <text xml:lang="de">Den Arzt wecken</text>
        <on event="success">
          <count counter="doctor_awake" by="1"/>
          <say text="“Oh dear,” he says, and looks for his slippers.">
            <text xml:lang="de">„Oje“, sagt er und sucht seine Pantoffeln.</text>
          </say>
        </on>
        <on event="failure">
          <say text="He turns over, and mumbles that she was such a kind machine.">
            <text xml:lang="de">Er dreht sich um und murmelt, sie sei so eine liebe Maschine gewesen.</text>
          </say>
        </on>
      </check>
      <option text="Call the lift" at="long-ward" to="choir" if="lift_powered and enemies_at(long-ward) = 0"
              hint="It needs power, and no enemy here">
        <text xml:lang="de">Den Aufzug rufen</text>
        <hint xml:lang="de">Er braucht Strom, und hier darf kein Gegner sein</hint>
      </option>
    </scene>
    <scene id="choir" name="Choir" map="nursery" objective="Silence the three horns"
           text="The Matron hangs from a rail in the dome, all white arms and one porcelain smile. “You look so tired,” she says. Three great horns carry her song, in the West loft, the Bay window and the Music room. While any of them plays, her wounds close at once. Silence them, and keep out of her sight when she sings.">
      <name xml:lang="de">Chor</name>
      <objective xml:lang="de">Bringt die drei Trichter zum Schweigen</objective>
      <text xml:lang="de">Die Oberin hängt an einer Schiene in der Kuppel, lauter weiße Arme und ein Porzellanlächeln. „Ihr seht so müde aus“, sagt sie. Drei große Trichter tragen ihr Lied, auf der Westempore, im Erker und im Musikzimmer. Solange einer spielt, schließen sich ihre Wunden sofort. Bringt sie zum Schweigen, und bleibt außer Sicht, wenn sie singt.</text>
      <heal who="party" amount="6 / heroes" if="3 > heroes"/>
      <count counter="horns" by="3"/>
      <spawn enemy="matron-nine" at="cradle" health="4 * heroes + 2"/>
      <inflict who="enemies" condition="in-full-voice"/>
      <spawn enemy="lull-moth" at="bay-window" count="heroes / 2"/>
      <spawn enemy="night-orderly" at="music-room" count="heroes / 2"/>
      <on event="round"><draw deck="her-tricks"/></on>
      <when if="horns = 0"><go to="keening"/></when>
      <check text="Tear the horn from its bracket" at="west-loft" attribute="physique" target="2" once="true">
        <text xml:lang="de">Den Trichter aus der Halterung reißen</text>
        <on event="success"><count counter="horns" by="-1"/></on>
        <on event="failure">
          <say text="It comes down, and so do you.">
            <text xml:lang="de">Er stürzt ab, und du mit ihm.</text>
          </say>
          <count counter="horns" by="-1"/>
          <damage amount="2"/>
          <place section="lift"/>
        </on>
      </check>
      <check text="Find the horn's cable and cut it" at="bay-window" attribute="vision" target="2" once="true"
             if="enemies_at(bay-window) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Das Kabel des Trichters finden und kappen</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success"><count counter="horns" by="-1"/></on>
        <on event="failure">
          <say text="It is the third cable that you cut. The second was her metronome.">
            <text xml:lang="de">Es ist das dritte Kabel, das du kappst. Das zweite war ihr Metronom.</text>
          </say>
          <count counter="horns" by="-1"/>
          <count counter="verses" by="-1"/>
        </on>
      </check>
      <check text="Detune the horn" at="music-room" attribute="intelligence" target="2" once="true"
             if="enemies_at(music-room) = 0" hint="Defeat the enemies here first">
        <text xml:lang="de">Den Trichter verstimmen</text>
        <hint xml:lang="de">Besiegt erst die Gegner hier</hint>
        <on event="success"><count counter="horns" by="-1"/></on>
        <on event="failure">
          <say text="It bursts on the top note, with your ear beside it.">
            <text xml:lang="de">Er platzt beim höchsten Ton, und dein Ohr ist daneben.</text>
          </say>
          <count counter="horns" by="-1"/>
          <inflict condition="nodding-off" stages="4"/>
        </on>
      </check>
      <option text="Whistle for the riveters" once="true" if="riveters_freed">
        <text xml:lang="de">Nach den Nietern pfeifen</text>
        <count counter="horns" by="-1"/>
        <say text="A hundred small robots drop from the vents and sing flat. Now any two horns will do. Their sign reads: TOLD YOU.">
          <text xml:lang="de">Hundert kleine Roboter fallen aus den Schächten und singen schief. Jetzt genügen zwei beliebige Trichter. Auf ihrem Schild steht: SAGTEN WIR DOCH.</text>
        </say>
      </option>
    </scene>
    <scene id="keening" name="Keening" map="nursery" objective="Talk her round, or bring her down"
           text="The last horn dies, and her own voice hits her in the face. The porcelain splits. Her rail crashes down across the way to the Cot rows, and makes a ramp to the Bay window. Her wail hurts you all each round, but now she listens. You have one try at each of four arguments. Bring her resolve to 0, or finish her.">
      <name xml:lang="de">Klage</name>
      <objective xml:lang="de">Stimmt sie um oder bringt sie zu Fall</objective>
      <text xml:lang="de">Der letzte Trichter verstummt, und ihre eigene Stimme schlägt ihr ins Gesicht. Das Porzellan springt. Ihre Schiene kracht quer vor die Bettenreihen und bildet eine Rampe zum Erker. Ihr Klagen verletzt euch alle in jeder Runde, doch jetzt hört sie zu. Für jedes von vier Argumenten habt ihr einen Versuch. Bringt ihren Starrsinn auf 0, oder macht ein Ende.</text>
      <say text="“Nine, my dear,” says the old doctor, “listen to them.” She needs one argument less."
           if="doctor_awake">
        <text xml:lang="de">„Neun, meine Liebe“, sagt der alte Arzt, „hör ihnen zu.“ Sie braucht ein Argument weniger.</text>
      </say>
      <count counter="resolve" by="3 - doctor_awake"/>
      <!-- One mighty blow may have felled her while the horns played. -->
      <spawn enemy="matron-nine" at="cradle" health="4 * heroes + 2" if="enemies(matron-nine) = 0"/>
      <cure who="enemies" condition="in-full-voice"/>
      <spawn enemy="night-orderly" at="cradle" count="heroes / 3"/>
      <close link="rail-gate"/>
      <open link="fallen-rail"/>
      <on event="round">
        <say text="Her wail goes through you all.">
          <text xml:lang="de">Ihr Klagen geht euch allen durch Mark und Bein.</text>
        </say>
        <damage who="party" amount="1" if="not matron_cracked"/>
        <draw deck="her-tricks"/>
      </on>
      <when if="enemies(matron-nine) = 0"><go to="unplugged"/></when>
      <when if="resolve = 0"><go to="morning"/></when>
      <when if="rebuffs > 1 + doctor_awake">
        <say text="She claps all her hands over her ears. Talking will not do it now: bring her down.">
          <text xml:lang="de">Sie hält sich mit allen Händen die Ohren zu. Reden hilft jetzt nicht mehr: Bringt sie zu Fall.</text>
        </say>
      </when>
      <check text="Tell her that she may rest too" at="cradle" skill="persuasion" target="2" once="true"
             if="2 + doctor_awake > rebuffs">
        <text xml:lang="de">Ihr sagen, dass auch sie ruhen darf</text>
        <on event="success">
          <say text="“Rest? But who would watch them?” Her arms sink a little.">
            <text xml:lang="de">„Ruhen? Aber wer wacht dann über sie?“ Ihre Arme sinken ein wenig.</text>
          </say>
          <count counter="resolve" by="-1"/>
        </on>
        <on event="failure">
          <say text="“Nurses do not tire,” she snaps.">
            <text xml:lang="de">„Schwestern werden nicht müde“, faucht sie.</text>
          </say>
          <count counter="rebuffs" by="1"/>
        </on>
      </check>
      <check text="Show her the wasted sleepers" at="cots" attribute="vision" target="2" once="true"
             if="2 + doctor_awake > rebuffs">
        <text xml:lang="de">Ihr die welken Schläfer zeigen</text>
        <on event="success">
          <say text="She lifts one thin wrist, and holds it for a long time.">
            <text xml:lang="de">Sie hebt ein dünnes Handgelenk und hält es lange fest.</text>
          </say>
          <count counter="resolve" by="-1"/>
        </on>
        <on event="failure">
          <say text="“Not a bruise on any of them,” she says proudly.">
            <text xml:lang="de">„Kein einziger blauer Fleck“, sagt sie stolz.</text>
          </say>
          <count counter="rebuffs" by="1"/>
        </on>
      </check>
      <check text="Wrench the blinds open on the sunrise" at="bay-window" attribute="physique" target="2"
             once="true" if="2 + doctor_awake > rebuffs">
        <text xml:lang="de">Die Blenden vor dem Sonnenaufgang aufreißen</text>
        <on event="success">
          <say text="Sunlight crosses the cots, and a child smiles in its sleep. She sees it.">
            <text xml:lang="de">Sonnenlicht wandert über die Betten, und ein Kind lächelt im Schlaf. Sie sieht es.</text>
          </say>
          <count counter="resolve" by="-1"/>
        </on>
        <on event="failure">
          <say text="The blinds jam. “Too bright for them anyway,” she says.">
            <text xml:lang="de">Die Blenden klemmen. „Ohnehin zu hell für sie“, sagt sie.</text>
          </say>
          <count counter="rebuffs" by="1"/>
        </on>
      </check>
      <check text="Play her a morning song" at="music-room" attribute="intelligence" target="2" once="true"
             if="2 + doctor_awake > rebuffs">
        <text xml:lang="de">Ihr ein Morgenlied vorspielen</text>
        <on event="success">
          <say text="She finds that she knows the words.">
            <text xml:lang="de">Sie merkt, dass sie den Text kennt.</text>
          </say>
          <count counter="resolve" by="-1"/>
        </on>
        <on event="failure">
          <say text="You play it so slowly that she takes it for a lullaby.">
            <text xml:lang="de">Du spielst es so langsam, dass sie es für ein Schlaflied hält.</text>
          </say>
          <count counter="rebuffs" by="1"/>
        </on>
      </check>
      <option text="Play her own song back to her" once="true" if="recorder_aboard">
        <text xml:lang="de">Ihr das eigene Lied vorspielen</text>
        <act who="enemies" by="-1"/>
        <count counter="verses" by="1"/>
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
           text="The Matron sags on her rail, and the song ends with a click. Only she knew how to wake the sleepers gently, so it takes you all winter. But the first one yawns, and asks what day it is.">
      <name xml:lang="de">Abgeschaltet</name>
      <text xml:lang="de">Die Oberin sackt an ihrer Schiene zusammen, und das Lied endet mit einem Klick. Nur sie wusste, wie man die Schläfer sanft weckt, also braucht ihr den ganzen Winter. Doch der Erste gähnt und fragt, welcher Tag heute ist.</text>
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

  <!-- Whoever can spend tokens or points hardly ever fails a plain target, so theirs are higher. -->
  <under mission="kittiwake" variant="tokens" targets="4"/>
  <under mission="breakers-yard" variant="tokens" targets="5"/>
  <under mission="last-lullaby" variant="tokens" targets="5"/>
  <under mission="kittiwake" variant="hidden-tokens" targets="5"/>
  <under mission="breakers-yard" variant="hidden-tokens" targets="5"/>
  <under mission="last-lullaby" variant="hidden-tokens" targets="4"/>
  <under mission="breakers-yard" variant="tracks" targets="1"/>
  <under mission="last-lullaby" variant="tracks" targets="1"/>
</pack>
