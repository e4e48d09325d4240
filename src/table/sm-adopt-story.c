#include "sm-adopt-story.h"

#include <glib/gi18n.h>

enum
{
  MOST_ALIKE = 7
};

/* Options and <when>s have no ids, so their twins are found by what they hold. */
typedef struct
{
  const char *wording; /* its text, or its formula */
  GString *effects;    /* all that it holds, words included */
  GString *kinds;      /* only the elements of that */
} Content;

static void
add_content (const SmEntry *entry, gpointer data)
{
  Content *self = data;

  if (entry->shape == &sm_when_shape)
    return;
  g_string_append_printf (self->kinds, "<%s>", entry->shape->element);
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      g_autofree char *value = sm_field_to_string (field, entry);
      const char *text =
          field->type == SM_FIELD_TEXT ? *(const char **) sm_field_address (field, entry) : value;

      if (text != NULL && text != self->wording)
        g_string_append_printf (self->effects, " %s.%s=%s", entry->shape->element, field->name,
                                text);
    }
}

static void
clear_content (gpointer data)
{
  g_string_free (((Content *) data)->effects, TRUE);
  g_string_free (((Content *) data)->kinds, TRUE);
}

static GArray *
list_contents (const SmList *entries)
{
  GArray *contents = g_array_new (FALSE, FALSE, sizeof (Content));

  g_array_set_clear_func (contents, clear_content);
  for (guint i = 0; i < entries->len; i++)
    {
      const SmEntry *entry = entries->at[i];
      Content content = { entry->shape == &sm_when_shape
                              ? sm_formula_text (((const SmTrigger *) entry)->guard)
                              : ((const SmOption *) entry)->text,
                          g_string_new (NULL), g_string_new (NULL) };

      sm_entry_walk (entry, add_content, &content);
      g_array_append_val (contents, content);
    }
  return contents;
}

/* An option is above all what it says, and a <when> what it does. */
static int
rate_likeness (const Content *a, const Content *b, gboolean are_whens)
{
  int likeness = g_str_equal (a->wording, b->wording) * (are_whens ? 2 : 4) +
                 g_string_equal (a->effects, b->effects) * (are_whens ? 4 : 2);

  return likeness > 0 ? likeness + g_string_equal (a->kinds, b->kinds) : 0;
}

/* Pairs the entries of two versions of a list, the most alike first, and each only once. One that
 * is like no other is known by its place, if the list is as long. Returns the twins by @old place.
 */
static GPtrArray *
pair_up (const SmList *old, const SmList *list)
{
  g_autoptr (GArray) before = list_contents (old);
  g_autoptr (GArray) after = list_contents (list);
  g_autofree gboolean *taken = g_new0 (gboolean, list->len);
  GPtrArray *twins = g_ptr_array_new ();

  g_ptr_array_set_size (twins, (int) old->len);
  for (int likeness = MOST_ALIKE; likeness >= 0; likeness--)
    for (guint i = 0; i < old->len; i++)
      for (guint j = 0; twins->pdata[i] == NULL && j < list->len; j++)
        if (!taken[j] &&
            (likeness == 0 ? i == j && old->len == list->len
                           : likeness == rate_likeness (&g_array_index (before, Content, i),
                                                        &g_array_index (after, Content, j),
                                                        ((const SmEntry *) old->at[i])->shape ==
                                                            &sm_when_shape)))
          {
            twins->pdata[i] = (gpointer) list->at[j];
            taken[j] = TRUE;
          }
  return twins;
}

static void
carry_list (const SmState *old, const SmList *before, SmState *next, const SmList *after)
{
  g_autoptr (GPtrArray) twins = pair_up (before, after);

  for (guint i = 0; i < before->len; i++)
    if (sm_state_has_done (old, before->at[i]) && twins->pdata[i] != NULL)
      sm_state_mark_done (next, twins->pdata[i]);
}

static void
carry_done (const SmState *old, SmState *next)
{
  carry_list (old, &old->mission->whens, next, &next->mission->whens);
  for (guint i = 0; i < old->mission->scenes.len; i++)
    {
      const SmScene *was = old->mission->scenes.at[i];
      const SmScene *scene = sm_list_find (&next->mission->scenes, was->entry.id);

      if (scene == NULL)
        continue;
      if (sm_state_has_done (old, was))
        sm_state_mark_done (next, scene);
      carry_list (old, &was->whens, next, &scene->whens);
      carry_list (old, &was->options, next, &scene->options);
    }
}

static void
carry_counters (const SmState *old, SmState *next)
{
  const SmCounter *counter;
  const SmCounter *was;

  for (guint i = 0; (counter = sm_state_nth_counter (next, i)) != NULL; i++)
    {
      next->counters[i] = next->brought[i] = counter->start;
      for (guint j = 0; (was = sm_state_nth_counter (old, j)) != NULL; j++)
        if (g_ascii_strcasecmp (was->entry.id, counter->entry.id) == 0)
          {
            next->counters[i] = MIN (old->counters[j], counter->max);
            if (was->entry.parent == NULL)
              next->brought[i] = MIN (old->brought[j], counter->max);
          }
    }
}

void
sm_change_adopt_story (SmChange *change, SmState *next)
{
  const SmState *old = change->state;
  const SmMission *mission =
      old->mission != NULL ? sm_pack_lookup (next->pack, SM_KIND_MISSION, old->mission->entry.id)
                           : NULL;
  SmActor *actor;

  next->scene = mission != NULL ? sm_list_find (&mission->scenes, old->scene->entry.id) : NULL;
  next->mission = next->scene != NULL ? mission : NULL;
  next->wiped_out = next->scene != NULL && old->wiped_out;
  if (old->scene != NULL && next->scene == NULL)
    sm_change_tell (change, N_("The scene is gone, so play goes on without a mission."));

  carry_counters (old, next);
  if (old->mission != NULL && next->mission != NULL)
    carry_done (old, next);

  if (sm_state_is_in_turns (old) || !sm_state_is_in_turns (next))
    return;

  next->enemies_acted = FALSE;
  for (guint seat = 0; seat < next->heroes->len; seat++)
    sm_state_hero (next, seat)->walks = next->mission->walks;
  for (guint i = 0; (actor = sm_state_nth_actor (next, i)) != NULL; i++)
    actor->actions = sm_state_allowance (next, actor);
}
