#include "sm-map.h"

#include "sm-limits.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  USUAL_ROW_LENGTH = 5
};

#define CELL_FIELD(id, member, words)                                                              \
  SM_FIELD (id, NUMBER, SmSection, member), .label = (words), .min = -SM_FARTHEST_CELL,            \
                                            .max = SM_FARTHEST_CELL, .fallback = SM_UNSET
#define SIZE_FIELD(id, member, words)                                                              \
  SM_FIELD (id, NUMBER, SmSection, member), .label = (words), .min = 1, .max = SM_FARTHEST_CELL,   \
                                            .fallback = 1

static const SmField section_fields[] = {
  { SM_FIELD ("text", TEXT, SmSection, text), .label = N_("Text") },
  { SM_FIELD ("spaces", NUMBER, SmSection, spaces), .label = N_("Spaces"), .min = 1,
    .max = SM_MAX_SCORE, .fallback = SM_UNSET },
  { SM_FIELD ("sight", WORDS, SmSection, sight), .label = N_("Lines of sight"),
    .absence = N_("Sections that share a word see each other") },
  { SM_FIELD ("hidden", FLAG, SmSection, hidden), .label = N_("Unexplored") },
  { SM_FIELD ("goal", FLAG, SmSection, goal), .label = N_("Enemies' goal") },
  { CELL_FIELD ("x", x, N_("Column")) },
  { CELL_FIELD ("y", y, N_("Row")) },
  { SIZE_FIELD ("width", width, N_("Width")) },
  { SIZE_FIELD ("height", height, N_("Height")) },
  { SM_ONS_FIELD (SmSection) },
  { NULL },
};

static char *
find_section_problem (gconstpointer entry)
{
  const SmSection *self = entry;

  if (self->hidden && self->entry.index == 0)
    return g_strdup (_(
        "The heroes start in the first section, so they know it. Remove hidden=\"…\", or put another section first."));
  if (g_ascii_strcasecmp (self->entry.id, "self") == 0 ||
      g_ascii_strcasecmp (self->entry.id, "other") == 0)
    return g_strdup_printf (
        _("Effects have their own meaning for “%s”. Give this section another id."),
        self->entry.id);
  return NULL;
}

const SmShape sm_section_shape = { "section",      N_("Section"), sizeof (SmSection),
                                   section_fields, .named = TRUE,  find_section_problem };

static const SmField link_fields[] = {
  { SM_FIELD ("from", REFERENCE, SmLink, from), .label = N_("From"), .required = TRUE,
    .refers = "section" },
  { SM_FIELD ("to", REFERENCE, SmLink, to), .label = N_("To"), .required = TRUE,
    .refers = "section" },
  { SM_FIELD ("closed", FLAG, SmLink, closed), .label = N_("Closed") },
  { SM_FIELD ("for", KEYWORD, SmLink, only), .label = N_("Only for"), .fallback = SM_UNSET,
    .keywords = SM_STRV ("heroes", "enemies"),
    .meanings = (const char *const[]){ N_("Heroes"), N_("Enemies") } },
  SM_CHECK_FIELDS (.fallback = SM_UNSET),
  { SM_ONS_FIELD (SmOption) },
  { NULL },
};

static char *
find_link_problem (gconstpointer entry)
{
  const SmLink *self = entry;
  const SmOption *check = &self->check;
  int n_traits = (check->attribute != NULL) + (check->skill != NULL);

  if (self->from == self->to)
    return g_strdup_printf (
        _("The link leads from “%s” to itself. Name another section in to=\"…\"."),
        self->from->entry.id);
  if (self->from->entry.parent != self->entry.parent ||
      self->to->entry.parent != self->entry.parent)
    return g_strdup (_(
        "A link joins two sections of its own map. To change maps, go to a scene on the other."));
  if (check->target == NULL && (n_traits > 0 || check->ons.len > 0 || check->dc != SM_UNSET))
    return g_strdup (_("The link's check has no target. Add target=\"…\"."));
  if (check->target != NULL && n_traits != 1)
    return g_strdup (_("A check tests one thing. Give it either attribute=\"…\" or skill=\"…\"."));
  return NULL;
}

