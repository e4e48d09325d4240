#include "sm-stat-row.h"

#include "sm-button.h"
#include "sm-text.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmStatRow
{
  SmFormRow parent_instance;
  GtkCheckButton *trained; /* shown only for a skill */
  GtkSpinButton *spin;
  const char *kind;
  char *owner, *id;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (SmStatRow, sm_stat_row, SM_TYPE_FORM_ROW)

static void
on_edited (SmStatRow *self, gpointer control)
{
  gboolean untrains = control == self->trained && !gtk_check_button_get_active (self->trained);
  const char *value = SM_NUMBER (gtk_spin_button_get_value_as_int (self->spin));
  g_autoptr (GVariant) words = NULL;

  if (self->is_showing)
    return;

  words = g_variant_ref_sink (
      SM_WORDS (self->kind, "set", self->owner, self->id, untrains ? "untrained" : value));
  gtk_widget_activate_action_variant (GTK_WIDGET (self), "win.run", words);
}

static void
sm_stat_row_finalize (GObject *object)
{
  g_free (SM_STAT_ROW (object)->owner);
  g_free (SM_STAT_ROW (object)->id);
  G_OBJECT_CLASS (sm_stat_row_parent_class)->finalize (object);
}

static void
sm_stat_row_class_init (SmStatRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_stat_row_finalize;
}

static void
sm_stat_row_init (SmStatRow *self)
{
  self->trained = sm_widget_add (self, sm_check_button_new (_("Trained")));
  self->spin = sm_form_row_add_control (self, sm_spin_new (0, 0));
  g_signal_connect_object (self->trained, "toggled", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->spin, "value-changed", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
}

static GtkWidget *
create_row (void)
{
  return g_object_new (SM_TYPE_STAT_ROW, NULL);
}

static void
show_stat (SmStatRow *self, const SmStat *stat, const char *kind, const char *owner)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (self->spin);
  int value = *stat->value != SM_UNSET ? *stat->value : 0;
  gboolean is_same = gtk_adjustment_get_value (range) == value &&
                     gtk_adjustment_get_lower (range) == stat->min &&
                     gtk_adjustment_get_upper (range) == stat->max;

  g_free (self->owner);
  g_free (self->id);
  self->kind = g_intern_string (kind);
  self->owner = g_strdup (owner);
  self->id = g_strdup (stat->id);

  self->is_showing = TRUE;
  sm_form_row_set_title (self, stat->name);
  /* Setting either would wipe out what is being typed, and a phone may take a step at any time. */
  if (!is_same)
    {
      gtk_spin_button_set_range (self->spin, stat->min, stat->max);
      gtk_spin_button_set_value (self->spin, value);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->trained), stat->is_rank);
  gtk_check_button_set_active (self->trained, *stat->value != SM_UNSET);
  sm_widget_name_printf (self->trained, _("Trained in %s"), stat->name);
  self->is_showing = FALSE;
}

void
sm_stat_rows_update (GtkWidget *box, const GArray *stats, const char *kind, const char *owner)
{
  GtkWidget *row = sm_widget_sync_children (box, stats->len, create_row);

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    show_stat (SM_STAT_ROW (row), &g_array_index (stats, SmStat, i), kind, owner);
}
