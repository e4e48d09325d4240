#include "sm-lab-page.h"

#include "sm-balance-view.h"
#include "sm-combat-view.h"
#include "sm-compare-view.h"
#include "sm-editor-view.h"
#include "sm-passage.h"
#include "sm-playtest-view.h"
#include "sm-print-dialog.h"
#include "sm-tile.h"
#include "sm-tool-frame.h"
#include "sm-tune-dialog.h"
#include "sm-unsaved-dialog.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

static const struct
{
  const char *title;
  GType (*get_type) (void);
} kinds[] = {
  { N_("Compare"), sm_compare_view_get_type }, { N_("Edit"), sm_editor_view_get_type },
  { N_("Combat"), sm_combat_view_get_type },   { N_("Playtest"), sm_playtest_view_get_type },
  { N_("Balance"), sm_balance_view_get_type },
};

struct _SmLabPage
{
  AdwBin parent_instance;
  GtkWidget *tabs, *herald;
  GtkLabel *status;
  GtkStack *stack;
  SmLab *lab;
  SmLabView *views[G_N_ELEMENTS (kinds)];
};

static void page_iface_init (SmPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SmLabPage,
                               sm_lab_page,
                               ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (SM_TYPE_PAGE, page_iface_init))

static GtkWindow *
find_window (gpointer self)
{
  return GTK_WINDOW (gtk_widget_get_root (self));
}

static gboolean
on_close_request (SmLabPage *self)
{
  if (!sm_draft_is_dirty (self->lab->draft))
    return GDK_EVENT_PROPAGATE;

  sm_unsaved_dialog_show (find_window (self), self->lab);
  return GDK_EVENT_STOP;
}

static void
sm_lab_page_update (SmPage *page, SmSession *session)
{
  SmLabPage *self = SM_LAB_PAGE (page);
  GtkWidget *tab = sm_widget_sync_children (self->tabs, G_N_ELEMENTS (kinds), sm_button_new_blank);
  guint shown;

  if (self->lab == NULL)
    {
      self->lab = sm_lab_new (session);
      g_signal_connect_object (find_window (self), "close-request", G_CALLBACK (on_close_request),
                               self, G_CONNECT_SWAPPED);
    }
  sm_lab_follow_game (self->lab);

  shown = sm_lab_pick (self->lab, SM_PICK_VIEW, G_N_ELEMENTS (kinds));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++, tab = gtk_widget_get_next_sibling (tab))
    {
      sm_button_set_text (tab, _(kinds[i].title));
      sm_tile_set_selected (tab, i == shown);
      sm_widget_set_action (tab, "lab.pick", g_variant_new ("(uu)", SM_PICK_VIEW, i));
    }
  if (self->views[shown] == NULL)
    {
      self->views[shown] = sm_lab_view_new (kinds[shown].get_type (), self->lab);
      gtk_stack_add_titled (self->stack, GTK_WIDGET (self->views[shown]), kinds[shown].title,
                            _(kinds[shown].title));
    }

  /* A view that is out of sight is not kept up to date, so it is updated before it is shown. */
  sm_lab_view_update (self->views[shown]);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->views[shown]));
  sm_label_take (
      self->status,
      g_strdup_printf (sm_draft_is_dirty (self->lab->draft) ? _("%s: not saved") : "%s",
                       (sm_draft_can_undo (self->lab->draft) ? sm_lab_pack (self->lab)
                                                             : sm_session_get_state (session)->pack)
                           ->entry.name));
}

static SmLab *
lab_of (GtkWidget *widget)
{
  return SM_LAB_PAGE (widget)->lab;
}

static void
on_pick (GtkWidget *widget, const char *action, GVariant *value)
{
  SmLab *lab = lab_of (widget);
  guint pick;
  guint position;

  g_variant_get (value, "(uu)", &pick, &position);
  lab->picks[pick] = position;
  if (pick == SM_PICK_VARIANT)
    lab->picks[SM_PICK_SUBJECT] = position;
  sm_session_select (lab->session, NULL);
}

static void
on_card (GtkWidget *widget, const char *action, GVariant *value)
{
  g_autoptr (SmEdit) edit = sm_draft_begin (lab_of (widget)->draft);
  SmPlace place = { SM_KIND_DECK, .depth = 1 };

  g_variant_get (value, "(uu)", &place.index, &place.path[0]);
  (g_str_equal (action, "lab.copy-card") ? sm_edit_copy_card : sm_edit_remove) (edit, place);
  sm_lab_commit (lab_of (widget), edit);
}

