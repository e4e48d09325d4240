/* Four heroes play the shipped mission to its end, with a fight under every variant on the way. */
#include "sm-ui.h"

#define PARTY "hero add Ada scout; hero add Bo engineer; hero add Cy doctor; hero add Di security"

static gboolean by_mouse;

static void
act (const char *keys, const char *control)
{
  if (by_mouse)
    sm_ui_click (control);
  else
    sm_ui_keys (keys);

  while (sm_state_is_waiting (sm_ui_state ()))
    {
      const SmPrompt *prompt = sm_attempt_prompt (&sm_ui_state ()->attempt);
      g_autofree char *suggested = g_strdup_printf ("win.choice(%u)", prompt->suggested + 1);

      if (prompt->kind == SM_PROMPT_AMOUNT)
        sm_assert_shown ("You have ");
      if (by_mouse)
        sm_ui_click (suggested);
      else
        sm_ui_keys ("Return");
    }
}

static void
switch_variant (const SmEntry *variant)
{
  act ("ctrl+m", "Variant: *");
  for (guint i = 0; !by_mouse && i < variant->index; i++)
    sm_ui_keys ("Down");
  act ("Return", variant->name);
  g_assert_true (&sm_ui_state ()->variant->entry == variant);
}

static void
play_round (guint number)
{
  g_autofree char *hero = g_strdup_printf ("win.hero(%u)", (number + 1) % 4);
  const char *label = ((const SmEnemy *) sm_ui_state ()->enemies->pdata[0])->label;
  g_autofree char *keys = g_strdup_printf ("a %c", g_ascii_tolower (*label));
  g_autofree char *attack = g_strdup_printf ("win.run(['attack', *, '%s'])", label);

  act ("h", hero);
  act (keys, attack);
  g_assert_true (sm_session_get_hero (sm_ui_session ())->acted);
  act ("e", "Enemies attack");
  act ("n", "Next round");
}

static void
test_evening (gconstpointer mouse)
{
  const SmList *variants;

  by_mouse = mouse != NULL;
  sm_ui_start (PARTY);
  variants = &sm_ui_state ()->pack->variants;
  act ("ctrl+2", "Mission");
  act ("Tab Return", "Start: *");
  g_assert_true (sm_session_run (
      sm_ui_session (), SM_COMMAND ("enemy", "new", "Hulk", "99", "2", "reflex", "1", "2 2 2")));

  act ("ctrl+1", "Table");
  for (guint i = 0; i < variants->len; i++)
    {
      switch_variant (variants->at[i]);
      play_round (i);
    }
  g_assert_cmpint (sm_ui_state ()->round, ==, 1 + (int) variants->len);

  act ("ctrl+2", "Mission");
  while (sm_ui_state ()->scene->options.len > 0)
    act ("1", "win.option(1)");
  sm_assert_shown ("The mission is ");
  g_assert_nonnull (sm_ui_find ("Rate this variant…"));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_data_func ("/app/evening/by-keyboard", NULL, test_evening);
  g_test_add_data_func ("/app/evening/by-mouse", "mouse", test_evening);
  return g_test_run ();
}
