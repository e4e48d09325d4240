/* Builds a pack from a file and all that it extends: later files replace entries by id. */
#include "sm-attribute-keys.h"
#include "sm-finish.h"
#include "sm-mechanic.h"
#include "sm-numbers.h"
#include "sm-placement.h"
#include "sm-reader.h"
#include "sm-source.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{

  DEFAULT_BARE_DAMAGE = 1
};

typedef struct
{
  SmEntry entry;
  const SmVariant *preferred;
} VariantGroup;

typedef struct
{
  SmEntry *entry;
  xmlNode *node;
  int depth; /* of its file among the sources */
} Declared;

typedef struct
{
  SmReader reader;
  GPtrArray *sources; /* the pack itself first, then what it extends */
  GPtrArray *docs;
  GArray *declared; /* of Declared, in the order of the files */
  GPtrArray *entries[SM_N_KINDS];
} Loader;

static const SmField group_fields[] = {
  { SM_FIELD ("default", REFERENCE, VariantGroup, preferred), .refers = "variant" },
  { NULL },
};

const SmShape sm_variants_shape = { "variants", N_("Variants"), sizeof (VariantGroup),
                                    .fields = group_fields };

static void
loader_clear (Loader *self)
{
  sm_pack_unref (self->reader.pack);
  g_hash_table_unref (self->reader.broken);
  g_hash_table_unref (self->reader.locals);
  g_ptr_array_unref (self->sources);
  g_ptr_array_unref (self->docs);
  g_array_unref (self->declared);
  sm_inheritance_free (self->reader.inheritance);
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    g_ptr_array_unref (self->entries[kind]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Loader, loader_clear)

/* Opens what @mod extends. Returns NULL after adding a problem. */
static SmSource *
open_base (Loader *self, const SmSource *mod, const char *extends, int line)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SmSource) base = sm_source_open (extends, mod, &error);
  g_autoptr (GString) circle = g_string_new (NULL);

  if (base == NULL)
    {
      sm_problems_add (self->reader.problems, mod->label, line,
                       _("“extends” cannot be followed. %s"), error->message);
      return NULL;
    }

  for (guint i = 0; i < self->sources->len; i++)
    {
      const SmSource *earlier = self->sources->pdata[i];

      if (circle->len > 0 || g_str_equal (earlier->origin, base->origin))
        sm_text_append (circle, " → ", earlier->label);
    }
  if (circle->len > 0)
    sm_problems_add (self->reader.problems, mod->label, line,
                     _("“extends” runs in a circle: %s → %s. Remove it from one of these."),
                     circle->str, base->label);
  else if (self->sources->len == SM_MAX_CHAIN)
    sm_problems_add (self->reader.problems, mod->label, line,
                     _("“extends” goes deeper than the limit of %d packs. Merge some."),
                     SM_MAX_CHAIN);
  else
    return g_steal_pointer (&base);
  return NULL;
}

static gboolean
parse_chain (Loader *self, SmSource *source)
{
  while (source != NULL)
    {
      xmlDoc *doc = sm_xml_parse (source->bytes, source->label, self->reader.problems);
      g_autofree char *extends = NULL;

      g_ptr_array_add (self->sources, source);
      if (doc == NULL)
        return FALSE;

      g_ptr_array_add (self->docs, doc);
      extends = sm_xml_attribute (xmlDocGetRootElement (doc), "extends");
      if (extends == NULL)
        return TRUE;
      source = open_base (self, source, extends, sm_xml_line (xmlDocGetRootElement (doc)));
    }
  return FALSE;
}

