#include "sm-element-list.h"

#include "sm-captions.h"
#include "sm-face.h"
#include "sm-form.h"
#include "sm-icon-button.h"
#include "sm-outline.h"
#include "sm-phrase.h"
#include "sm-question-dialog.h"
#include "sm-ready-made.h"
#include "sm-text.h"
#include "sm-way-row.h"

#include <glib/gi18n.h>

/* GtkListView must do its own scrolling, which leaves it two rows at 300%. Pages work at any size.
 */
enum
{
  PAGE = 20
};

struct _SmElementList
{
  GtkBox parent_instance;

  GtkWidget *search, *rows, *add, *pager, *earlier, *later;
  GtkLabel *title, *range;
  const SmField *field;
  SmLab *lab;
  SmPlace place;
  guint page;
  const SmShape *adding; /* while its name is being asked for */
};

G_DEFINE_FINAL_TYPE (SmElementList, sm_element_list, GTK_TYPE_BOX)

static GPtrArray *
list_elements (const SmElementList *self)
{
  SmEdit *edit = sm_lab_edit (self->lab);

  return self->field != NULL
             ? sm_element_list (sm_edit_locate (edit, self->place), self->field)
             : g_ptr_array_copy ((GPtrArray *) sm_edit_list (edit, self->place.kind), NULL, NULL);
}

/* The shapes that could be added. A deck's cards are all of one. */
static GPtrArray *
list_shapes (const SmElementList *self)
{
  g_autoptr (GPtrArray) present = list_elements (self);
  GPtrArray *shapes = g_ptr_array_new ();

  if (self->field != NULL && self->field->shapes == NULL && present->len > 0)
    g_ptr_array_add (shapes, (gpointer) sm_element_shape (present->pdata[0]));
  else if (self->field != NULL && self->field->shapes == NULL &&
           self->place.kind == SM_KIND_MISSION)
    g_ptr_array_add (shapes, (gpointer) &sm_story_card_type.shape);
  else if (self->field != NULL)
    sm_field_list_shapes (self->field, shapes);
  else if (self->place.kind != SM_KIND_VARIANT)
    g_ptr_array_add (shapes, (gpointer) sm_kind_shape (self->place.kind));
  else
    for (guint i = 0; sm_methods[i] != NULL; i++)
      g_ptr_array_add (shapes, (gpointer) &sm_methods[i]->shape);
  return shapes;
}

static void
add_named (gpointer data, const char *name)
{
  g_autoptr (SmElementList) self = g_object_ref (data);
  SmEdit *edit = sm_lab_edit (self->lab);
  xmlNode *parent = self->field != NULL ? sm_edit_locate (edit, self->place) : NULL;
  xmlNode *added;

  if (gtk_widget_get_root (data) == NULL)
    return;
  /* A die has its faces as a list or one by one, never both. */
  if (self->adding == &sm_face_shape)
    sm_edit_spell_out_faces (edit, parent);
  added = parent == NULL && self->place.kind == SM_KIND_VARIANT
              ? sm_edit_add_variant (edit, self->adding, name)
              : sm_edit_add (edit, parent, self->adding, name);
  sm_draft_record (sm_lab_draft (self->lab), FALSE, &self->place);
  sm_lab_go (self->lab, sm_edit_place (edit, added), NULL);
}

static void
add_shape (gpointer data, guint position)
{
  SmElementList *self = data;
  g_autoptr (GPtrArray) shapes = gtk_widget_get_root (data) != NULL ? list_shapes (self) : NULL;

  if (shapes == NULL || position >= shapes->len)
    return;
  self->adding = shapes->pdata[position];
  sm_lab_name_new (self->lab, self->adding, NULL, add_named, g_object_ref (self), g_object_unref);
}

void
sm_element_list_add (SmElementList *self)
{
  g_autoptr (GPtrArray) shapes = NULL;
  g_autofree const char **labels = NULL;
  g_autofree const char **synonyms = NULL;

  sm_lab_flush (self->lab);
  if (self->field != NULL && self->field->refers != NULL)
    {
      sm_edit_complete_rows (sm_lab_edit (self->lab), NULL);
      sm_lab_record (self->lab, _("Every card has a row for each profession."));
      return;
    }
  shapes = list_shapes (self);
  labels = g_new0 (const char *, shapes->len + 1);
  synonyms = g_new0 (const char *, shapes->len + 1);
  for (guint i = 0; i < shapes->len; i++)
    {
      labels[i] = _(((const SmShape *) shapes->pdata[i])->label);
      synonyms[i] = ((const SmShape *) shapes->pdata[i])->element;
    }
  if (shapes->len == 1)
    add_shape (self, 0);
  else
    sm_ask (self, self->lab->session,
            (SmQuestion){ _("Add…"), NULL, labels, add_shape, g_object_ref (self), g_object_unref,
                          .synonyms = synonyms });
}

