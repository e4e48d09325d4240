#include "sm-way-row.h"

#include "sm-text.h"
#include "sm-widgets.h"

GtkWidget *
sm_way_row_new (void)
{
  GtkWidget *row = gtk_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  sm_widget_add (box, sm_icon_new ());
  sm_widget_add (box, lines);
  sm_widget_add (lines, sm_label_new (NULL, "title"));
  sm_widget_add (lines, sm_label_new (NULL, "note"));
  sm_widget_add (lines, sm_label_new (NULL, "diagnostic"));
  gtk_label_set_wrap (sm_widget_add (box, sm_label_new (NULL, "dim")), FALSE);
  sm_icon_show (sm_widget_add (box, sm_icon_new ()), "right");
  gtk_button_set_child (GTK_BUTTON (row), box);
  gtk_widget_set_hexpand (row, FALSE);
  gtk_widget_add_css_class (row, "way");
  return row;
}

void
sm_way_row_show (GtkWidget *row, SmLab *lab, SmWay way)
{
  GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (row)));
  GtkWidget *lines = gtk_widget_get_next_sibling (icon);
  GtkWidget *title = gtk_widget_get_first_child (lines);
  g_autofree char *tally = sm_draft_tally_diagnostics (sm_lab_draft (lab), way.place);
  const struct
  {
    GtkWidget *label;
    const char *text;
  } parts[] = { { title, way.title },
                { gtk_widget_get_next_sibling (lines), way.figure },
                { gtk_widget_get_next_sibling (title), way.note },
                { gtk_widget_get_last_child (lines), tally } };
  g_autoptr (GString) name = g_string_new (NULL);

  sm_icon_show (GTK_IMAGE (icon), way.icon);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      sm_label_show (GTK_LABEL (parts[i].label), parts[i].text);
      if (parts[i].text != NULL && *parts[i].text != '\0')
        sm_text_append (name, ", ", parts[i].text);
    }
  sm_widget_name (row, name->str);
  sm_widget_set_action (row, "design.go", sm_place_to_variant (way.place));
}

gboolean
sm_way_row_get_place (GtkWidget *widget, SmPlace *place)
{
  if (!gtk_widget_has_css_class (widget, "way"))
    return FALSE;
  *place = sm_place_from_variant (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  return TRUE;
}
