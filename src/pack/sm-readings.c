#include "sm-readings.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static const SmPiecePool *
find_pool (const SmMechanic *self, const char *word)
{
  g_autofree char *id = g_strndup (word, strcspn (word, "."));

  return sm_list_find (&self->pools, id);
}

gboolean
sm_mechanic_knows (const SmMechanic *self, const char *word)
{
  return g_strv_contains (sm_check_words, word) || find_pool (self, word) != NULL;
}

static gboolean
refuse_name (const SmMechanic *self, gboolean is_in_pool, const char *word, GError **error)
{
  g_autoptr (GPtrArray) known = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *id = g_strndup (word, strcspn (word, "."));
  g_autofree char *remedy = NULL;

  for (guint i = 0; sm_check_words[i] != NULL; i++)
    g_ptr_array_add (known, (gpointer) sm_check_words[i]);
  for (guint i = 0; !is_in_pool && i < self->pools.len; i++)
    g_ptr_array_add (known, (gpointer) ((const SmEntry *) self->pools.at[i])->id);
  remedy = sm_text_suggest (id, (const char *const *) known->pdata);
  return sm_refuse (error,
                    _("“%s” is neither a pool of this variant nor a number of the check. %s"), id,
                    remedy);
}

static gboolean
look_up_mark (const SmPiecePool *pool, const char *mark, SmName *name, GError **error)
{
  const SmList *faces = sm_piece_pool_faces (pool);
  g_autoptr (GPtrArray) known = sm_faces_list_marks (faces != NULL ? faces : &(SmList){ 0 });
  g_autofree char *remedy = NULL;

  name->kind = SM_READ_MARK;
  name->subject = g_intern_string (mark);
  if (g_ptr_array_find (known, name->subject, NULL) || known->len > SM_MAX_MARKS)
    return TRUE;

  for (guint i = 0; sm_pool_words[i] != NULL; i++)
    g_ptr_array_add (known, (gpointer) sm_pool_words[i]);
  remedy = sm_text_suggest (mark, (const char *const *) known->pdata);
  /* A pool without a source has been blamed for that. */
  return (pool->die == NULL && pool->deck == NULL) ||
         sm_refuse (error, _("No piece of the pool “%s” has the mark “%s”. %s"), pool->entry.id,
                    mark, remedy);
}

gboolean
sm_mechanic_look_up (
    const SmMechanic *self, const SmEntry *entry, const char *word, SmName *name, GError **error)
{
  gboolean is_in_pool = entry->shape == &sm_piece_pool_shape;
  const SmPiecePool *pool = find_pool (self, word);
  const char *dot = strchr (word, '.');

  if (g_strv_contains (sm_check_words, word))
    {
      name->kind = SM_READ_SCORE + sm_text_find (word, sm_check_words);
      return TRUE;
    }
  if (pool == NULL)
    return refuse_name (self, is_in_pool, word, error);
  if (is_in_pool)
    return sm_refuse (
        error,
        _("A pool's formula cannot read a pool. Use only score, modifier and target, and read “%s” in a <result>."),
        word);

  name->index = pool->entry.index;
  if (dot != NULL && !g_strv_contains (sm_pool_words, dot + 1))
    return look_up_mark (pool, dot + 1, name, error);
  name->kind = dot != NULL ? SM_READ_HIGH + sm_text_find (dot + 1, sm_pool_words) : SM_READ_SUM;
  return name->kind != SM_READ_HITS || pool->hit != NULL ||
         sm_refuse (error, _("The pool “%s” does not say what a hit is. Add hit=\"…\" to it."),
                    pool->entry.id);
}
