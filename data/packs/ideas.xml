<?xml version="1.0" encoding="UTF-8"?>
<!-- Eight more ways to resolve an action, all in XML, for the shipped game and its campaign. Copy
     one and change it: docs/mechanics.md explains them. The text and its German are model-written. -->
<pack format="1" id="ideas" name="Shipmate: more ideas" extends="shipmate"
      description="The shipped game, with eight more ways to resolve an action.">
  <name xml:lang="de">Shipmate: weitere Ideen</name>
  <description xml:lang="de">Das mitgelieferte Spiel mit acht weiteren Arten, eine Aktion zu entscheiden.</description>

  <die id="d6" name="Six-sided die" faces="1 2 3 4 5 6">
    <name xml:lang="de">Sechsseiter</name>
  </die>
  <die id="d8" name="Eight-sided die" faces="1 2 3 4 5 6 7 8">
    <name xml:lang="de">Achtseiter</name>
  </die>
  <die id="d12" name="Twelve-sided die" faces="1 2 3 4 5 6 7 8 9 10 11 12">
    <name xml:lang="de">Zwölfseiter</name>
  </die>
  <die id="reactor" name="Reactor die">
    <name xml:lang="de">Reaktorwürfel</name>
    <face value="1"/>
    <face value="2"/>
    <face value="3"/>
    <face value="4"/>
    <face value="5"/>
    <face value="6" again="true"/>
  </die>
  <die id="spark" name="Spark die">
    <name xml:lang="de">Funkenwürfel</name>
    <face value="0" copies="3"/>
    <face value="1" copies="2"/>
    <face value="2" marks="arc" again="true" name="Arc"><name xml:lang="de">Bogen</name></face>
  </die>

  <deck id="drift" name="Drift deck">
    <name xml:lang="de">Driftstapel</name>
    <card value="+3" copies="2"/>
    <card value="+2" copies="3"/>
    <card value="+1" copies="3"/>
    <card value="0" copies="2"/>
    <card value="-1" copies="3"/>
    <card value="-2" copies="2"/>
    <card value="-3" copies="1"/>
    <card name="Bullseye" marks="bullseye" copies="2"><name xml:lang="de">Volltreffer</name></card>
    <card name="Jam" marks="jam" reshuffle="true" copies="2"><name xml:lang="de">Klemmt</name></card>
  </deck>
  <deck id="salvage" name="Salvage bag" bag="true">
    <name xml:lang="de">Bergungsbeutel</name>
    <card value="+2" copies="2"/>
    <card value="+1" copies="1"/>
    <card value="0" copies="1"/>
    <card value="-1" copies="2"/>
    <card value="-2" copies="3"/>
    <card value="-3" copies="1"/>
    <card value="-1" again="true" copies="2"/>
    <card name="Relic" marks="relic" copies="3"><name xml:lang="de">Relikt</name></card>
    <card name="Leak" marks="leak"><name xml:lang="de">Leck</name></card>
  </deck>

  <variants default="overload">
    <custom id="overload" name="Overload"
            description="One die plus your score. A 6 explodes, so no target is ever safe.">
      <name xml:lang="de">Überlastung</name>
      <description xml:lang="de">Ein Würfel plus dein Wert. Eine 6 explodiert, also ist kein Ziel je sicher.</description>
      <pool id="die" name="Die" die="reactor" count="1"><name xml:lang="de">Würfel</name></pool>
      <result outcome="failure" if="die = 1" text="A 1 always fails."><text xml:lang="de">Eine 1 misslingt immer.</text></result>
      <result outcome="critical-success" if="die + score >= target + 8"
              text="{die + score} is far past {target + 4}."><text xml:lang="de">{die + score} liegt weit über {target + 4}.</text></result>
      <result outcome="success" if="die + score >= target + 4"
              text="{die + score} reaches {target + 4}."><text xml:lang="de">{die + score} erreicht {target + 4}.</text></result>
      <result outcome="failure"
              text="{die + score} falls short of {target + 4}."><text xml:lang="de">{die + score} bleibt unter {target + 4}.</text></result>
    </custom>

    <custom id="close-shave" name="Close shave"
            description="Two dice plus your score, less the target. A 7 scrapes by, and shakes your next try.">
      <name xml:lang="de">Haaresbreite</name>
      <description xml:lang="de">Zwei Würfel plus dein Wert, minus das Ziel. Eine 7 reicht knapp und schwächt den nächsten Versuch.</description>
      <pool id="dice" name="Dice" die="d6" count="2"><name xml:lang="de">Würfel</name></pool>
      <result outcome="critical-success" if="dice + score - target >= 13"
              text="It comes to {dice + score - target}: 13 or more."><text xml:lang="de">Das ergibt {dice + score - target}: 13 oder mehr.</text></result>
      <result outcome="success" if="dice + score - target >= 8"
              text="It comes to {dice + score - target}: 8 or more."><text xml:lang="de">Das ergibt {dice + score - target}: 8 oder mehr.</text></result>
      <result outcome="success" if="dice + score - target = 7" name="Scraped by" text="It comes to just 7.">
        <name xml:lang="de">Knapp geschafft</name>
        <text xml:lang="de">Das ergibt gerade 7.</text>
        <boost amount="-1"/>
      </result>
      <result outcome="failure"
              text="It comes to {dice + score - target}, short of 7."><text xml:lang="de">Das ergibt {dice + score - target}, weniger als 7.</text></result>
    </custom>

    <custom id="drift" name="Drift"
            description="One card moves your score up or down. A jam shuffles the deck, so counting helps only a little.">
      <name xml:lang="de">Drift</name>
      <description xml:lang="de">Eine Karte hebt oder senkt deinen Wert. „Klemmt“ mischt den Stapel, also hilft Mitzählen nur wenig.</description>
      <pool id="card" name="Card" deck="drift" count="1"><name xml:lang="de">Karte</name></pool>
      <result outcome="failure" if="card.jam" name="Jammed" text="The deck is shuffled.">
        <name xml:lang="de">Verklemmt</name>
        <text xml:lang="de">Der Stapel wird gemischt.</text>
      </result>
      <result outcome="critical-success" if="card.bullseye" text="A bullseye beats any target."><text xml:lang="de">Ein Volltreffer schlägt jedes Ziel.</text></result>
      <result outcome="critical-success" if="score + card >= target + 4"
              text="{score + card} is far past {target}."><text xml:lang="de">{score + card} liegt weit über {target}.</text></result>
      <result outcome="success" if="score + card > target"
              text="{score + card} beats {target}."><text xml:lang="de">{score + card} schlägt {target}.</text></result>
      <result outcome="failure"
              text="{score + card} does not beat {target}."><text xml:lang="de">{score + card} schlägt {target} nicht.</text></result>
    </custom>

    <custom id="salvage" name="Salvage bag"
            description="Pull a token from a bag, and put it back. Some make you pull another.">
      <name xml:lang="de">Bergungsbeutel</name>
      <description xml:lang="de">Zieh einen Marker aus dem Beutel und leg ihn zurück. Manche verlangen einen weiteren.</description>
      <pool id="token" name="Token" deck="salvage" count="1"><name xml:lang="de">Marker</name></pool>
      <result outcome="critical-failure" if="token.leak" text="A leak ruins any try."><text xml:lang="de">Ein Leck verdirbt jeden Versuch.</text></result>
      <result outcome="critical-success" if="token.relic" text="A relic beats any target."><text xml:lang="de">Ein Relikt schlägt jedes Ziel.</text></result>
      <result outcome="success" if="score + token >= target"
              text="{score + token} reaches {target}."><text xml:lang="de">{score + token} erreicht {target}.</text></result>
      <result outcome="failure"
              text="{score + token} falls short of {target}."><text xml:lang="de">{score + token} bleibt unter {target}.</text></result>
    </custom>

    <custom id="top-shelf" name="Top shelf"
            description="Roll a die for each point of score, and read only the best.">
      <name xml:lang="de">Oberstes Fach</name>
      <description xml:lang="de">Wirf einen Würfel je Punkt deines Werts und lies nur den besten.</description>
      <pool id="best" name="Best die" die="d12" count="score" highest="1"><name xml:lang="de">Bester Würfel</name></pool>
      <result outcome="critical-success" if="best = 12" text="A 12 beats any target."><text xml:lang="de">Eine 12 schlägt jedes Ziel.</text></result>
      <result outcome="success" if="best >= target + 7"
              text="Your best, {best}, reaches {target + 7}."><text xml:lang="de">Dein bester, {best}, erreicht {target + 7}.</text></result>
      <result outcome="failure"
              text="Your best, {best}, falls short of {target + 7}."><text xml:lang="de">Dein bester, {best}, bleibt unter {target + 7}.</text></result>
    </custom>

    <custom id="stand-off" name="Stand-off"
            description="One die and your score, against one die and the target. A tie is yours, but it hurts.">
      <name xml:lang="de">Kraftprobe</name>
      <description xml:lang="de">Ein Würfel und dein Wert gegen einen Würfel und das Ziel. Gleichstand gewinnst du, aber er tut weh.</description>
      <pool id="mine" name="Yours" die="d8" count="1"><name xml:lang="de">Deiner</name></pool>
      <pool id="theirs" name="The obstacle" die="d8" count="1" obstacle="true"><name xml:lang="de">Das Hindernis</name></pool>
      <result outcome="critical-success" if="mine + score >= theirs + target + 4"
              text="{mine + score} is far past {theirs + target}."><text xml:lang="de">{mine + score} liegt weit über {theirs + target}.</text></result>
      <result outcome="success" if="mine + score > theirs + target"
              text="{mine + score} beats {theirs + target}."><text xml:lang="de">{mine + score} schlägt {theirs + target}.</text></result>
      <result outcome="success" if="mine + score = theirs + target" name="Bruised win" text="Both come to {mine + score}.">
        <name xml:lang="de">Teurer Sieg</name>
        <text xml:lang="de">Beide kommen auf {mine + score}.</text>
        <damage amount="1"/>
      </result>
      <result outcome="failure"
              text="{mine + score} falls short of {theirs + target}."><text xml:lang="de">{mine + score} bleibt unter {theirs + target}.</text></result>
    </custom>

    <custom id="sparks" name="Sparks"
            description="Roll a die for each point of score, and add them up. An arc jumps to one more die.">
      <name xml:lang="de">Funken</name>
      <description xml:lang="de">Wirf einen Würfel je Punkt deines Werts und zähle zusammen. Ein Bogen springt auf einen weiteren über.</description>
      <pool id="dice" name="Dice" die="spark" count="score"><name xml:lang="de">Würfel</name></pool>
      <result outcome="critical-success" if="dice > target and dice.arc"
              text="{dice} beats {target}, with an arc."><text xml:lang="de">{dice} schlägt {target}, mit einem Bogen.</text></result>
      <result outcome="success" if="dice >= target"
              text="{dice} reaches {target}."><text xml:lang="de">{dice} erreicht {target}.</text></result>
      <result outcome="failure"
              text="{dice} falls short of {target}."><text xml:lang="de">{dice} bleibt unter {target}.</text></result>
    </custom>

    <custom id="low-orbit" name="Low orbit"
            description="One die, and nothing to add: roll no higher than 6, moved by your lead over the target.">
      <name xml:lang="de">Tiefer Orbit</name>
      <description xml:lang="de">Ein Würfel, ohne Rechnen: Wirf höchstens 6, verschoben um deinen Vorsprung vor dem Ziel.</description>
      <pool id="die" name="Die" die="d12" count="1"><name xml:lang="de">Würfel</name></pool>
      <result outcome="failure" if="die = 12" text="A 12 always fails."><text xml:lang="de">Eine 12 misslingt immer.</text></result>
      <result outcome="critical-success" if="die = 1 or die &lt;= 3 + score - target"
              text="{die} is very low."><text xml:lang="de">{die} ist sehr niedrig.</text></result>
      <result outcome="success" if="die &lt;= 6 + score - target"
              text="{die} stays within {6 + score - target}."><text xml:lang="de">{die} bleibt im Rahmen von {6 + score - target}.</text></result>
      <result outcome="failure"
              text="{die} is over {6 + score - target}."><text xml:lang="de">{die} liegt über {6 + score - target}.</text></result>
    </custom>
  </variants>
</pack>
