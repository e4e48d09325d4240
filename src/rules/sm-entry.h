/* How anything in a pack describes itself.
 *
 * A shape lists the fields of one XML element and where each lives in its struct. The pack reader,
 * the editor and the JSON output walk shapes, so none of them names a method or a card. */
#pragma once

#include "sm-formula.h"

/* The value of an optional number that the pack leaves out. */
#define SM_UNSET G_MININT

static inline int
sm_unless_unset (int value, int otherwise)
{
  return value != SM_UNSET ? value : otherwise;
}

typedef struct SmShape SmShape;
typedef struct SmEntry SmEntry;

/* The first member of every struct that a shape describes. Its pack owns it. */
struct SmEntry
{
  const SmShape *shape;
  const char *id;        /* NULL unless the shape is named */
  const char *name;      /* in the user's language */
  guint index;           /* among its kind, or its siblings */
  const SmEntry *parent; /* NULL for one at the top */
  const char *file;
  int line;
  guint ordinal; /* of its element among all in the file, from 1 */
};

typedef struct
{
  guint len;
  gconstpointer *at;
} SmList;

typedef struct
{
  guint len;
  int *at;
  const SmList *per; /* the entries that the numbers belong to, if any */
} SmNumbers;

typedef enum
{
  SM_FIELD_NUMBER,     /* int, from min to max */
  SM_FIELD_FLAG,       /* gboolean */
  SM_FIELD_KEYWORD,    /* int, a position in keywords */
  SM_FIELD_TEXT,       /* const char *, which child elements may translate */
  SM_FIELD_FORMULA,    /* const SmFormula *; without one, the fallback as a formula, or else NULL */
  SM_FIELD_REFERENCE,  /* a pointer to an entry of the kind in refers */
  SM_FIELD_REFERENCES, /* SmList of them */
  SM_FIELD_NUMBERS,    /* SmNumbers, one for each entry of the kind in refers */
  SM_FIELD_KEYWORDS,   /* SmNumbers, positions in keywords */
  SM_FIELD_WORDS,      /* SmList of interned strings, in lower case */
  SM_FIELD_FACES,      /* SmFaces */
  SM_FIELD_CHILDREN,   /* SmList; with refers, one child for each such entry, in their order */
} SmFieldType;

typedef struct
{
  const char *name;  /* in XML */
  const char *label; /* untranslated; the editor shows only the fields that have one */
  SmFieldType type;
  /* It counts in a variant's revision even at its default, so that the revisions in old saved games
   * still match. A new field never needs this. */
  gboolean always_hashed;
  gsize offset;
  gboolean required;
  gboolean is_template; /* a text that is an SmTemplate */
  int min, max;
  int fallback;        /* of a number or keyword that is left out */
  const char *absence; /* optional, untranslated: what leaving it out means */

  const char *refers;       /* an element name, or several with spaces between */
  const SmEntry *stand_ins; /* of a reference with keywords: what each of those names */
  const char *const *keywords;
  const char *const *meanings;  /* of the keywords, untranslated */
  const SmShape *const *shapes; /* of children, NULL-terminated; NULL stands for any card */
} SmField;

struct SmShape
{
  const char *element;
  const char *label; /* untranslated */
  gsize size;
  const SmField *fields; /* ends with one that has no name */
  gboolean named;        /* has an id and a name */

  /* Optional: what is wrong with an entry whose fields were all read, or NULL. */
  char *(*find_problem) (gconstpointer entry);

  /* Optional: fills in what follows from the fields, which may yet be wrong. */
  void (*finish) (gpointer entry);

  gboolean may_be_nameless; /* it is named only if something has to refer to it */
};

/* The field that every named shape has besides its own. */
extern const SmField sm_name_field;

/* The field that the XML attribute @name fills, or NULL. */
const SmField *sm_shape_find_field (const SmShape *self, const char *name);

/* Whether the reference @field may name such an @element. */
gboolean sm_field_refers_to (const SmField *field, const char *element);

/* The start of an SmField's initializer. */
#define SM_FIELD(xml_name, kind, Struct, member)                                                   \
  .name = (xml_name), .type = SM_FIELD_##kind, .offset = offsetof (Struct, member)

static inline gpointer
sm_field_address (const SmField *field, gconstpointer entry)
{
  return (char *) entry + field->offset;
}

/* The field's value as XML spells it, or NULL if it is unset, text or children. */
char *sm_field_to_string (const SmField *field, gconstpointer entry);
gboolean sm_field_is_at_default (const SmField *field, gconstpointer entry);

static inline gboolean
sm_entry_is (gconstpointer entry, const char *element)
{
  return g_str_equal (((const SmEntry *) entry)->shape->element, element);
}

/* The nearest entry of that shape among @entry and what holds it, or NULL. */
gconstpointer sm_entry_find_ancestor (gconstpointer entry, const SmShape *shape);

/* The one of @entries with that id in any letter case, or NULL. */
gconstpointer sm_list_find (const SmList *entries, const char *id);

/* Visits @entry and then all that it holds, however deep. */
typedef void (*SmEntryFunc) (const SmEntry *entry, gpointer data);
void sm_entry_walk (gconstpointer entry, SmEntryFunc visit, gpointer data);

/* Appends all that decides how @entry plays, its dice and decks included, and none of its words.
 * A field at its default is left out, so that adding one to a shape changes no fingerprint. */
void sm_entry_fingerprint (gconstpointer entry, GString *out);

/* Adds what the entry's own formulas name to @names, a GArray of SmName. It suits a walk. */
void sm_entry_list_names (const SmEntry *self, gpointer names);
