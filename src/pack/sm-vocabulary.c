#include "sm-vocabulary.h"

#include "sm-error.h"
#include "sm-names.h"
#include "sm-readings.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static const struct
{
  const char *word;
  const SmShape *argument; /* what stands in its brackets, if anything */
  SmNameKind kind;
  gboolean counter_may_shadow; /* to a counter of that id */
} names[] = {
  { "heroes", .kind = SM_NAME_HEROES },
  { "standing", .kind = SM_NAME_STANDING },
  { "enemies", &sm_enemy_shape, .kind = SM_NAME_ENEMIES },
  { "round", .kind = SM_NAME_ROUND },
  { "health", .kind = SM_NAME_HEALTH },
  { "full", .kind = SM_NAME_FULL },
  { "has", &sm_item_shape, .kind = SM_NAME_HAS },
  { "stage", &sm_condition_shape, .kind = SM_NAME_STAGE },
  { "roll", &sm_die_shape, .kind = SM_NAME_ROLL },
  { "heroes_at", &sm_section_shape, SM_NAME_HEROES_AT, .counter_may_shadow = TRUE },
  { "enemies_at", &sm_section_shape, SM_NAME_ENEMIES_AT, .counter_may_shadow = TRUE },
  { "distance", .kind = SM_NAME_DISTANCE, .counter_may_shadow = TRUE },
};

typedef struct
{
  const SmReader *reader;
  const SmEntry *entry;
} Place;

static guint
find_name (const char *word)
{
  guint i = 0;

  while (i < G_N_ELEMENTS (names) && !sm_text_equal (word, names[i].word))
    i++;
  return i;
}

gboolean
sm_vocabulary_has (const char *word)
{
  return find_name (word) < G_N_ELEMENTS (names) && !names[find_name (word)].counter_may_shadow;
}

gboolean
sm_vocabulary_names (const char *element, char **words)
{
  GString *found = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].argument != NULL && g_str_equal (names[i].argument->element, element))
      sm_text_append (found, "|", names[i].word);
  *words = g_string_free (found, found->len == 0);
  return *words != NULL || g_str_equal (element, "counter") || g_str_equal (element, "pool");
}

const char *
sm_vocabulary_find_argument (const char *word)
{
  guint i = find_name (word);

  return i < G_N_ELEMENTS (names) && names[i].argument != NULL ? names[i].argument->element : NULL;
}

char *
sm_vocabulary_list (gboolean is_in_effect)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      if (names[i].argument == NULL || names[i].kind == SM_NAME_ENEMIES)
        sm_text_append (list, ", ", names[i].word);
      if (names[i].argument != NULL && (is_in_effect || names[i].kind != SM_NAME_ROLL))
        sm_text_append_printf (list, ", ", "%s(%s)", names[i].word, _(names[i].argument->label));
    }
  return g_string_free (list, FALSE);
}

static gboolean
refuse_unknown (const Place *place, const char *word, GError **error)
{
  g_autoptr (GPtrArray) known = sm_reader_list_ids (place->reader, "counter");
  g_autofree char *remedy = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_ptr_array_add (known, (gpointer) names[i].word);
  remedy = sm_text_suggest (word, (const char *const *) known->pdata);
  return sm_refuse (error,
                    _("“%s” is neither a counter that is known here nor a word of the game. %s"),
                    word, remedy);
}

static gboolean
refuse_argument (const Place *place,
                 const char *word,
                 const SmShape *shape,
                 const char *argument,
                 GError **error)
{
  g_autoptr (GPtrArray) known = sm_reader_list_ids (place->reader, shape->element);
  g_autofree char *remedy = NULL;

  if (shape == &sm_section_shape)
    g_ptr_array_add (known, (gpointer) sm_whereabouts[SM_WHO_SELF].id);
  remedy = sm_text_suggest (argument, (const char *const *) known->pdata);
  return sm_refuse (error, _("“%s” needs the id of a <%s> in brackets. %s"), word, shape->element,
                    remedy);
}

static gboolean
check_roll (const Place *place, const SmDie *die, GError **error)
{
  g_autofree char *problem = sm_die_require (die, FALSE);

  if (!sm_entry_is_effect (place->entry))
    return sm_refuse (
        error,
        _("A roll may stand only in an effect, so that looking never rolls. Roll into a counter, and test that."));
  return problem == NULL || sm_refuse (error, "%s", problem);
}

static gboolean
look_up (const char *word, const char *argument, SmName *name, gpointer data, GError **error)
{
  const Place *place = data;
  gboolean is_counter = argument == NULL && !sm_vocabulary_has (word) &&
                        sm_reader_lookup (place->reader, "counter", word) != NULL;
  guint i = is_counter ? G_N_ELEMENTS (names) : find_name (word);
  const SmShape *takes = i < G_N_ELEMENTS (names) ? names[i].argument : NULL;
  const SmMechanic *mechanic = place->reader->top->shape->fields == sm_mechanic_fields
                                   ? (const SmMechanic *) place->reader->top
                                   : NULL;

  /* A result's effects know the game's names as well. */
  if (mechanic != NULL && (!sm_entry_is_effect (place->entry) || strchr (word, '.') != NULL ||
                           (argument == NULL && sm_mechanic_knows (mechanic, word))))
    {
      if (!sm_mechanic_look_up (mechanic, place->entry, word, name, error))
        return FALSE;
      takes = NULL;
    }
  else if (i < G_N_ELEMENTS (names))
    name->kind = (int) names[i].kind;
  else if ((name->subject = sm_reader_lookup (place->reader, "counter", word)) == NULL)
    return refuse_unknown (place, word, error);

  if (takes == NULL)
    return argument == NULL ||
           sm_refuse (error, _("“%s” takes no brackets. Remove them, or put * before them."),
                      word);
  if (argument == NULL && name->kind == SM_NAME_ENEMIES)
    return TRUE;

  if (argument != NULL && takes == &sm_section_shape &&
      sm_text_equal (argument, sm_whereabouts[SM_WHO_SELF].id))
    name->subject = &sm_whereabouts[SM_WHO_SELF];
  else if (argument != NULL)
    name->subject = sm_reader_lookup (place->reader, takes->element, argument);
  else if (name->kind == SM_NAME_STAGE)
    name->subject = sm_entry_find_ancestor (place->entry, &sm_condition_shape);
  if (name->subject == NULL)
    return refuse_argument (place, word, takes, argument != NULL ? argument : "", error);
  return name->kind != SM_NAME_ROLL || check_roll (place, name->subject, error);
}

SmFormula *
sm_vocabulary_parse (const SmReader *reader, const SmEntry *entry, const char *text, GError **error)
{
  return sm_formula_parse (text, look_up, &(Place){ reader, entry }, error);
}