static void
on_duplicate (GtkWidget *widget, const char *action, GVariant *value)
{
  SmLab *lab = lab_of (widget);
  g_autoptr (SmEdit) edit = sm_draft_begin (lab->draft);

  sm_edit_copy_variant (edit, sm_lab_variant (lab));
  lab->picks[SM_PICK_VARIANT] = lab->picks[SM_PICK_SUBJECT] = sm_lab_pack (lab)->variants.len;
  sm_lab_commit (lab, edit);
}

/* GTK does not tell whether a field has typing to undo, so this tries, and sees if the text
 * changes. */
static gboolean
travel_in_field (GtkWidget *focus, const char *action)
{
  g_autofree char *before = NULL;

  if (!GTK_IS_TEXT (focus))
    return FALSE;

  before = g_strdup (gtk_editable_get_text (GTK_EDITABLE (focus)));
  gtk_widget_activate_action (focus, action, NULL);
  return !g_str_equal (before, gtk_editable_get_text (GTK_EDITABLE (focus)));
}

static void
on_travel (GtkWidget *widget, const char *action, GVariant *value)
{
  SmLab *lab = lab_of (widget);
  gboolean back = g_str_equal (action, "lab.undo");

  if (travel_in_field (gtk_window_get_focus (find_window (widget)),
                       back ? "text.undo" : "text.redo"))
    return;

  if (!(back ? sm_draft_can_undo : sm_draft_can_redo) (lab->draft))
    {
      sm_session_notify (lab->session, back ? _("There is no edit to undo in the lab.")
                                            : _("There is no edit to redo in the lab."));
      return;
    }
  (back ? sm_draft_undo : sm_draft_redo) (lab->draft);
  sm_lab_publish (lab, back ? _("Undone.") : _("Redone."));
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *value)
{
  sm_lab_save (lab_of (widget));
}

static void
on_use (GtkWidget *widget, const char *action, GVariant *value)
{
  if (sm_session_adopt (lab_of (widget)->session, sm_lab_pack (lab_of (widget))))
    gtk_widget_activate_action (widget, "win.page", "s", "play");
}

static void
on_dialog (GtkWidget *widget, const char *action, GVariant *value)
{
  (g_str_equal (action, "lab.tune") ? sm_tune_dialog_show
                                    : sm_print_dialog_show) (find_window (widget), lab_of (widget));
}

static void
sm_lab_page_finalize (GObject *object)
{
  g_clear_pointer (&SM_LAB_PAGE (object)->lab, sm_lab_free);
  G_OBJECT_CLASS (sm_lab_page_parent_class)->finalize (object);
}

static GtkWidget *
sm_lab_page_get_herald (SmPage *page)
{
  return GTK_WIDGET (SM_LAB_PAGE (page)->herald);
}

static void
page_iface_init (SmPageInterface *iface)
{
  iface->update = sm_lab_page_update;
  iface->get_herald = sm_lab_page_get_herald;
}

static void
sm_lab_page_class_init (SmLabPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_PASSAGE);
  g_type_ensure (SM_TYPE_TOOL_FRAME);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-lab-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, herald);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, status);
  gtk_widget_class_bind_template_child (widget_class, SmLabPage, stack);

  G_OBJECT_CLASS (klass)->finalize = sm_lab_page_finalize;
  gtk_widget_class_install_action (widget_class, "lab.pick", "(uu)", on_pick);
  gtk_widget_class_install_action (widget_class, "lab.copy-card", "(uu)", on_card);
  gtk_widget_class_install_action (widget_class, "lab.remove-card", "(uu)", on_card);
  gtk_widget_class_install_action (widget_class, "lab.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "lab.undo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "lab.redo", NULL, on_travel);
  gtk_widget_class_install_action (widget_class, "lab.save", NULL, on_save);
  gtk_widget_class_install_action (widget_class, "lab.use", NULL, on_use);
  gtk_widget_class_install_action (widget_class, "lab.tune", NULL, on_dialog);
  gtk_widget_class_install_action (widget_class, "lab.print", NULL, on_dialog);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "lab.save", NULL);
}

static void
sm_lab_page_init (SmLabPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