/* Adds @entry to its kind's list, in the place of one that it replaces. */
static void
enlist (Loader *self, SmKind kind, const Declared *declared)
{
  SmEntry *entry = declared->entry;
  const SmEntry *earlier = sm_pack_lookup (self->reader.pack, kind, entry->id);
  GPtrArray *entries = self->entries[kind];
  g_autofree char *xml = sm_xml_dump (declared->node);

  if (earlier != NULL &&
      sm_inheritance_depth (self->reader.inheritance, earlier) == declared->depth)
    {
      sm_reader_blame_duplicate (&self->reader, entry, earlier);
      return;
    }

  entry->index = earlier != NULL ? earlier->index : entries->len;
  if (earlier == NULL && (kind == SM_KIND_ATTRIBUTE || kind == SM_KIND_DEFENCE) &&
      entries->len == SM_MAX_ATTRIBUTES)
    {
      sm_reader_blame (&self->reader, entry, _("The limit is %d of <%s>. Remove this one."),
                       SM_MAX_ATTRIBUTES, entry->shape->element);
      return;
    }

  if (earlier == NULL)
    g_ptr_array_add (entries, entry);
  entries->pdata[entry->index] = entry;
  sm_inheritance_enlist (self->reader.inheritance, entry, declared->depth, earlier);
  sm_pack_register (self->reader.pack, kind, entry, xml);
}

/* Declares the children of <pack> or <variants>. */
static void
declare_children (Loader *self, const SmEntry *parent, xmlNode *node, int depth)
{
  g_autoptr (GPtrArray) shapes = sm_shape_list_children (parent->shape);

  for (xmlNode *child = node->children; child != NULL; child = child->next)
    {
      const SmShape *shape = sm_reader_is_content (&self->reader, parent, child)
                                 ? sm_reader_match (&self->reader, parent, child, shapes)
                                 : NULL;
      Declared declared = { NULL, child, depth };
      gboolean usable;

      if (shape == NULL || sm_problems_are_full (self->reader.problems))
        continue;

      declared.entry = sm_pack_alloc (self->reader.pack, shape->size);
      usable = sm_reader_declare (&self->reader, declared.entry, shape, child, parent->file);
      g_array_append_val (self->declared, declared);
      if (shape == &sm_variants_shape)
        declare_children (self, declared.entry, child, depth);
      else if (usable)
        enlist (self, sm_kind_at_top (shape->element), &declared);
    }
}

/* Each file's <pack> overwrites the one before, but for the bare damage that it leaves out. */
static void
declare_file (Loader *self, guint position)
{
  const SmSource *source = self->sources->pdata[position];
  xmlNode *root = xmlDocGetRootElement (self->docs->pdata[position]);
  SmPack *pack = self->reader.pack;
  int inherited = pack->bare_damage;

  pack->description = NULL;
  sm_reader_declare (&self->reader, &pack->entry, &sm_pack_shape, root,
                     sm_pack_keep (pack, source->label));
  sm_reader_read_attributes (&self->reader, &pack->entry, root);
  sm_reader_validate (&self->reader, &pack->entry);
  if (pack->bare_damage == SM_UNSET)
    pack->bare_damage = inherited;
  declare_children (self, &pack->entry, root, (int) position);
}

static gboolean
is_replaced (const Loader *self, const SmEntry *entry)
{
  return sm_inheritance_depth (self->reader.inheritance, entry) >= 0 &&
         sm_pack_lookup (self->reader.pack, sm_kind_at_top (entry->shape->element), entry->id) !=
             entry;
}

/* An inherited enemy meets a mod's new defences with its lowest. That goes into its XML, which
 * saved games keep and the lab edits. */
