#include "sm-board-rows.h"

#include "sm-controls.h"
#include "sm-form.h"

#include <glib/gi18n.h>

/* A row keeps the line that it shows. It has none while it is being filled in, so that only the
 * player's changes count. */
static const SmBoardLine *
get_line (GtkWidget *control)
{
  GtkWidget *row = gtk_widget_get_parent (control);
  const GPtrArray *lines = g_object_get_data (G_OBJECT (gtk_widget_get_parent (row)), "lines");

  return lines != NULL ? lines->pdata[sm_widget_position (row)] : NULL;
}

static void
update_rows (GtkWidget *box,
             const GPtrArray *lines,
             GtkWidget *(*create) (void),
             void (*show) (GtkWidget *row, const SmBoardLine *line))
{
  GtkWidget *row;

  g_object_set_data (G_OBJECT (box), "lines", NULL);
  row = sm_widget_sync_children (box, lines->len, create);
  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    show (row, lines->pdata[i]);
  g_object_set_data_full (G_OBJECT (box), "lines", g_ptr_array_ref ((GPtrArray *) lines),
                          (GDestroyNotify) g_ptr_array_unref);
}

/* Takes @command. */
static void
run (GtkWidget *control, GStrv command)
{
  gtk_widget_activate_action (control, "win.run", "^as", command);
  g_strfreev (command);
}

static void
on_number_changed (GtkWidget *control)
{
  const SmBoardLine *line = get_line (control);
  gboolean untrains =
      GTK_IS_CHECK_BUTTON (control) && !gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
  GtkSpinButton *spin =
      line != NULL ? sm_form_row_get_control (gtk_widget_get_parent (control)) : NULL;

  if (line != NULL)
    run (control,
         sm_board_line_set (line, untrains ? SM_UNSET : gtk_spin_button_get_value_as_int (spin)));
}

static GtkWidget *
create_stat (void)
{
  GtkWidget *row = g_object_new (SM_TYPE_FORM_ROW, NULL);

  g_signal_connect (sm_widget_add (row, sm_check_button_new (_("Trained"))), "toggled",
                    G_CALLBACK (on_number_changed), NULL);
  g_signal_connect (sm_form_row_add_control (row, sm_spin_new (0, 0)), "value-changed",
                    G_CALLBACK (on_number_changed), NULL);
  return row;
}

static void
show_stat (GtkWidget *row, const SmBoardLine *line)
{
  GtkSpinButton *spin = sm_form_row_get_control (row);
  GtkWidget *trained = gtk_widget_get_prev_sibling (GTK_WIDGET (spin));
  GtkAdjustment *range = gtk_spin_button_get_adjustment (spin);
  int value = line->value != SM_UNSET ? line->value : 0;

  sm_form_row_set_title (row, line->name);
  /* Setting either would wipe out what is being typed, and a phone may take a step at any time. */
  if (gtk_adjustment_get_value (range) != value || gtk_adjustment_get_lower (range) != line->min ||
      gtk_adjustment_get_upper (range) != line->max)
    {
      gtk_spin_button_set_range (spin, line->min, line->max);
      gtk_spin_button_set_value (spin, value);
    }
  gtk_widget_set_visible (trained, line->is_rank);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (trained), line->value != SM_UNSET);
  sm_widget_name_printf (trained, _("Trained in %s"), line->name);
}

void
sm_stat_rows_update (GtkWidget *box, const GPtrArray *lines)
{
  update_rows (box, lines, create_stat, show_stat);
}

/* The first control ends a condition that is borne, and else begins it. */
static void
on_condition_toggled (GtkWidget *control)
{
  const SmBoardLine *line = get_line (control);

  if (line != NULL)
    run (control, g_strdupv (sm_controls_get (line->controls, 0)->command));
}

static GtkWidget *
create_condition (void)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *borne = sm_widget_add (row, sm_check_button_new (""));

  gtk_widget_set_hexpand (borne, TRUE);
  gtk_widget_set_valign (sm_widget_add (row, gtk_button_new_with_label ("+")), GTK_ALIGN_CENTER);
  g_signal_connect (borne, "toggled", G_CALLBACK (on_condition_toggled), NULL);
  return row;
}

static void
show_condition (GtkWidget *row, const SmBoardLine *line)
{
  GtkWidget *borne = gtk_widget_get_first_child (row);
  GtkWidget *worsen = gtk_widget_get_last_child (row);
  g_autofree char *text = g_strjoin (
      "\n", line->text, line->value > 0 && *line->detail != '\0' ? line->detail : NULL, NULL);

  sm_check_button_set_text (SM_CHECK_BUTTON (borne), text);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (borne), line->value > 0);
  gtk_widget_set_tooltip_text (borne, line->detail);
  if (gtk_widget_has_focus (worsen) && line->value == line->max)
    gtk_widget_grab_focus (borne);
  gtk_widget_set_visible (worsen, line->controls->len > 1);
  sm_widget_name_printf (worsen, _("One more stage of %s"), line->name);
  sm_widget_set_action (
      worsen, "win.run",
      sm_control_to_words (sm_controls_get (line->controls, line->controls->len - 1)));
}

void
sm_condition_rows_update (GtkWidget *box, const GPtrArray *lines)
{
  update_rows (box, lines, create_condition, show_condition);
}

static void
offer_controls (gpointer button, const GPtrArray *controls)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < controls->len; i++)
    sm_menu_append (menu, sm_controls_get (controls, i)->text, "win.run",
                    sm_control_to_words (sm_controls_get (controls, i)));
  sm_menu_button_offer (button, menu);
}

static GtkWidget *
create_kit (void)
{
  return sm_form_row_new ("", g_object_new (GTK_TYPE_MENU_BUTTON, "label", _("Moves"), "valign",
                                            GTK_ALIGN_CENTER, NULL));
}

static void
show_kit (GtkWidget *row, const SmBoardLine *line)
{
  g_autofree char *title =
      g_strjoin ("\n", line->text, *line->detail != '\0' ? line->detail : NULL, NULL);

  sm_form_row_set_title (row, title);
  sm_widget_name_printf (sm_form_row_get_control (row), "%s. %s", line->text, line->detail);
  offer_controls (sm_form_row_get_control (row), line->controls);
}

void
sm_kit_rows_update (GtkWidget *box, const GPtrArray *lines)
{
  update_rows (box, lines, create_kit, show_kit);
}
