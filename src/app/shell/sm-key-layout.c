#include "sm-key-layout.h"

/* The rows of the US layout, by the keycodes that X11 and Wayland share. */
static const struct
{
  guint first;
  const char *characters;
} us_rows[] = {
  { 10, "1234567890-=" },
  { 24, "qwertyuiop[]" },
  { 38, "asdfghjkl;'" },
  { 52, "zxcvbnm,./" },
};

static guint
find_us_character (guint keycode, gboolean only_digit_row)
{
  for (guint i = 0; i < (only_digit_row ? 1 : G_N_ELEMENTS (us_rows)); i++)
    if (keycode >= us_rows[i].first && keycode - us_rows[i].first < strlen (us_rows[i].characters))
      return (guchar) us_rows[i].characters[keycode - us_rows[i].first];
  return 0;
}

/* Whether @layout has a key that types @keyval with no modifier. */
static gboolean
has_plain_key (GdkDisplay *display, int layout, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int count = 0;

  gdk_display_map_keyval (display, keyval, &keys, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].group == layout && keys[i].level == 0)
      return TRUE;
  return FALSE;
}

static guint
find_on_latin_layout (GdkDisplay *display, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode (display, keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && keyvals[i] < 128 && has_plain_key (display, keys[i].group, GDK_KEY_a))
      return keyvals[i];
  return find_us_character (keycode, FALSE);
}

guint
sm_key_layout_find_latin (GdkEvent *event)
{
  GdkDisplay *display = gdk_event_get_display (event);
  guint keycode = gdk_key_event_get_keycode (event);
  guint keyval = gdk_key_event_get_keyval (event);
  int layout = (int) gdk_key_event_get_layout (event);
  guint latin = find_us_character (keycode, TRUE);

  if (find_us_character (keycode, FALSE) == 0 || gdk_key_event_get_level (event) > 1)
    return 0;

  if (latin == 0)
    latin =
        has_plain_key (display, layout, GDK_KEY_a) ? 0 : find_on_latin_layout (display, keycode);
  /* Czech has its own = where the US layout has its minus. */
  else if (has_plain_key (display, layout, GDK_KEY_1) || keyval == GDK_KEY_equal)
    return 0;

  /* With Shift, only a letter is still the same key. */
  if ((gdk_event_get_modifier_state (event) & GDK_SHIFT_MASK) != 0 && !g_ascii_isalpha (latin))
    return 0;
  return latin;
}
