#include "sm-figure-rows.h"

#include "sm-figure.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  SmSession *session;
  char label[2];
  guint position;
  GtkSpinButton *spin;
  GtkCheckButton *trained; /* only for a skill */
  gboolean is_refreshing;
} Row;

static GArray *
list_figures (SmSession *session, char label)
{
  const SmState *state = sm_session_get_state (session);
  const SmEnemy *enemy = sm_state_enemy (state, label);
  const SmHero *hero = label == '\0' ? sm_session_get_hero (session) : NULL;

  if (enemy != NULL)
    return sm_actor_list_figures (&enemy->actor, state);
  return hero != NULL ? sm_actor_list_figures (&hero->actor, state)
                      : g_array_new (FALSE, FALSE, sizeof (SmFigure));
}

static void
refresh (GtkWidget *spin)
{
  Row *row = g_object_get_data (G_OBJECT (spin), "row");
  g_autoptr (GArray) figures = list_figures (row->session, row->label[0]);
  const SmFigure *figure;

  gtk_widget_set_sensitive (spin, row->position < figures->len);
  if (row->position >= figures->len)
    return;

  figure = &g_array_index (figures, SmFigure, row->position);
  row->is_refreshing = TRUE;
  gtk_spin_button_set_range (row->spin, figure->min, figure->max);
  gtk_spin_button_set_value (row->spin, *figure->value != SM_UNSET ? *figure->value : 0);
  if (row->trained != NULL)
    gtk_check_button_set_active (row->trained, *figure->value != SM_UNSET);
  row->is_refreshing = FALSE;
}

static void
on_edited (GtkWidget *control, Row *row)
{
  g_autoptr (GArray) figures =
      row->is_refreshing ? NULL : list_figures (row->session, row->label[0]);
  gboolean untrains =
      control == (GtkWidget *) row->trained && !gtk_check_button_get_active (row->trained);
  const char *value = SM_NUMBER (gtk_spin_button_get_value_as_int (row->spin));
  gboolean is_enemy = row->label[0] != '\0';

  if (figures == NULL || row->position >= figures->len)
    return;

  sm_session_run (row->session,
                  SM_COMMAND (is_enemy ? "enemy" : "hero", "set",
                              is_enemy ? row->label : sm_session_get_hero (row->session)->name,
                              g_array_index (figures, SmFigure, row->position).id,
                              untrains ? "untrained" : value));
}

void
sm_dialog_add_figures (SmDialog *dialog, char label)
{
  SmSession *session = sm_dialog_get_session (dialog);
  g_autoptr (GArray) figures = list_figures (session, label);

  for (guint i = 0; i < figures->len; i++)
    {
      const SmFigure *figure = &g_array_index (figures, SmFigure, i);
      GtkWidget *spin = sm_spin_new (figure->name, figure->min, figure->max, 0);
      GtkWidget *line = sm_dialog_add (dialog, sm_row_new (figure->name, spin));
      Row *row = g_new (Row, 1);

      *row = (Row){ session, { label }, i, .spin = GTK_SPIN_BUTTON (spin) };
      g_object_set_data_full (G_OBJECT (spin), "row", row, g_free);
      if (figure->is_rank)
        {
          row->trained = GTK_CHECK_BUTTON (sm_check_new (_("Trained"), NULL, NULL));
          sm_widget_name_printf (row->trained, _("Trained in %s"), figure->name);
          gtk_widget_insert_before (GTK_WIDGET (row->trained), line, spin);
          g_signal_connect (row->trained, "toggled", G_CALLBACK (on_edited), row);
        }
      refresh (spin);
      g_signal_connect (spin, "value-changed", G_CALLBACK (on_edited), row);
      g_signal_connect_object (session, "changed", G_CALLBACK (refresh), spin, G_CONNECT_SWAPPED);
    }
}