static void
complete_defences (Loader *self, const Declared *enemy)
{
  const SmList *defences = &self->reader.pack->defences;
  guint n_known = sm_inheritance_count_known (self->reader.inheritance, enemy->entry, defences);
  g_autofree char *text = sm_xml_attribute (enemy->node, "defences");
  g_autofree const char **ids = sm_list_ids (defences);
  g_auto (GStrv) numbers = sm_numbers_split (text != NULL ? text : "", ids, NULL);
  g_autofree char *known = g_strjoinv (" ", numbers);
  g_autoptr (GString) completed = g_string_new (known);
  g_autofree char *xml = NULL;
  int lowest = SM_MAX_SCORE;

  if (n_known == defences->len || n_known == 0 || g_strv_length (numbers) != n_known)
    return;

  for (guint i = 0; i < n_known; i++)
    {
      int number;

      if (sm_text_to_int (numbers[i], &number))
        lowest = CLAMP (number, 0, lowest);
    }
  for (guint i = n_known; i < defences->len; i++)
    {
      const SmEntry *added = defences->at[i];

      g_string_append_printf (completed, " %d", lowest);
      sm_inheritance_blame (
          self->reader.inheritance, SM_SEVERITY_WARNING, added, enemy->entry,
          _("Inherited enemies have no number for the new defence “%s”, so each uses its own lowest defence. Replace an enemy in this file to give it another."),
          added->id);
    }
  xmlSetProp (enemy->node, (const xmlChar *) "defences", (const xmlChar *) completed->str);
  xml = sm_xml_dump (enemy->node);
  sm_pack_register (self->reader.pack, SM_KIND_ENEMY, enemy->entry, xml);
}

/* A replaced entry is not read: it was written for lists that the mod may have lengthened. */
static void
read_entry (Loader *self, const Declared *declared)
{
  const VariantGroup *group = (const VariantGroup *) declared->entry;

  self->reader.top = declared->entry;
  g_hash_table_remove_all (self->reader.locals);
  if (declared->entry->shape == &sm_variants_shape)
    {
      sm_reader_read_attributes (&self->reader, declared->entry, declared->node);
      if (group->preferred != NULL)
        self->reader.pack->default_variant = group->preferred;
    }
  else if (!is_replaced (self, declared->entry))
    {
      if (declared->entry->shape == &sm_enemy_shape)
        complete_defences (self, declared);
      sm_reader_read (&self->reader, declared->entry, declared->node);
    }
}

/* A formula may roll a die only if its faces are numbers, and read only the marks that a die or a
 * deck has. */
static int
find_pass (const SmShape *shape)
{
  return shape == &sm_die_shape ? 0 : shape->fields == sm_mechanic_fields ? 2 : 1;
}

static void
read_entries (Loader *self)
{
  SmPack *pack = self->reader.pack;

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    pack->of[kind] = sm_pack_keep_list (pack, self->entries[kind]);
  if (pack->variants.len > 0)
    pack->default_variant = pack->variants.at[0];
  else
    sm_reader_blame (&self->reader, &pack->entry,
                     _("The pack has no variant. Add <variants> with at least one."));

  for (int pass = 0; pass < 3; pass++)
    for (guint i = 0; i < self->declared->len; i++)
      if (find_pass (g_array_index (self->declared, Declared, i).entry->shape) == pass)
        read_entry (self, &g_array_index (self->declared, Declared, i));
  for (guint i = 0; i < pack->missions.len; i++)
    sm_mission_mark_ends (pack->missions.at[i]);
}

static void
validate (Loader *self)
{
  const SmPack *pack = self->reader.pack;

  /* Kinds are in order of dependence, so a bad deck is known before its variant is judged. */
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < pack->of[kind].len; i++)
      sm_reader_validate (&self->reader, pack->of[kind].at[i]);
  sm_assign_attribute_keys (&self->reader);
  sm_check_placement (&self->reader);

  for (guint i = 0; i < pack->missions.len; i++)
    {
      g_autoptr (GPtrArray) unreachable = sm_mission_list_unreachable (pack->missions.at[i]);

      for (guint j = 0; j < unreachable->len; j++)
        {
          const SmEntry *scene = unreachable->pdata[j];

          sm_reader_blame (
              &self->reader, scene,
              _("The scene “%s” cannot be reached. Lead an option to it, or remove it."),
              scene->id);
        }
    }
}

static void
append_entries (GString *xml, const SmPack *pack, SmKind kind, const char *indent)
{
  for (guint i = 0; i < pack->of[kind].len; i++)
    g_string_append_printf (xml, "%s%s\n", indent, sm_pack_entry_xml (pack, pack->of[kind].at[i]));
}

