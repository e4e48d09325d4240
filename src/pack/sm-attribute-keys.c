#include "sm-attribute-keys.h"

#include <glib/gi18n.h>

/* Attack, defend, enemies attack, hero, next round, read again. */
#define RESERVED "ADEHNR"

/* Takes @letter for @attribute, unless it is no letter or is among the @taken. */
static gboolean
take (SmPack *pack, SmAttribute *attribute, gunichar letter, GString *taken)
{
  gsize length = taken->len;

  letter = g_unichar_toupper (letter);
  if (!g_unichar_isalpha (letter) || g_utf8_strchr (taken->str, -1, letter) != NULL)
    return FALSE;
  g_string_append_unichar (taken, letter);
  attribute->key = sm_pack_keep (pack, taken->str + length);
  return TRUE;
}

static int
inherited_first (gconstpointer a, gconstpointer b, gpointer inheritance)
{
  return sm_inheritance_depth (inheritance, *(const SmEntry *const *) b) -
         sm_inheritance_depth (inheritance, *(const SmEntry *const *) a);
}

void
sm_assign_attribute_keys (SmReader *reader)
{
  const SmList *attributes = &reader->pack->attributes;
  g_autoptr (GString) taken = g_string_new (RESERVED);
  g_autoptr (GPtrArray) by_age = g_ptr_array_new ();

  /* Of two that want one key, the mod's is to blame. */
  for (guint i = 0; i < attributes->len; i++)
    g_ptr_array_add (by_age, (gpointer) attributes->at[i]);
  g_ptr_array_sort_with_data (by_age, inherited_first, reader->inheritance);
  for (guint i = 0; i < attributes->len; i++)
    {
      SmAttribute *attribute = by_age->pdata[i];
      const char *key = attribute->key;

      if (key != NULL && (g_utf8_strlen (key, -1) != 1 ||
                          !take (reader->pack, attribute, g_utf8_get_char (key), taken)))
        sm_reader_blame (reader, &attribute->entry,
                         _("The key “%s” is not free. Use one letter that is not among %s."), key,
                         taken->str);
    }

  for (guint i = 0; i < attributes->len; i++)
    {
      SmAttribute *attribute = (SmAttribute *) attributes->at[i];
      g_autofree char *letters = g_strconcat (attribute->entry.name, G_CSET_A_2_Z, NULL);

      for (const char *p = letters; attribute->key == NULL && *p != '\0'; p = g_utf8_next_char (p))
        take (reader->pack, attribute, g_utf8_get_char (p), taken);
    }
}
