/* Packs with effects in every place that takes them, grown from a small grammar. */
#include "sm-test.h"

/* A capital letter stands for one of its choices. The reference pack has the other ids. */
static const struct
{
  char symbol;
  const char *choices;
} grammar[] = {
  { 'N', "1|2|3|-1|heroes|c|full / 2|health - 3|enemies|stage(x)|has(wrench)|round|1000000000" },
  { 'A', "N|N|N + N|N * N|roll(fate)|min(N, 2)" },
  { 'F', "N > N|N = N|not N|N and N|standing = 0|enemies = 0" },
  { 'I', "||| if='F'" },
  { 'W', "| who='party'| who='enemies'" },
  { 'E',
    "<damage amount='A'WI/>|<heal amount='A'WI/>|<inflict condition='x' stages='A'WI/>|"
    "<inflict condition='y'W/>|<cure WI/>|<give item='thing'W/>|<take item='wrench'W/>|"
    "<learn ability='luck'W/>|<boost amount='A'W/>|<act by='min(A, 2)'WI/>|<refill amount='A'W/>|"
    "<count counter='c' by='A'I/>|<spawn enemy='imp' count='min(A, 2)' health='A'I/>|<dismiss I/>|"
    "<look count='A'/>|<return/>|<say text='t'/>" },
  { 'O',
    "E|EE|<damage who='other' amount='A'/>E|<inflict who='other' condition='x'/>|<act who='other' by='-1'/>" },
  { 'S', "a|b|b|won|lost" },
  { 'G', "E|EE|E<count counter='d' by='A'/>|E<go to='S' if='F'/>E" },
  { 'B', "true|false" },
  { 'P', "round|scene|mission" },
  { 'M', "hero|enemy" },
  { 'T', "| actions='1'| actions='1'| actions='2'" },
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
    "<item id='thing' aim='M' consumable='B'>O</item>"
    "<item id='wrench' attribute='physique' against='will' damage='2'><on event='success'>O</on><on event='failure'>O</on></item>"
    "<profession id='scout' attributes='2 4 2' defences='2 4 2' health='8' items='wrench thing' abilities='luck trick'/>"
    "<enemy id='imp' defences='1 2 1' health='3' attack='2' against='will' damage='2'><on event='hit'>O</on>"
    "<on event='hurt'I>O</on><on event='defeated'>O</on><on event='round'>E</on></enemy>"
    "<deck id='choices'><choice-card results='success failure' copies='9'>O</choice-card></deck>"
    "<mission id='m'T><counter id='d'/><on event='round'>G</on><when if='F'>G</when>"
    "<when if='round > 5'><go to='lost'/></when>"
    "<scene id='a' text='t'><spawn enemy='imp'/>R<option text='on' to='b'/></scene>"
    "<scene id='b' text='t' once='B'>R<option text='on' to='won' if='F'/></scene>"
    "<scene id='won' text='t' ending='won' next='shaft'>E</scene><scene id='lost' text='t' ending='lost'/></mission>";

static void
expand (GString *xml, const char *text, GRand *rand)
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

      choices = g_strsplit (grammar[rule].choices, "|", -1);
      expand (xml, choices[g_rand_int_range (rand, 0, (int) g_strv_length (choices))], rand);
    }
}

SmPack *
sm_test_random_pack (GRand *rand)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  expand (xml, pattern, rand);
  return sm_test_mod (xml->str);
}