/* The pack as one document that needs no other. */
static char *
flatten (const Loader *self)
{
  const SmPack *pack = self->reader.pack;
  xmlNode *root = xmlDocGetRootElement (self->docs->pdata[0]);
  GString *xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<pack");
  g_autofree char *group =
      g_markup_printf_escaped ("  <variants default=\"%s\">\n", pack->default_variant->entry.id);

  for (const char *const *name = SM_STRV ("format", "id", "name", "description"); *name != NULL;
       name++)
    {
      g_autofree char *value = sm_xml_attribute (root, *name);
      g_autofree char *escaped = value != NULL ? g_markup_escape_text (value, -1) : NULL;

      if (escaped != NULL)
        g_string_append_printf (xml, " %s=\"%s\"", *name, escaped);
    }
  g_string_append_printf (xml, " bare-damage=\"%d\">\n", pack->bare_damage);

  for (xmlNode *child = xmlFirstElementChild (root); child != NULL;
       child = xmlNextElementSibling (child))
    if (sm_xml_language (child) != NULL)
      {
        g_autofree char *translation = sm_xml_dump (child);

        g_string_append_printf (xml, "  %s\n", translation);
      }

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    {
      g_string_append (xml, kind == SM_KIND_VARIANT ? group : "");
      append_entries (xml, pack, kind, kind == SM_KIND_VARIANT ? "    " : "  ");
      g_string_append (xml, kind == SM_KIND_VARIANT ? "  </variants>\n" : "");
    }
  return g_string_free (g_string_append (xml, "</pack>\n"), FALSE);
}

static SmList
list_files (const Loader *self)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (guint i = 0; i < self->sources->len; i++)
    {
      const SmSource *source = self->sources->pdata[i];

      if (!sm_origin_is_shipped (source->origin))
        g_ptr_array_add (files, (gpointer) sm_pack_keep (self->reader.pack, source->origin));
    }
  return sm_pack_keep_list (self->reader.pack, files);
}

static SmPack *
load (SmSource *source, SmProblems **problems, GError **error)
{
  SmPack *pack = sm_pack_new ();
  g_auto (Loader) self = {
    .reader = { .pack = pack,
                .problems = pack->problems,
                .inheritance = sm_inheritance_new (),
                .broken = g_hash_table_new (NULL, NULL),
                .locals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) },
    .sources = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_source_free),
    .docs = g_ptr_array_new_with_free_func ((GDestroyNotify) xmlFreeDoc),
    .declared = g_array_new (FALSE, FALSE, sizeof (Declared)),
  };
  g_autofree char *xml = NULL;

  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    self.entries[kind] = g_ptr_array_new ();
  pack->bare_damage = DEFAULT_BARE_DAMAGE;
  pack->origin = sm_pack_keep (pack, source->origin);

  if (parse_chain (&self, source))
    {
      for (guint i = self.docs->len; i > 0; i--)
        declare_file (&self, i - 1);
      read_entries (&self);
      validate (&self);
      sm_inheritance_report (self.reader.inheritance, pack->problems);
    }
  if (problems != NULL)
    *problems = sm_problems_copy (pack->problems);
  if (!sm_problems_report (self.reader.problems, error))
    return NULL;

  for (guint i = 0; i < pack->variants.len; i++)
    sm_variant_seal ((SmVariant *) pack->variants.at[i]);
  sm_pack_finish (pack);
  xml = flatten (&self);
  pack->xml = sm_pack_keep (pack, xml);
  pack->files = list_files (&self);
  return sm_pack_ref (pack);
}

SmPack *
sm_pack_load (const char *id_or_path, GError **error)
{
  SmSource *source = sm_source_open (id_or_path, NULL, error);

  return source != NULL ? load (source, NULL, error) : NULL;
}

SmPack *
sm_pack_parse (const char *xml, gsize length, const char *origin, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, length);

  return load (sm_source_new (origin, origin, bytes), NULL, error);
}

SmPack *
sm_pack_examine (GBytes *xml, const char *origin, SmProblems **problems)
{
  return load (sm_source_new (origin, origin, xml), problems, NULL);
}
