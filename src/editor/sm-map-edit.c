#include "sm-map-edit.h"

#include "sm-entries.h"
#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static GPtrArray *
list_sections (const xmlNode *map)
{
  return sm_element_list (map, &sm_map_shape.fields[0]);
}

static GPtrArray *
list_links (const xmlNode *map)
{
  return sm_element_list (map, &sm_map_shape.fields[1]);
}

/* What is no number in range counts as left out. The reader says what is wrong with it. */
static int
read_number (const xmlNode *element, const char *attribute)
{
  const SmField *field = sm_shape_find_field (&sm_section_shape, attribute);
  g_autofree char *text = sm_element_get (element, attribute);
  int number;

  return sm_text_to_int (text, &number) && number >= field->min && number <= field->max
             ? number
             : field->fallback;
}

static gboolean
read_flag (const xmlNode *element, const char *attribute)
{
  g_autofree char *text = sm_element_get (element, attribute);

  return sm_text_is_true (text);
}

/* Of SmSection, with only their cells filled in. */
static GArray *
list_cells (const xmlNode *map)
{
  g_autoptr (GPtrArray) elements = list_sections (map);
  g_autofree gconstpointer *pointers = g_new (gconstpointer, elements->len);
  GArray *sections = g_array_sized_new (FALSE, FALSE, sizeof (SmSection), elements->len);

  for (guint i = 0; i < elements->len; i++)
    {
      const xmlNode *element = elements->pdata[i];

      g_array_append_vals (sections,
                           &(SmSection){ .x = read_number (element, "x"),
                                         read_number (element, "y"),
                                         read_number (element, "width"),
                                         read_number (element, "height") },
                           1);
      pointers[i] = &g_array_index (sections, SmSection, i);
    }
  sm_sections_place (&(SmList){ elements->len, pointers });
  return sections;
}

static SmBox
get_cells (const GArray *sections, guint position)
{
  const SmSection *section = &g_array_index (sections, SmSection, position);

  return (SmBox){ section->x, section->y, section->width, section->height };
}

SmBox
sm_map_element_get_cells (const xmlNode *map, int number)
{
  g_autoptr (GArray) sections = list_cells (map);

  return get_cells (sections, (guint) number - 1);
}

/* The first section but @except that has any of the @cells. */
static int
find_occupant (const GArray *sections, SmBox cells, int except)
{
  for (guint i = 0; i < sections->len; i++)
    if ((int) i + 1 != except && sm_boxes_overlap (get_cells (sections, i), cells))
      return (int) i + 1;
  return 0;
}

xmlNode *
sm_map_element_get_section (const xmlNode *map, int number)
{
  g_autoptr (GPtrArray) sections = list_sections (map);

  return number >= 1 && number <= (int) sections->len ? sections->pdata[number - 1] : NULL;
}

static int
find_end (const GPtrArray *sections, const xmlNode *link, const char *attribute)
{
  g_autofree char *id = sm_element_get (link, attribute);

  for (guint i = 0; i < sections->len; i++)
    if (sm_element_has_id (sections->pdata[i], id))
      return (int) i + 1;
  return 0;
}

xmlNode *
sm_map_element_find_link (const xmlNode *map, int from, int to)
{
  g_autoptr (GPtrArray) sections = list_sections (map);
  g_autoptr (GPtrArray) links = list_links (map);

  for (guint i = 0; i < links->len; i++)
    {
      int first = find_end (sections, links->pdata[i], "from");
      int second = find_end (sections, links->pdata[i], "to");

      if ((first == from && second == to) || (first == to && second == from))
        return links->pdata[i];
    }
  return NULL;
}

static void
add_link (SmPlan *plan, const SmEdit *edit, const GPtrArray *sections, const xmlNode *link)
{
  int from = find_end (sections, link, "from");
  int to = find_end (sections, link, "to");
  g_autofree char *skill = sm_element_get (link, "skill");
  g_autofree char *attribute = sm_element_get (link, "attribute");
  g_autofree char *target = sm_element_get (link, "target");
  g_autofree char *side = sm_element_get (link, "for");
  const xmlNode *trait =
      sm_edit_resolve (edit, link, "attribute skill", *skill != '\0' ? skill : attribute);
  g_autofree char *name = trait != NULL ? sm_element_name (trait) : NULL;
  g_autofree char *check = name != NULL ? g_strjoin (" ", name, target, NULL) : NULL;
  int only = sm_text_find (side, sm_shape_find_field (&sm_link_shape, "for")->keywords);

  if (from != 0 && to != 0 && from != to)
    sm_plan_add_link (plan, from, to, check, only >= 0 ? only : SM_UNSET,
                      read_flag (link, "closed"));
}

