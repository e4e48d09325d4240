/* An effect describes itself: its fields and its sentence are one row of sm_effect_shapes, which
 * the reader, the editor, the schema and the printer walk. What it does is in src/table. */
#pragma once

#include "sm-entry.h"

typedef enum
{
  SM_WHO_SELF,
  SM_WHO_OTHER,
  SM_WHO_PARTY,
  SM_WHO_ENEMIES
} SmWho;

/* Each type uses the members that its fields name. */
typedef struct
{
  SmEntry entry;
  const SmFormula *guard; /* its "if", or NULL */
  int who;                /* SmWho */
  gconstpointer subject;  /* a condition, an item, a scene… */
  const SmEntry *at;      /* a section or one of sm_whereabouts; may be NULL */
  const SmFormula *amount;
  const SmFormula *health;
  const char *text;
} SmEffect;

typedef struct
{
  SmShape shape;
  const char *sentence; /* untranslated; a {name} is the field of that name */
  gboolean is_signed;   /* its amount may be below 0 */
} SmEffectType;

/* Of SmEffectType. NULL-terminated. */
extern const SmShape *const sm_effect_shapes[];

/* Stand-in entries for at="self" and at="other", by SmWho, and for trait="health". */
extern const SmEntry sm_whereabouts[2], sm_full_health;

#define SM_GUARD_FIELD(Struct)                                                                     \
  SM_FIELD ("if", FORMULA, Struct, guard), .label = N_("If"), .fallback = SM_UNSET
#define SM_EFFECTS_FIELD(Struct)                                                                   \
  SM_FIELD ("effects", CHILDREN, Struct, effects), .label = N_("Effects"),                        \
                                                   .shapes = sm_effect_shapes

/* The type whose element is @element, or NULL. */
const SmShape *sm_effect_shape (const char *element);

static inline gboolean
sm_shape_is_effect (const SmShape *shape)
{
  return sm_effect_shape (shape->element) == shape;
}

static inline gboolean
sm_entry_is_effect (gconstpointer entry)
{
  return sm_shape_is_effect (((const SmEntry *) entry)->shape);
}

/* Whether it falls on "other", or on the section where that stands. */
static inline gboolean
sm_effect_names_other (const SmEffect *self)
{
  const SmEntry *there = &sm_whereabouts[SM_WHO_OTHER];

  return self->who == SM_WHO_OTHER || self->at == there || self->subject == there;
}

/* What @entry names, if it is an effect that names an entry of that @shape; else NULL. */
gconstpointer sm_effect_find_subject (gconstpointer entry, const SmShape *shape);

static inline const SmEffectType *
sm_effect_type (const SmEffect *self)
{
  return (const SmEffectType *) self->entry.shape;
}

/* What it does, in a sentence without its full stop. @oneself and @other are the words for those
 * two, such as "you" and "the target". */
char *sm_effect_describe (const SmEffect *self, const char *oneself, const char *other);

/* The same for all the @effects in one sentence. */
char *sm_effects_describe (const SmList *effects, const char *self, const char *other);
