/* A pack. Any that is accepted must flatten, and be fit to play on. */
#include "sm-fuzz.h"

static const char *
first_id (const SmList *entries)
{
  return entries->len > 0 ? ((const SmEntry *) entries->at[0])->id : "none";
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (SmPack) pack = sm_pack_parse ((const char *) data, size, "pack.xml", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SmPack) flat = NULL;
  g_autoptr (SmState) state = NULL;
  g_autoptr (GString) script = NULL;

  if (pack == NULL)
    return 0;
  flat = sm_pack_parse (pack->xml, strlen (pack->xml), "flat.xml", &error);
  g_assert_no_error (error);
  state = sm_state_new (flat, 1);
  script = g_string_new (NULL);
  g_string_printf (script, "hero add Ada '%s'\nmission '%s'\nenemy add '%s'\n",
                   first_id (&pack->professions), first_id (&pack->missions),
                   first_id (&pack->enemies));
  for (guint v = 0; v < pack->variants.len; v++)
    g_string_append_printf (script, "variant '%s'\nattack Ada A\nchoose\n",
                            ((const SmEntry *) pack->variants.at[v])->id);
  sm_fuzz_play (
      state, g_string_append (script, "walk Ada 2\noption 2\nchoose\nadopt\nenemies attack")->str);
  return 0;
}