/* How often a tactic is picked. NULL for anything else. */
static char *
describe_share (const SmEntry *entry)
{
  int total = entry != NULL && entry->shape == &sm_tactic_shape
                  ? sm_tactics_sum_weights (&((const SmEnemyKind *) entry->parent)->tactics)
                  : 0;

  /* With an "if" among them, the shares change in play. */
  for (guint i = 0; total > 0 && i < ((const SmEnemyKind *) entry->parent)->tactics.len; i++)
    if (((const SmTactic *) ((const SmEnemyKind *) entry->parent)->tactics.at[i])->guard != NULL)
      return NULL;
  if (total > 0)
    return g_strdup_printf (
        _("%d%%"), (100 * sm_tactic_plain_weight ((const SmTactic *) entry) + total / 2) / total);
  return NULL;
}

/* What the diagram shows, for those who do not see it. */
static void
add_ways_on (GString *note, const GArray *outline, const xmlNode *scene)
{
  const SmOutlineStop *stop = (const SmOutlineStop *) outline->data;
  g_autoptr (GString) names = g_string_new (NULL);

  while (stop->scene != scene)
    stop++;
  for (guint i = 0; i < stop->ways->len; i++)
    sm_text_take (
        names, ", ",
        sm_element_name (
            g_array_index (outline, SmOutlineStop, g_array_index (stop->ways, guint, i)).scene));
  if (names->len > 0)
    sm_text_append_printf (note, "\n", "%s: %s", _("Leads to"), names->str);
}

static void
show_row (const SmElementList *self, GtkWidget *row, const xmlNode *element, const GArray *outline)
{
  SmEdit *edit = sm_lab_edit (self->lab);
  const SmPack *pack = sm_lab_sound_pack (self->lab);
  const SmEntry *entry = sm_edit_find_entry (edit, pack, element);
  g_autofree char *title = sm_edit_title (edit, element);
  g_autofree char *summary = sm_edit_summarize (edit, pack, element);
  g_autofree char *share = describe_share (entry);
  g_autoptr (GString) note = g_string_new (summary);
  /* A rule that is told whole needs no title. */
  gboolean is_rule = entry != NULL && *summary != '\0' &&
                     (sm_entry_is_effect (entry) ||
                      ((entry->shape == &sm_on_shape || entry->shape == &sm_when_shape) &&
                       ((const SmTrigger *) entry)->effects.len > 0));

  if (outline != NULL)
    add_ways_on (note, outline, element);
  sm_way_row_show (row, self->lab,
                   (SmWay){ sm_edit_place (edit, element), sm_entry_emblem (entry),
                            is_rule ? NULL : note->str, share, is_rule ? summary : title });
  sm_widget_set_class (row, "rule", is_rule);
}

static GPtrArray *
list_found (const SmElementList *self, const GPtrArray *elements)
{
  const char *typed = gtk_widget_get_visible (self->search)
                          ? gtk_editable_get_text (GTK_EDITABLE (self->search))
                          : "";
  GPtrArray *found = g_ptr_array_sized_new (elements->len);

  for (guint i = 0; i < elements->len; i++)
    {
      g_autofree char *title =
          *typed != '\0' ? sm_edit_title (sm_lab_edit (self->lab), elements->pdata[i]) : NULL;

      if (title == NULL || sm_text_rank (title, typed) > 0)
        g_ptr_array_add (found, elements->pdata[i]);
    }
  return found;
}

