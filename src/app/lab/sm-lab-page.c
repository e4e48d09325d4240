#include "sm-lab-page.h"

#include "sm-balance-view.h"
#include "sm-button.h"
#include "sm-combat-view.h"
#include "sm-odds-view.h"
#include "sm-passage.h"
#include "sm-playtest-view.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-window.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  GType (*get_type) (void);
} kinds[] = {
  [SM_VIEW_ODDS] = { N_("Odds"), sm_odds_view_get_type },
  [SM_VIEW_COMBAT] = { N_("Combat"), sm_combat_view_get_type },
  [SM_VIEW_BALANCE] = { N_("Balance"), sm_balance_view_get_type },
  [SM_VIEW_PLAYTEST] = { N_("Playtest"), sm_playtest_view_get_type },
};

struct _SmLabPage
{
  AdwBin parent_instance;
  GtkWidget *tabs, *pack, *announcer;
  GtkLabel *status;
  AdwBin *tools;
  /* Not a stack, which asks for a width at a given height. A column of tables can take GTK minutes
   * to answer that. */
  GtkWidget *column;
  SmLab *lab;
  SmLabView *views[G_N_ELEMENTS (kinds)];
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmLabPage,
                               sm_lab_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

/* The mod that a shipped pack is edited as goes by that pack's name until it is changed. */
static const char *
name_pack (SmLab *lab, const SmPack *played)
{
  const SmPack *pack = sm_lab_pack (lab);
  gboolean is_untouched = !sm_draft_can_travel (sm_lab_draft (lab), -1) &&
                          !g_file_test (sm_draft_path (sm_lab_draft (lab)), G_FILE_TEST_EXISTS) &&
                          g_strcmp0 (pack->extends, played->origin) == 0;

  return (is_untouched ? played : pack)->entry.name;
}

static void
sm_lab_page_update (SmPage *page, SmSession *session)
{
  SmLabPage *self = SM_LAB_PAGE (page);
  GtkWidget *tab = sm_widget_sync_children (self->tabs, G_N_ELEMENTS (kinds), sm_button_new_blank);
  gboolean is_sound;
  guint shown;

  self->lab = sm_window_get_lab (SM_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  sm_lab_follow_game (self->lab);
  is_sound = sm_draft_require_sound (sm_lab_draft (self->lab), NULL);
  shown = sm_lab_pick (self->lab, SM_PICK_VIEW, G_N_ELEMENTS (kinds));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++, tab = gtk_widget_get_next_sibling (tab))
    {
      sm_button_set_text (tab, _(kinds[i].title));
      sm_widget_set_selected (tab, i == shown);
      sm_widget_set_action (tab, "lab.pick", g_variant_new ("(uu)", SM_PICK_VIEW, i));
    }
  if (self->views[shown] == NULL)
    self->views[shown] =
        sm_widget_add (self->column, sm_lab_view_new (kinds[shown].get_type (), self->lab));

  /* A view that is out of sight is not kept up to date, so it is updated before it is shown. */
  sm_lab_view_update (self->views[shown]);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (self->views[i] != NULL)
      gtk_widget_set_visible (GTK_WIDGET (self->views[i]), i == shown);
  if (adw_bin_get_child (self->tools) != sm_lab_view_get_tools (self->views[shown]))
    adw_bin_set_child (self->tools, sm_lab_view_get_tools (self->views[shown]));
  sm_label_take (self->status,
                 g_strdup_printf (!is_sound ? _("%s, as it last was without problems")
                                  : sm_draft_is_dirty (sm_lab_draft (self->lab))
                                      ? _("%s: not saved")
                                      : "%s",
                                  name_pack (self->lab, sm_session_get_state (session)->pack)));
}

static GtkWidget *
sm_lab_page_get_announcer (SmPage *page)
{
  return GTK_WIDGET (SM_LAB_PAGE (page)->announcer);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_lab_page_update;
  iface->get_announcer = sm_lab_page_get_announcer;
}

static void
sm_lab_page_class_init (SmLabPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_PASSAGE);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-lab-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, pack);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, announcer);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, status);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, column);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, tools);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "lab.save", NULL);
}

static void
sm_lab_page_init (SmLabPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_name (self->pack, _("Pack"));
}
