/* Packs with effects in every place that takes them, grown from a small grammar. */
#include "sm-test.h"

/* A capital letter stands for one of its choices, and for a pack with a map there are more. The
 * reference pack has the other ids. */
static const struct
{
  char symbol;
  const char *choices;
  const char *on_a_map;
} grammar[] = {
  { 'N', "1|2|3|-1|heroes|c|full / 2|health - 3|enemies|stage(x)|has(wrench)|round|1000000000",
    "distance|heroes_at(self)" },
  { 'A', "N|N|N + N|N * N|roll(fate)|min(N, 2)" },
  { 'F', "N > N|N = N|not N|N and N|standing = 0|enemies = 0" },
  { 'I', "||| if='F'" },
  { 'W', "| who='party'| who='enemies'", " who='party' at='self'| who='enemies' at='self'" },
  { 'E',
    "<damage amount='A'WI/>|<heal amount='A'WI/>|<inflict condition='x' stages='A'WI/>|"
    "<inflict condition='y'W/>|<cure WI/>|<give item='thing'W/>|<take item='wrench'W/>|"
    "<learn ability='luck'W/>|<boost amount='A'W/>|<act by='min(A, 2)'WI/>|<refill amount='A'W/>|"
    "<count counter='c' by='A'I/>|<spawn enemy='imp' count='min(A, 2)' health='A'I/>|<dismiss I/>|"
    "<look count='A'/>|<return/>|<say text='t'/>",
    "<draw deck='tales' count='min(A, 2)'/>|<look deck='tales' count='A'/>|<return deck='tales'/>|"
    "<raise trait='health' by='A'W/>|<raise trait='vision' by='A'W/>|<place section='self'W/>" },
  { 'O',
    "E|EE|<damage who='other' amount='A'/>E|<inflict who='other' condition='x'/>|<act who='other' by='-1'/>" },
  { 'S', "a|b|b|won|lost" },
  { 'G', "E|EE|E<count counter='d' by='A'/>|E<go to='S' if='F'/>E",
    "<open link='l'/>E|<close link='l'/>|<reveal section='H'/>|<place section='H'W/>|"
    "<spawn enemy='imp' at='H' count='min(enemies_at(H) + 1, 2)'/>" },
  { 'B', "true|false" },
  { 'P', "round|scene|mission" },
  { 'M', "hero|enemy" },
  { 'T', "| actions='1'| actions='1'| actions='2'" },
  { 'H', "zone1|zone2|zone3|zone4|zone5" },
  { 'D', "| range='sight'| range='any'" },
  { 'Z', "| spaces='1'| spaces='2'| spaces='3' sight='v'| sight='v' goal='true'" },
  { 'Y', "||<on event='enter'>G</on>|<on event='reveal'>G</on>" },
  { 'L',
    ">|>|>| closed='true'>| for='heroes'>| for='enemies'>| attribute='vision' target='1'><on event='failure'>G</on>" },
  { 'V', "| attack='0'| toward='away'| toward='goal' speed='2'| speed='3' damage='1'" },
  { 'C', "", "<tactic id='t' weight='N'VDI>E<on event='hit'>O</on></tactic><tactic id='u'VD/>" },
  { 'J', "", " armour='1'D|D" },
  { 'K', "",
    "<deck id='tales'><story-card name='n' copies='2'>E</story-card><story-card name='o' once='B'>E</story-card></deck>" },
  { 'R',
    "G<on event='round'>G</on><when if='F'>G</when><option text='o' once='B'I>G</option>"
    "<check text='c' attribute='vision' target='N + round' success='S'I><on event='failure'>G</on></check>" },
};

static const char pattern[] =
    "<counter id='c' start='1' max='9'/>"
    "<condition id='x' stages='4' change='fate' attribute='vision' modifier='-1'><on event='round'>E</on></condition>"
    "<condition id='y'><on event='round'>E</on></condition>"
    "<ability id='luck' uses='2' per='P'><reroll/></ability>"
    "<ability id='trick' uses='1' per='P' free='B' aim='M'I>O</ability>"
    "K<item id='thing' aim='M' consumable='B'>O</item>"
    "<item id='wrench' attribute='physique' against='will' damage='2'J><on event='success'>O</on><on event='failure'>O</on></item>"
    "<profession id='scout' attributes='2 4 2' defences='2 4 2' health='8' items='wrench thing' abilities='luck trick'/>"
    "<enemy id='imp' defences='1 2 1' health='3' attack='2' against='will' damage='2'J>C<on event='hit'>O</on>"
    "<on event='hurt'I>O</on><on event='defeated'>O</on><on event='round'>E</on></enemy>"
    "<deck id='choices'><choice-card results='success failure' copies='9'>O</choice-card></deck>";

static const char mission[] =
    "<mission id='m'T><counter id='d'/><on event='round'>G</on><when if='F'>G</when>"
    "<when if='round > 5'><go to='lost'/></when>"
    "<scene id='a' text='t'><spawn enemy='imp'/>R<option text='on' to='b'/></scene>"
    "<scene id='b' text='t' once='B'>R<option text='on' to='won' if='F'/></scene>"
    "<scene id='won' text='t' ending='won' next='shaft'>E</scene><scene id='lost' text='t' ending='lost'/></mission>";

/* All that a hidden section must keep to itself has its id in it. */
static const char mission_with_a_map[] =
    "<mission id='m' actions='2'><counter id='d'/><on event='round'>G</on>"
    "<when if='round > 5'><go to='lost'/></when><map id='p'><section id='zone1' sight='v'>Y</section>"
    "<section id='zone2'Z>Y</section><section id='zone3' text='zone3' hidden='B'Z>Y</section>"
    "<section id='zone4' text='zone4' hidden='B'Z>Y</section><section id='zone5' text='zone5' hidden='true'Z>Y</section>"
    "<link from='zone1' to='zone2'/><link from='zone1' to='zone3'L</link><link from='zone2' to='zone4'L</link>"
    "<link from='zone3' to='zone4'L</link><link from='zone2' to='zone5'L</link><link id='l' from='zone4' to='zone5'L</link></map>"
    "<scene id='a' text='t' map='p'><spawn enemy='imp' at='zone2'/>R<option text='zone4' at='zone4' to='b'/></scene>"
    "<scene id='b' text='t' map='p'>R<option text='zone5' at='zone5' to='won'/></scene>"
    "<scene id='won' text='t' ending='won' next='shaft'>E</scene><scene id='lost' text='t' ending='lost'/></mission>";

static void
expand (GString *xml, const char *text, gboolean has_map, GRand *rand)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      guint rule = 0;
      g_auto (GStrv) choices = NULL;

      while (rule < G_N_ELEMENTS (grammar) && grammar[rule].symbol != *p)
        rule++;
      if (rule == G_N_ELEMENTS (grammar))
        {
          g_string_append_c (xml, *p);
          continue;
        }

      choices =
          g_strsplit (has_map && grammar[rule].on_a_map != NULL &&
                              (*grammar[rule].choices == '\0' || g_rand_int_range (rand, 0, 3) == 0)
                          ? grammar[rule].on_a_map
                          : grammar[rule].choices,
                      "|", -1);
      if (choices[0] != NULL)
        expand (xml, choices[g_rand_int_range (rand, 0, (int) g_strv_length (choices))], has_map,
                rand);
    }
}

SmPack *
sm_test_random_pack (GRand *rand, gboolean has_map)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  expand (xml, pattern, has_map, rand);
  expand (xml, has_map ? mission_with_a_map : mission, has_map, rand);
  return sm_test_mod (xml->str);
}