SmPlan *
sm_edit_view_map (const SmEdit *self, const xmlNode *map)
{
  g_autoptr (GPtrArray) sections = list_sections (map);
  g_autoptr (GPtrArray) links = list_links (map);
  g_autoptr (GArray) cells = list_cells (map);
  SmPlan *plan = sm_plan_new ();

  for (guint i = 0; i < sections->len; i++)
    {
      g_autofree char *name = sm_element_name (sections->pdata[i]);
      SmPlanSection *shown = sm_plan_add_section (plan, (int) i + 1, name, get_cells (cells, i));

      shown->is_hidden = read_flag (sections->pdata[i], "hidden");
      shown->is_goal = read_flag (sections->pdata[i], "goal");
      sm_plan_section_add_spaces (shown, read_number (sections->pdata[i], "spaces"));
    }
  for (guint i = 0; i < links->len; i++)
    add_link (plan, self, sections, links->pdata[i]);
  sm_plan_finish (plan);
  return plan;
}

/* Writes down where each section is, or those that are placed by themselves would move. Returns the
 * map in this file. */
static xmlNode *
pin_sections (SmEdit *self, xmlNode *map)
{
  g_autoptr (GPtrArray) elements = list_sections (map = sm_edit_own (self, map));
  g_autoptr (GArray) sections = list_cells (map);

  for (guint i = 0; i < elements->len; i++)
    {
      sm_edit_set (self, elements->pdata[i], "x",
                   SM_ASCII_NUMBER (g_array_index (sections, SmSection, i).x));
      sm_edit_set (self, elements->pdata[i], "y",
                   SM_ASCII_NUMBER (g_array_index (sections, SmSection, i).y));
    }
  return map;
}

int
sm_edit_add_section (SmEdit *self, xmlNode *map, const char *name, int column, int row)
{
  g_autoptr (GPtrArray) before = list_sections (map = pin_sections (self, map));
  xmlNode *section = sm_edit_add (self, map, &sm_section_shape, name);

  sm_element_set (section, "x", SM_ASCII_NUMBER (column));
  sm_element_set (section, "y", SM_ASCII_NUMBER (row));
  return (int) before->len + 1;
}

void
sm_edit_add_link (SmEdit *self, xmlNode *map, int from, int to)
{
  g_autofree char *first = sm_xml_id (sm_map_element_get_section (map, from));
  g_autofree char *second = sm_xml_id (sm_map_element_get_section (map, to));
  xmlNode *link = sm_edit_add_bare (self, map, &sm_link_shape, NULL, NULL);

  sm_element_set (link, "from", first != NULL ? first : "");
  sm_element_set (link, "to", second != NULL ? second : "");
}

gboolean
sm_edit_move_section (SmEdit *self, xmlNode *map, int number, SmBox cells, GError **error)
{
  g_autoptr (GArray) sections = list_cells (map);
  int occupant = find_occupant (sections, cells, number);
  g_autofree char *name =
      occupant != 0 ? sm_element_name (sm_map_element_get_section (map, occupant)) : NULL;
  xmlNode *section;

  if (occupant != 0)
    return sm_refuse (error, _("“%s” is in the way."), name);
  if (MIN (cells.width, cells.height) < 1 ||
      MAX (MAX (ABS (cells.x), ABS (cells.y)), MAX (cells.width, cells.height)) > SM_FARTHEST_CELL)
    return sm_refuse (error, _("That is as far as it goes."));

  section = sm_map_element_get_section (pin_sections (self, map), number);
  sm_element_set (section, "x", SM_ASCII_NUMBER ((int) cells.x));
  sm_element_set (section, "y", SM_ASCII_NUMBER ((int) cells.y));
  sm_element_set (section, "width", cells.width > 1 ? SM_ASCII_NUMBER ((int) cells.width) : "");
  sm_element_set (section, "height", cells.height > 1 ? SM_ASCII_NUMBER ((int) cells.height) : "");
  return TRUE;
}

void
sm_section_element_unlink (const xmlNode *section)
{
  g_autoptr (GPtrArray) sections = list_sections (section->parent);
  g_autoptr (GPtrArray) links = list_links (section->parent);
  guint position = 0;

  g_ptr_array_find (sections, section, &position);
  for (guint i = 0; i < links->len; i++)
    if (find_end (sections, links->pdata[i], "from") == (int) position + 1 ||
        find_end (sections, links->pdata[i], "to") == (int) position + 1)
      sm_element_remove (links->pdata[i]);
}
