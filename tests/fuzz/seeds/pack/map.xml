<pack format="1" id="hold" name="The hold" extends="shipmate">
  <enemy id="tick" name="Tick" defences="2 2 2" health="3" attack="2" against="reflex" damage="1">
    <tactic id="leap" name="Leap" speed="2" weight="2"/>
    <tactic id="lurk" name="Lurk" toward="away" attack="0"><heal amount="1"/></tactic>
  </enemy>
  <deck id="finds" name="Finds">
    <story-card name="A flask" text="Still warm." once="true"><heal amount="2"/></story-card>
  </deck>
  <mission id="hold" name="The hold" actions="2">
    <map id="lower" name="Lower deck">
      <section id="ramp" name="Ramp" x="0" y="0" sight="bay"/>
      <section id="bay" name="Bay" x="1" y="0" sight="bay" spaces="3"/>
      <section id="cage" name="Cage" x="1" y="1" hidden="true" text="Something has nested here.">
        <on event="reveal"><draw deck="finds"/></on>
      </section>
      <link from="ramp" to="bay"/>
      <link from="bay" to="cage" attribute="physique" target="2"/>
    </map>
    <scene id="search" map="lower" text="The crate is somewhere below." objective="Find the crate">
      <spawn enemy="tick" at="bay"/>
      <option text="Take the crate" at="cage" to="out"/>
    </scene>
    <scene id="out" text="You haul it aboard." ending="won"/>
  </mission>
</pack>
