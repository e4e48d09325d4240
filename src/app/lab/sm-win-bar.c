#include "sm-win-bar.h"

#include "sm-advice.h"
#include "sm-meter.h"
#include "sm-ranking.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SmWinBar
{
  SmPassage parent_instance;

  GtkLabel *name, *wins, *effort;
  SmMeter *meter;
};

G_DEFINE_FINAL_TYPE (SmWinBar, sm_win_bar, SM_TYPE_PASSAGE)

static void
sm_win_bar_class_init (SmWinBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_METER);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-win-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmWinBar, name);
  gtk_widget_class_bind_template_child (widget_class, SmWinBar, meter);
  gtk_widget_class_bind_template_child (widget_class, SmWinBar, wins);
  gtk_widget_class_bind_template_child (widget_class, SmWinBar, effort);
}

static void
sm_win_bar_init (SmWinBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_bar (void)
{
  return g_object_new (SM_TYPE_WIN_BAR, NULL);
}

static void
show_row (SmWinBar *self, const SmBalanceRow *row)
{
  g_autofree char *foregone =
      sm_share_to_percent (sm_totals_ratio (&row->totals, SM_COUNT_FOREGONE, SM_COUNT_CHECKS));
  gboolean has_effort = row->value == SM_UNSET && row->totals.counts[SM_COUNT_CHECKS] > 0;

  sm_label_take (self->name, g_strdup (row->value != SM_UNSET ? SM_NUMBER (row->value)
                                                              : row->setup.variant->entry.name));
  sm_label_take (self->wins, sm_balance_row_describe_wins (row));
  sm_label_take (self->effort,
                 has_effort ? g_strdup_printf (
                                  _("%.1f to read, %s foregone"),
                                  sm_totals_ratio (&row->totals, SM_COUNT_PIECES, SM_COUNT_CHECKS),
                                  foregone)
                            : NULL);
  sm_meter_set (self->meter, _("Won"), (int) lround (100 * sm_balance_row_won (row)), 100);
  sm_widget_name_printf (self, _("%s: won %s. %s"), gtk_label_get_text (self->name),
                         gtk_label_get_text (self->wins), gtk_label_get_text (self->effort));
}

void
sm_win_bars_show (GtkWidget *parent, const GPtrArray *rows, const SmBalanceRow *marked)
{
  GtkWidget *bar = sm_widget_sync_children (parent, rows->len, create_bar);

  for (guint i = 0; bar != NULL; i++, bar = gtk_widget_get_next_sibling (bar))
    {
      show_row (SM_WIN_BAR (bar), rows->pdata[i]);
      sm_widget_set_class (bar, "marked", rows->pdata[i] == marked);
    }
  gtk_widget_set_visible (parent, rows->len > 0);
}
