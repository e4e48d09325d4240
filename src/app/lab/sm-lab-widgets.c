#include "sm-lab-widgets.h"

#include "sm-heat-map.h"
#include "sm-passage.h"
#include "sm-tile.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

GtkWidget *
sm_picker_new (void)
{
  return g_object_new (GTK_TYPE_MENU_BUTTON, "child",
                       g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                       "always-show-arrow", TRUE, "halign", GTK_ALIGN_START, NULL);
}

guint
sm_picker_update (GtkWidget *picker,
                  SmLab *lab,
                  SmPick pick,
                  const char *format,
                  const char *const *first,
                  const SmList *entries)
{
  guint n_first = first != NULL ? g_strv_length ((GStrv) first) : 0;
  guint length = n_first + (entries != NULL ? entries->len : 0);
  guint picked = sm_lab_pick (lab, pick, length);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < length; i++)
    {
      const char *name =
          i < n_first ? first[i] : ((const SmEntry *) entries->at[i - n_first])->name;

      sm_menu_append (menu, name, "lab.pick", g_variant_new ("(uu)", pick, i));
      if (i == picked)
        {
          sm_label_take (GTK_LABEL (gtk_menu_button_get_child (GTK_MENU_BUTTON (picker))),
                         g_strdup_printf (format, name));
          sm_widget_name_printf (picker, format, name);
        }
    }
  sm_menu_button_offer (picker, menu);
  gtk_widget_set_visible (picker, length > 0);
  return picked;
}

static GtkWidget *
dress_as_panel (GtkWidget *widget)
{
  gtk_widget_add_css_class (widget, "panel");
  gtk_widget_add_css_class (widget, "note");
  return widget;
}

GtkWidget *
sm_panel_new (void)
{
  return dress_as_panel (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
}

GtkWidget *
sm_note_new (void)
{
  GtkWidget *note = g_object_new (SM_TYPE_PASSAGE, NULL);

  gtk_widget_set_parent (sm_label_new (NULL, "heading"), note);
  gtk_widget_set_parent (sm_label_new (NULL, NULL), note);
  /* Without a least width, GTK measures long text by setting it one letter to a line. */
  gtk_label_set_width_chars (GTK_LABEL (gtk_widget_get_last_child (note)), 16);
  return dress_as_panel (note);
}

void
sm_note_update (GtkWidget *note, const char *title, const char *text)
{
  sm_label_show (GTK_LABEL (gtk_widget_get_first_child (note)), title);
  sm_label_show (GTK_LABEL (gtk_widget_get_last_child (note)), text);
  sm_widget_name_printf (note, "%s. %s", title, text);
}

void
sm_note_insert (GtkWidget *note, GtkWidget *child)
{
  gtk_widget_insert_after (child, note, gtk_widget_get_first_child (note));
}

GtkWidget *
sm_note_get_inserted (GtkWidget *note)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (note));
}

GtkWidget *
sm_variant_card_new (void)
{
  GtkWidget *card = sm_panel_new ();

  gtk_box_append (GTK_BOX (card), sm_button_new_blank ());
  gtk_box_append (GTK_BOX (card), g_object_new (SM_TYPE_HEAT_MAP, NULL));
  gtk_box_append (GTK_BOX (card), sm_label_new (NULL, "dim"));
  return card;
}

void
sm_variant_card_update (GtkWidget *card,
                        SmLab *lab,
                        const SmVariant *variant,
                        const SmProfession *profession,
                        int outcome)
{
  const SmPack *saved = sm_draft_saved_pack (lab->draft);
  const SmVariant *old_variant = sm_draft_is_dirty (lab->draft)
                                     ? sm_pack_lookup (saved, SM_KIND_VARIANT, variant->entry.id)
                                     : NULL;
  const SmProfession *old_profession =
      profession != NULL ? sm_pack_lookup (saved, SM_KIND_PROFESSION, profession->entry.id) : NULL;
  g_autoptr (GArray) map = sm_survey_map (sm_lab_pack (lab), variant, profession);
  g_autoptr (GArray) old_map =
      old_variant != NULL && (profession == NULL) == (old_profession == NULL)
          ? sm_survey_map (saved, old_variant, old_profession)
          : NULL;
  GtkWidget *title = gtk_widget_get_first_child (card);
  gboolean shows_cost =
      outcome == SM_UNSET && g_array_index (map, SmMapRow, 0).cells[0].cost != SM_UNSET;

  sm_button_set_text (title, variant->entry.name);
  sm_tile_set_selected (title, variant == sm_lab_variant (lab));
  sm_widget_set_action (title, "lab.pick",
                        g_variant_new ("(uu)", SM_PICK_VARIANT, variant->entry.index));
  sm_widget_name (card, variant->entry.name);
  sm_heat_map_set (SM_HEAT_MAP (gtk_widget_get_next_sibling (title)), variant->entry.name, map,
                   old_map, outcome);
  sm_label_take (GTK_LABEL (gtk_widget_get_last_child (card)),
                 g_strdup_printf (shows_cost ? _("Costs. Tension %.2f") : _("Tension %.2f of 1"),
                                  sm_lab_summary (lab, variant)->tension));
}
