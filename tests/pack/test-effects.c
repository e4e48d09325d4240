/* Mistakes in effects, formulas and campaigns. */
#include "sm-test.h"

#define ABILITY(effects) "<ability id='a' uses='1'>" effects "</ability>"
#define SCENE(inside)                                                                              \
  "<mission id='m' actions='1'><counter id='air'/><scene id='s' text='t'>" inside                  \
  "</scene></mission>"

#define CUSTOM(pools, guard)                                                                       \
  "<variants><custom id='c'>" pools "<result outcome='success' if='" guard                         \
  "'/><result outcome='failure'/></custom></variants>"
#define POOL "<pool id='dice' die='fate' count='score'/>"
#define DECK "<deck id='d'><card marks='skull'/></deck>"

static void
test_mistakes (void)
{
  static const struct
  {
    const char *xml, *remedy;
  } mistakes[] = {
    { SCENE ("<when if='2 > aair'/>"), "Did you mean “air”?" },
    { SCENE ("<when if='2 > aair'/>"), "character 5" },
    { SCENE ("<when if='air < 2'/>"), "&lt;" },
    { SCENE ("<when if='roll(fate) = 1'/>"), "effect" },
    { SCENE ("<when if='has(pistl)'/>"), "Did you mean “pistol”?" },
    { SCENE ("<when if='stage > 1'/>"), "in brackets" },
    { SCENE ("<damage amount='roll(symbol)'/>"), "numbers" },
    { SCENE ("<count counter='ari' by='1'/>"), "air" },
    { SCENE ("<go to='nowhere'/>"), "no <scene> has that id" },
    { SCENE ("<heal who='other' amount='1'/>"), "“other” is nobody" },
    { SCENE ("<on event='hit'/>"), "Use one of: round." },
    { SCENE ("<damge amount='1'/>"), "Did you mean “damage”?" },
    { SCENE ("") ABILITY ("<count counter='air' by='1'/>"), "air" },
    { SCENE ("") "<counter id='air'/>", "has a counter “air” already" },
    { ABILITY ("<go to='home'/>"), "mission" },
    { ABILITY ("<heal who='other' amount='1'/>"), "Add aim=" },
    { ABILITY ("<reroll/><boost amount='1'/>"), "only effect" },
    { "<ability id='a' free='true'><boost amount='1'/></ability>", "uses" },
    { CUSTOM (POOL, "dize"), "Did you mean “dice”?" },
    { CUSTOM (POOL, "heroes"), "neither a pool" },
    { CUSTOM (POOL, "dice.hits"), "Add hit=" },
    { CUSTOM (POOL, "dice.skull"), "has the mark “skull”" },
    { DECK CUSTOM ("<pool id='p' deck='d' count='1'/>", "p.skul"), "Did you mean “skull”?" },
    { CUSTOM (POOL "<pool id='p' die='fate' count='dice'/>", "p"), "cannot read a pool" },
    { DECK CUSTOM ("<pool id='p' deck='d' count='1'/><pool id='q' deck='d' count='1'/>", "p"),
      "Only one pool" },
    { CUSTOM ("<pool id='p' deck='ticks' count='1'/>", "p"), "Name a deck of <card>" },
    { CUSTOM ("<pool id='p' count='1'/>", "p"), "one source" },
    { CUSTOM ("<pool id='p' die='fate' count='1' highest='1' lowest='1'/>", "p"), "Remove one" },
    { CUSTOM ("", "1"), "at least one <pool>" },
    { "<variants><custom id='c'>" POOL "<result outcome='success' if='1'/></custom></variants>",
      "can have no “if”" },
    { "<variants><custom id='c'>" POOL
      "<result outcome='success' text='{dice'/></custom></variants>",
      "End that with }" },
    { "<die id='d'><face again='true'/><face copies='0'/></die>", "never stop" },
    { "<die id='d' faces='1'><face/></die>", "Remove one of the two" },
    { "<die id='d'><face marks='high'/></die>", "the mark “high”" },
    { "<deck id='d'><card marks='a b c d e f g h i'/><card marks='j k l m n o p q'/></deck>",
      "limit is 16 kinds" },
    { "<counter id='air-left'/>", "hyphen" },
    { "<counter id='round'/>", "no word that formulas have" },
    { "<counter id='c' start='5' max='4'/>", "max" },
    { "<condition id='c' change='symbol'/>", "numbers" },
    { "<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'>"
      "<on event='round'><damage who='other' amount='1'/></on></enemy>",
      "“other” is nobody" },
    { "<mission id='m'><scene id='s' text='t' ending='won'><go to='s'/></scene></mission>",
      "An ending cannot lead" },
    { "<mission id='m'><scene id='s' text='t' ending='won' next='n'/></mission>"
      "<mission id='n'><scene id='s' text='t' ending='lost' next='m'/></mission>",
      "m → n → m" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *xml = sm_test_mod_xml (mistakes[i].xml);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", mistakes[i].xml);
      g_assert_null (sm_pack_parse (xml, strlen (xml), "mod.xml", &error));
      g_assert_true (g_str_has_prefix (error->message, "mod.xml:2: "));
      sm_assert_contains (error->message, mistakes[i].remedy);
    }
}

static void
test_go_and_when_lead_on (void)
{
  g_autoptr (SmPack) pack =
      sm_test_mod ("<mission id='m'><when if='round = 3'><go to='late'/></when>"
                   "<scene id='a' text='t'><option text='o'><go to='b'/></option></scene>"
                   "<scene id='b' text='t'><on event='round'><go to='c'/></on></scene>"
                   "<scene id='c' text='t'/><scene id='late' text='t' ending='lost'/></mission>");
  g_autoptr (GPtrArray) lost =
      sm_mission_list_unreachable (sm_pack_lookup (pack, SM_KIND_MISSION, "m"));

  g_assert_cmpuint (lost->len, ==, 0);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/effects/mistakes", test_mistakes);
  g_test_add_func ("/pack/effects/go-and-when-lead-on", test_go_and_when_lead_on);
  return g_test_run ();
}
