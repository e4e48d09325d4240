#include "sm-improvised.h"

#include "sm-error.h"
#include "sm-text.h"
#include "sm-xml.h"

#include <glib/gi18n.h>

static SmPack *
extend (const SmPack *pack, const char *element, GError **error)
{
  g_autoptr (GString) xml = g_string_new (pack->xml);

  g_string_insert (xml, g_strrstr (xml->str, "</pack>") - xml->str, element);
  return sm_pack_parse (xml->str, xml->len, pack->origin, error);
}

static char *
make_id (const SmPack *pack, SmKind kind, const char *name)
{
  g_autofree char *stem = sm_id_from_name (sm_kind_element (kind), name);
  const char *start = stem != NULL && *stem != '\0' ? stem : sm_kind_element (kind);
  char *id = g_strdup (start);

  for (int number = 2; sm_pack_lookup (pack, kind, id) != NULL; number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", start, number);
    }
  return id;
}

static gboolean
add_field (GString *element, const SmShape *shape, const char *word, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (word, "=", 2);
  const SmField *field = g_strv_length (sides) == 2 ? sm_shape_find_field (shape, sides[0]) : NULL;

  if (field == NULL)
    return sm_refuse (error, _("“%s” does not fit here. Write FIELD=VALUE, as a pack would."),
                      word);
  sm_text_take (element, " ", g_markup_printf_escaped ("%s=\"%s\"", field->name, sides[1]));
  return TRUE;
}

SmPack *
sm_pack_improvise (
    const SmPack *pack, SmKind kind, const char *name, const char *const *fields, GError **error)
{
  g_autofree char *trimmed = sm_text_trim (name);
  g_autofree char *id = make_id (pack, kind, trimmed);
  g_autoptr (GString) element = g_string_new (NULL);
  g_autoptr (GError) problems = NULL;
  g_autofree char *causes = NULL;
  SmPack *grown;

  if (sm_pack_find (pack, kind, trimmed, NULL) != NULL)
    {
      sm_refuse (error, _("The game already has “%s”."), trimmed);
      return NULL;
    }
  sm_text_take (element, "",
                g_markup_printf_escaped ("<%s id=\"%s\" name=\"%s\" improvised=\"true\"",
                                         sm_kind_element (kind), id, trimmed));
  for (guint i = 0; fields[i] != NULL; i++)
    if (!add_field (element, sm_kind_shape (kind), fields[i], error))
      return NULL;

  grown = extend (pack, g_string_append (element, "/>")->str, &problems);
  causes = grown == NULL ? sm_problems_drop_places (problems->message) : NULL;
  if (grown == NULL)
    sm_refuse (error, "%s", causes);
  return grown;
}

GPtrArray *
sm_pack_list_improvised (const SmPack *pack)
{
  GPtrArray *entries = g_ptr_array_new ();

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < pack->of[kind].len; i++)
      {
        const SmEntry *entry = pack->of[kind].at[i];
        const SmField *field = sm_shape_find_field (entry->shape, "improvised");

        if (field != NULL && *(const gboolean *) sm_field_address (field, entry))
          g_ptr_array_add (entries, (gpointer) entry);
      }
  return entries;
}

SmPack *
sm_pack_keep_improvised (SmPack *pack, const SmPack *old)
{
  g_autoptr (GPtrArray) entries = sm_pack_list_improvised (old);

  pack = sm_pack_ref (pack);
  for (guint i = 0; i < entries->len; i++)
    {
      const SmEntry *entry = entries->pdata[i];
      SmPack *grown =
          sm_pack_lookup (pack, sm_kind_at_top (entry->shape->element), entry->id) == NULL
              ? extend (pack, sm_pack_entry_xml (old, entry), NULL)
              : NULL;

      if (grown == NULL)
        continue;
      sm_pack_unref (pack);
      pack = grown;
    }
  return pack;
}
