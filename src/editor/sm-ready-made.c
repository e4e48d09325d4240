#include "sm-ready-made.h"

#include "sm-captions.h"
#include "sm-entries.h"
#include "sm-error.h"
#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-source.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  SPREAD = 2 /* of a profession's cards, each way from its attribute */
};

const char *const sm_ready_made_names[] = { N_("A clock"), N_("A fight that must be won"),
                                            N_("A locked door"), NULL };

static xmlNode *add_xml (SmEdit *self, xmlNode *parent, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static xmlNode *
add_xml (SmEdit *self, xmlNode *parent, const char *format, ...)
{
  g_autofree char *xml = NULL;
  va_list args;

  va_start (args, format);
  xml = g_markup_vprintf_escaped (format, args);
  va_end (args);
  return sm_edit_add_xml (self, parent, xml);
}

/* Returns its id. */
static char *
add_ending (SmEdit *self, xmlNode *mission, const char *name, const char *text, SmEnding ending)
{
  xmlNode *scene = sm_edit_add (self, mission, &sm_scene_shape, name);

  sm_element_set (scene, "text", text);
  sm_element_set (scene, "ending", sm_ending_ids[ending]);
  return sm_xml_id (scene);
}

/* The id of the first of that @kind, which is made if there is none. */
static char *
find_first (SmEdit *self, SmKind kind)
{
  return sm_xml_id (sm_edit_list (self, kind)->len > 0
                        ? sm_edit_list (self, kind)->pdata[0]
                        : sm_edit_add (self, NULL, sm_kind_shape (kind), NULL));
}

static xmlNode *
add_clock (SmEdit *self, xmlNode *mission)
{
  xmlNode *counter = sm_edit_add (self, mission, &sm_counter_shape, _("Time"));
  g_autofree char *id = sm_xml_id (counter);
  g_autofree char *end =
      add_ending (self, mission, _("Too late"), _("The time is up."), SM_ENDING_LOST);

  sm_element_set (counter, "start", "8");
  sm_element_set (counter, "emblem", "hourglass");
  add_xml (self, mission, "<on event='round'><count counter='%s' by='-1'/></on>", id);
  add_xml (self, mission, "<when if='%s = 0'><go to='%s'/></when>", id, end);
  return counter;
}

static xmlNode *
add_fight (SmEdit *self, xmlNode *scene)
{
  const GPtrArray *enemies = sm_edit_list (self, SM_KIND_ENEMY);
  /* The last is the one that the designer has just made. */
  g_autofree char *enemy = enemies->len > 0 ? sm_xml_id (enemies->pdata[enemies->len - 1])
                                            : find_first (self, SM_KIND_ENEMY);
  g_autofree char *end =
      add_ending (self, scene->parent, _("Victory"), _("The last enemy falls."), SM_ENDING_WON);

  add_xml (self, scene, "<spawn enemy='%s' count='heroes'/>", enemy);
  add_xml (self, scene, "<when if='enemies = 0'><go to='%s'/></when>", end);
  return scene;
}

/* On the scene's map: a link that is closed already, or else the last. NULL if there is none. */
static xmlNode *
choose_link (SmEdit *self, const xmlNode *scene)
{
  g_autofree char *id = sm_element_get (scene, "map");
  const xmlNode *map = *id != '\0' ? sm_edit_resolve (self, scene, sm_map_shape.element, id) : NULL;
  g_autoptr (GPtrArray) parts = map != NULL ? sm_element_list (map, NULL) : g_ptr_array_new ();
  xmlNode *link = NULL;

  for (guint i = 0;
       i < parts->len && (link == NULL || xmlHasProp (link, (const xmlChar *) "closed") == NULL);
       i++)
    link = sm_element_shape (parts->pdata[i]) == &sm_link_shape ? parts->pdata[i] : link;
  return link;
}

static void
lock_link (SmEdit *self, xmlNode *scene, xmlNode *link, const char *key)
{
  g_autofree char *title = sm_edit_title (self, link);
  g_autofree char *from = sm_element_get (link, "from");
  g_autofree char *id = sm_xml_id (link);

  if (id == NULL)
    id = sm_edit_identify_link (self, link, title);

  sm_element_set (link, "closed", "true");
  add_xml (self, scene,
           "<option text='%s' at='%s' needs='%s' once='true'><open link='%s'/></option>",
           _("Unlock the door"), from, key, id);
}

static xmlNode *
add_door (SmEdit *self, xmlNode *scene, const char **report)
{
  xmlNode *item = sm_edit_add (self, NULL, &sm_item_shape, _("Door key"));
  xmlNode *link = choose_link (self, scene);
  g_autofree char *key = sm_xml_id (item);
  g_autofree char *attribute = find_first (self, SM_KIND_ATTRIBUTE);
  g_autofree char *end = link == NULL ? add_ending (self, scene->parent, _("Behind the door"),
                                                    _("The door swings open."), SM_ENDING_WON)
                                      : NULL;

  *report =
      link != NULL
          ? _("Added: a key, a check to find it, and an option that opens a closed link with it.")
          : _("Added: a key, a check to find it, and a door that leads to a new ending.");
  sm_element_set (item, "emblem", "key");
  add_xml (
      self, scene,
      "<check text='%s' attribute='%s' target='2' if='not has(%s)'><on event='success'><give item='%s'/></on></check>",
      _("Search for the key"), attribute, key, key);
  if (link != NULL)
    lock_link (self, scene, link, key);
  else
    add_xml (self, scene, "<option text='%s' needs='%s' to='%s'/>", _("Unlock the door"), key,
             end);
  return scene;
}

xmlNode *
sm_edit_add_ready_made (
    SmEdit *self, xmlNode *scene, SmReadyMade which, const char **report, GError **error)
{
  g_autofree char *name = sm_element_name (scene);

  if (which != SM_READY_CLOCK && xmlHasProp (scene, (const xmlChar *) "ending") != NULL)
    {
      sm_refuse (error, _("The scene “%s” is an ending, so nothing more can happen in it."), name);
      return NULL;
    }
  scene = sm_edit_own (self, scene);
  if (which != SM_READY_DOOR && xmlHasProp (scene->parent, (const xmlChar *) "actions") == NULL)
    sm_element_set (scene->parent, "actions", "2");
  *report =
      which == SM_READY_CLOCK
          ? _("Added: a counter that falls each round, and an ending that is lost when it reaches 0.")
          : _("Added: the pack's newest enemy, once for each hero, and an ending that is won when none is left.");
  return which == SM_READY_CLOCK   ? add_clock (self, scene->parent)
         : which == SM_READY_FIGHT ? add_fight (self, scene)
                                   : add_door (self, scene, report);
}

/* The shipped cards name the shipped professions, so these are made from the pack's own. */
static void
deal_profession_cards (SmEdit *self, xmlNode *deck, const SmShape *shape)
{
  for (int shift = -SPREAD; shift <= SPREAD; shift++)
    {
      xmlNode *card = sm_edit_add (self, deck, shape, NULL);
      g_autoptr (GPtrArray) rows = sm_element_list (card, NULL);

      sm_element_set (card, "copies", SM_NUMBER (SPREAD + 2 - ABS (shift)));
      for (guint i = 0; i < rows->len; i++)
        {
          const SmField *field = &sm_element_shape (rows->pdata[i])->fields[1];
          g_auto (GStrv) values = sm_edit_get_numbers (self, rows->pdata[i], field);

          for (guint j = 0; values[j] != NULL; j++)
            {
              int value = 0;

              sm_text_to_int (values[j], &value);
              g_free (values[j]);
              values[j] = g_strdup (SM_NUMBER (MAX (value + shift, 0)));
            }
          sm_edit_set_numbers (self, rows->pdata[i], field, values);
        }
    }
}

/* Returns the id of the copy of a die or a deck. */
static char *
copy_part (SmEdit *self, const xmlNode *model)
{
  g_autofree char *name = sm_element_name (model);
  g_autofree char *faces = sm_element_get (model, "faces");
  g_autoptr (GPtrArray) cards = sm_element_list (model, NULL);
  xmlNode *part = sm_edit_add (self, NULL, sm_element_shape (model), name);

  sm_element_set (part, "faces", faces);
  if (cards->len > 0 && g_str_equal (sm_xml_name (cards->pdata[0]), "profession-card"))
    deal_profession_cards (self, part, sm_element_shape (cards->pdata[0]));
  else
    for (guint i = 0; i < cards->len; i++)
      sm_element_append (part, xmlDocCopyNode (cards->pdata[i], part->doc, TRUE));
  return sm_xml_id (part);
}

static void
copy_variant (SmEdit *self, xmlNode *variant, const SmEdit *shipped, const xmlNode *model)
{
  for (const SmField *field = sm_element_shape (model)->fields; field->name != NULL; field++)
    {
      g_autofree char *value = sm_element_get (model, field->name);
      const xmlNode *part =
          field->type == SM_FIELD_REFERENCE
              ? sm_edit_lookup (shipped, sm_kind_from_element (field->refers), value)
              : NULL;
      g_autofree char *id = part != NULL ? copy_part (self, part) : NULL;

      sm_element_set (variant, field->name, id != NULL ? id : value);
    }
}

/* As many dice as the score, of which the highest must beat the target by 3. */
static void
start_mechanic (SmEdit *self, xmlNode *variant)
{
  g_autoptr (GPtrArray) parts = sm_element_list (variant, NULL);
  g_autofree char *die = sm_xml_id (sm_edit_add (self, NULL, &sm_die_shape, NULL));
  g_autofree char *pool = sm_xml_id (parts->pdata[0]);
  g_autofree char *guard = g_strdup_printf ("%s.high > target + 2", pool);

  sm_element_set (parts->pdata[0], "die", die);
  sm_element_set (parts->pdata[0], "count", "score");
  sm_element_set (sm_edit_add (self, variant, &sm_result_shape, NULL), "if", guard);
}

xmlNode *
sm_edit_add_variant (SmEdit *self, const SmShape *shape, const char *name)
{
  g_autoptr (SmSource) source = sm_source_open (SM_DEFAULT_PACK, NULL, NULL);
  g_autoptr (SmEdit) shipped = sm_edit_new (source->bytes, SM_DEFAULT_PACK, NULL);
  const GPtrArray *models = sm_edit_list (shipped, SM_KIND_VARIANT);
  xmlNode *variant = sm_edit_add (self, NULL, shape, name);
  guint i = 0;

  while (i < models->len && sm_element_shape (models->pdata[i]) != shape)
    i++;
  if (i < models->len)
    copy_variant (self, variant, shipped, models->pdata[i]);
  else if (shape->fields == sm_mechanic_fields)
    start_mechanic (self, variant);
  return variant;
}
