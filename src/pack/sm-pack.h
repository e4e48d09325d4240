/* A pack: everything about one game, read from XML, checked, and never changed afterwards. */
#pragma once

#include "sm-method.h"
#include "sm-mission.h"
#include "sm-problems.h"

#define SM_DEFAULT_PACK "shipmate"

typedef enum
{
  SM_KIND_ATTRIBUTE,
  SM_KIND_DEFENCE,
  SM_KIND_SKILL,
  SM_KIND_CONDITION,
  SM_KIND_ITEM,
  SM_KIND_PROFESSION,
  SM_KIND_ENEMY,
  SM_KIND_DIE,
  SM_KIND_DECK,
  SM_KIND_VARIANT,
  SM_KIND_MISSION,
  SM_KIND_ABILITY,
  SM_KIND_COUNTER,
  SM_KIND_UNDER,
  SM_N_KINDS
} SmKind;

typedef struct SmPackStorage SmPackStorage;

typedef struct
{
  SmEntry entry;
  int format;
  const char *extends;
  const char *description;
  int bare_damage;

  const char *origin; /* an absolute path, or the id of a shipped pack */
  const char *xml;    /* the whole pack, with what it extends folded in */
  SmList
      files; /* the absolute paths of its file and of those it extends; none for a shipped pack */
  SmProblems *problems; /* the warnings from reading it; sm_pack_review() looks for more */
  const SmVariant *default_variant;
  guint most_decks; /* in force at once: its own, and one mission's */

  union
  {
    SmList of[SM_N_KINDS];
    struct
    {
      SmList attributes, defences, skills, conditions, items, professions;
      SmList enemies, dice, decks, variants, missions, abilities, counters, unders;
    };
  };

  SmPackStorage *storage;
} SmPack;

/* Reads a file, or the installed pack with that id. SM_ERROR_PACK lists every problem. */
SmPack *sm_pack_load (const char *id_or_path, GError **error);

/* Reads @xml as if it were the pack at @origin. */
SmPack *sm_pack_parse (const char *xml, gsize length, const char *origin, GError **error);

/* The same with the problems as data. It sets them whether or not it returns a pack. */
SmPack *sm_pack_examine (GBytes *xml, const char *origin, SmProblems **problems);

SmPack *sm_pack_ref (SmPack *self);
void sm_pack_unref (SmPack *self);

/* The entry with that id in any letter case, or NULL. */
gconstpointer sm_pack_lookup (const SmPack *self, SmKind kind, const char *id);

/* The entry that a person means by an id or a name. The refusal suggests a near miss. */
gconstpointer sm_pack_find (const SmPack *self, SmKind kind, const char *word, GError **error);

/* The same for an attribute or a skill. */
const SmEntry *sm_pack_find_trait (const SmPack *self, const char *word, GError **error);

/* The same among any @entries. The @refusal has a %s for the word, and one for the remedy. */
gconstpointer
sm_list_match (const SmList *entries, const char *word, const char *refusal, GError **error);

/* The deck with that id, the pack's own or any mission's, or NULL. */
const SmDeck *sm_pack_lookup_deck (const SmPack *self, const char *id);

/* The first mission that leads on to another, or NULL. */
const SmMission *sm_pack_find_campaign (const SmPack *self);

/* Visits every entry, and all that each holds. */
void sm_pack_walk (const SmPack *self, SmEntryFunc visit, gpointer data);

/* Where a counter stands among those in force: the pack's, and then its mission's. */
static inline guint
sm_pack_counter_slot (const SmPack *self, const SmCounter *counter)
{
  return counter->entry.index + (counter->entry.parent != NULL ? self->counters.len : 0);
}

/* The same for a deck. */
static inline guint
sm_pack_deck_slot (const SmPack *self, const SmDeck *deck)
{
  return deck->entry.index + (deck->entry.parent != NULL ? self->decks.len : 0);
}

/* The XML of one of the pack's top-level entries. */
const char *sm_pack_entry_xml (const SmPack *self, gconstpointer entry);

extern const SmShape sm_pack_shape, sm_variants_shape;

/* NULL for variants, whose shapes are the methods. */
const SmShape *sm_kind_shape (SmKind kind);

/* Adds the shapes that the children of @field may have. */
void sm_field_list_shapes (const SmField *field, GPtrArray *shapes);

/* The shapes of all that may stand in an element of this shape. */
GPtrArray *sm_shape_list_children (const SmShape *self);

/* "Enemies". */
const char *sm_kind_title (SmKind kind);

/* The element name of a kind, or "variant". */
const char *sm_kind_element (SmKind kind);

/* The kind of that name, or SM_N_KINDS. */
SmKind sm_kind_from_element (const char *element);

/* The same for what stands at the top of a pack, where any other element names a method. */
SmKind sm_kind_at_top (const char *element);

/* The ids of a list of entries, for sm_text_suggest(). Free only the array. */
const char **sm_list_ids (const SmList *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPack, sm_pack_unref)