const SmShape sm_link_shape = {
  "link",        N_("Link"),       sizeof (SmLink),        link_fields,
  .named = TRUE, find_link_problem, .may_be_nameless = TRUE
};

static const SmField map_fields[] = {
  { SM_FIELD ("sections", CHILDREN, SmMap, sections), .label = N_("Sections"), .required = TRUE,
    .shapes = (const SmShape *const[]){ &sm_section_shape, NULL } },
  { SM_FIELD ("links", CHILDREN, SmMap, links), .label = N_("Links"),
    .shapes = (const SmShape *const[]){ &sm_link_shape, NULL } },
  { NULL },
};

static char *
find_map_problem (gconstpointer entry)
{
  const SmMap *self = entry;

  if (self->sections.len > SM_MAX_SECTIONS)
    return g_strdup_printf (_("The map has %u sections, and the limit is %d. Split it in two."),
                            self->sections.len, SM_MAX_SECTIONS);
  if (self->links.len > SM_MAX_LINKS)
    return g_strdup_printf (_("The map has %u links, and the limit is %d. Remove some."),
                            self->links.len, SM_MAX_LINKS);
  return NULL;
}

static gboolean
share_sight (const SmSection *a, const SmSection *b)
{
  for (guint i = 0; i < a->sight.len; i++)
    for (guint j = 0; j < b->sight.len; j++)
      if (a->sight.at[i] == b->sight.at[j])
        return TRUE;
  return a == b;
}

static gboolean
is_in_the_way (const SmList *sections, const SmSection *section)
{
  for (guint i = 0; i < sections->len; i++)
    if (sections->at[i] != section && ((const SmSection *) sections->at[i])->x != SM_UNSET &&
        sm_sections_overlap (section, sections->at[i]))
      return TRUE;
  return FALSE;
}

void
sm_sections_place (const SmList *sections)
{
  for (guint i = 0; i < sections->len; i++)
    {
      SmSection *section = (SmSection *) sections->at[i];

      if (section->x == SM_UNSET && section->y != SM_UNSET)
        section->x = 0;
      if (section->y == SM_UNSET)
        section->y = 0;
    }
  for (guint i = 0; i < sections->len; i++)
    {
      SmSection *section = (SmSection *) sections->at[i];

      for (int cell = 0; section->x == SM_UNSET || (cell > 0 && is_in_the_way (sections, section));
           cell++)
        {
          section->x = cell % USUAL_ROW_LENGTH;
          section->y = cell / USUAL_ROW_LENGTH;
        }
    }
}

static void
finish_map (gpointer entry)
{
  const SmMap *self = entry;

  if (self->sections.len > SM_MAX_SECTIONS)
    return;

  sm_sections_place (&self->sections);
  for (guint i = 0; i < self->sections.len; i++)
    for (guint j = 0; j < self->sections.len; j++)
      if (share_sight (self->sections.at[i], self->sections.at[j]))
        ((SmSection *) self->sections.at[i])->sees |= sm_section_bit (self->sections.at[j]);
}

const SmShape sm_map_shape = { "map",         N_("Map"),       sizeof (SmMap), map_fields,
                               .named = TRUE, find_map_problem, finish_map };

char *
sm_link_spell (const SmLink *self)
{
  return self->entry.id != NULL ? g_strdup (self->entry.id)
                                : g_strdup_printf ("%d-%d", sm_section_number (self->from),
                                                   sm_section_number (self->to));
}

const SmLink *
sm_map_find_link (const SmMap *self, const SmSection *a, const SmSection *b)
{
  for (guint i = 0; i < self->links.len; i++)
    if (sm_link_follow (self->links.at[i], a) == b)
      return self->links.at[i];
  return NULL;
}

SmSections
sm_map_find_goals (const SmMap *self)
{
  SmSections goals = 0;

  for (guint i = 0; i < self->sections.len; i++)
    if (((const SmSection *) self->sections.at[i])->goal)
      goals |= sm_section_bit (self->sections.at[i]);
  return goals;
}

gboolean
sm_sections_overlap (const SmSection *a, const SmSection *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height &&
         b->y < a->y + a->height;
}