/* Shows the page that has the element @wanted, or else stays on its page. */
static void
show_rows (SmElementList *self, const xmlNode *wanted)
{
  g_autoptr (GPtrArray) elements = list_elements (self);
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GArray) outline =
      elements->len > 0 && sm_element_shape (elements->pdata[0]) == &sm_scene_shape
          ? sm_outline_mission (((xmlNode *) elements->pdata[0])->parent)
          : NULL;
  GtkWidget *row;
  guint first;

  gtk_widget_set_visible (self->search, elements->len > PAGE);
  found = list_found (self, elements);
  if (g_ptr_array_find (found, wanted, &first))
    self->page = first / PAGE;
  self->page = MIN (self->page, (MAX (found->len, 1) - 1) / PAGE);
  first = self->page * PAGE;
  row = sm_widget_sync_children (self->rows, MIN (found->len - first, PAGE), sm_way_row_new);
  for (guint i = first; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    show_row (self, row, found->pdata[i], outline);
  gtk_widget_set_visible (self->rows, found->len > 0);
  gtk_widget_set_visible (self->pager, found->len > PAGE);
  sm_label_take (self->range, g_strdup_printf (_("%u to %u of %u"), first + 1,
                                               MIN (first + PAGE, found->len), found->len));
  sm_widget_name_printf (self->earlier, "%s. %s", _("Earlier"), gtk_label_get_text (self->range));
  sm_widget_name_printf (self->later, "%s. %s", _("Later"), gtk_label_get_text (self->range));
}

void
sm_element_list_show (SmElementList *self, SmLab *lab, SmPlace place)
{
  const char *title = self->field != NULL ? _(self->field->label) : sm_kind_title (place.kind);

  self->lab = NULL;
  if (!sm_place_equal (&place, &self->place))
    {
      self->page = 0;
      gtk_editable_set_text (GTK_EDITABLE (self->search), "");
    }
  self->lab = lab;
  self->place = place;
  gtk_label_set_text (self->title, self->field != NULL ? title : "");
  sm_widget_name_printf (self->add, _("Add to: %s"), title);
  sm_widget_name_printf (self->search, _("Find in: %s"), title);
  show_rows (self, lab->has_moved ? sm_edit_locate (sm_lab_edit (lab), lab->last_place) : NULL);
}

static void
on_search (SmElementList *self)
{
  self->page = 0;
  if (self->lab != NULL)
    show_rows (self, NULL);
}

static void
on_found (SmElementList *self)
{
  if (gtk_widget_get_visible (self->rows))
    gtk_widget_activate (gtk_widget_get_first_child (self->rows));
}

static void
on_turn (SmElementList *self, GtkWidget *button)
{
  self->page += button == self->later ? 1 : self->page > 0 ? -1 : 0;
  show_rows (self, NULL);
  gtk_widget_grab_focus (gtk_widget_get_first_child (self->rows));
  sm_widget_reveal_focus (self);
}

static GtkWidget *
add_button (
    SmElementList *self, GtkWidget *parent, const char *icon, const char *text, GCallback clicked)
{
  GtkWidget *button =
      sm_widget_add (parent, g_object_new (SM_TYPE_ICON_BUTTON, "icon", icon, "text", text, NULL));

  gtk_widget_add_css_class (button, "flat");
  g_signal_connect_swapped (button, "clicked", clicked, self);
  return button;
}

static void
sm_element_list_class_init (SmElementListClass *klass)
{
}

static void
sm_element_list_init (SmElementList *self)
{
  GtkWidget *heading = sm_widget_add (self, sm_wrap_new (0));

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "group");
  self->title = sm_widget_add (heading, sm_label_new (" ", "group-title"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), TRUE);
  self->add = add_button (self, heading, "plus", _("Add…"), G_CALLBACK (sm_element_list_add));
  self->search = sm_widget_add (self, sm_entry_new ());
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->search), _("Type to find"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_search), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_found), self);
  self->rows = sm_widget_add (self, sm_boxed_new ());
  self->pager = sm_widget_add (self, sm_wrap_new (0));
  self->earlier = add_button (self, self->pager, "left", _("Earlier"), G_CALLBACK (on_turn));
  self->range = sm_widget_add (self->pager, sm_label_new (NULL, "dim"));
  g_object_set (self->range, "hexpand", TRUE, "xalign", 0.5, NULL);
  self->later = add_button (self, self->pager, "right", _("Later"), G_CALLBACK (on_turn));
}

GtkWidget *
sm_element_list_new (const SmField *field)
{
  SmElementList *self = g_object_new (SM_TYPE_ELEMENT_LIST, NULL);

  self->field = field;
  return GTK_WIDGET (self);
}
