#include "sm-pad.h"

#include "sm-controls.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

static const struct
{
  const char *action;
  double cell; /* the least width of a tile, in ems */
} kinds[] = {
  [SM_REQUEST_TARGET] = { "win.target", 3.6 },
  [SM_REQUEST_CHOICE] = { "win.choice", 6.0 },
  [SM_REQUEST_AMOUNT] = { "win.choice", 4.6 },
  [SM_REQUEST_FACE] = { "win.face", 2.6 },
};

struct _SmPad
{
  GtkBox parent_instance;
  GtkLabel *heading, *hints;
  SmWrap *tiles;
  GtkWidget *lower, *higher, *less, *more, *again, *erase, *cancel;
};

G_DEFINE_FINAL_TYPE (SmPad, sm_pad, GTK_TYPE_BOX)

static void
sm_pad_class_init (SmPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-pad.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPad, heading);
  gtk_widget_class_bind_template_child (widget_class, SmPad, hints);
  gtk_widget_class_bind_template_child (widget_class, SmPad, tiles);
  gtk_widget_class_bind_template_child (widget_class, SmPad, lower);
  gtk_widget_class_bind_template_child (widget_class, SmPad, higher);
  gtk_widget_class_bind_template_child (widget_class, SmPad, less);
  gtk_widget_class_bind_template_child (widget_class, SmPad, more);
  gtk_widget_class_bind_template_child (widget_class, SmPad, again);
  gtk_widget_class_bind_template_child (widget_class, SmPad, erase);
  gtk_widget_class_bind_template_child (widget_class, SmPad, cancel);
}

static void
sm_pad_init (SmPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_set_action (self->lower, "win.highlight", g_variant_new_int32 (-SM_PAD_PAGE));
  sm_widget_set_action (self->higher, "win.highlight", g_variant_new_int32 (SM_PAD_PAGE));
}

void
sm_pad_update (SmPad *self, SmSession *session)
{
  g_autoptr (SmRequest) request =
      sm_view_request (sm_session_get_state (session), sm_session_get_selection (session));
  GtkWidget *tile = sm_widget_sync_children (self->tiles, request->tiles->len, sm_tile_new);
  gboolean is_free = request->kind == SM_REQUEST_TARGET;

  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      const SmControl *control = sm_controls_get (request->tiles, i);

      sm_button_show_control (tile, control);
      sm_widget_set_action (tile, kinds[request->kind].action,
                            g_variant_new_int32 (control->value));
    }
  sm_wrap_set_cell (self->tiles, kinds[request->kind].cell);
  sm_label_show (self->heading, request->heading);
  sm_label_show (self->hints, request->hints);

  gtk_widget_set_visible (self->lower, request->has_pages);
  gtk_widget_set_visible (self->higher, request->has_pages);
  gtk_widget_set_visible (self->less, is_free);
  gtk_widget_set_visible (self->more, is_free);
  gtk_widget_set_visible (self->again, is_free);
  gtk_widget_set_visible (self->erase, request->kind == SM_REQUEST_FACE);
  gtk_widget_set_visible (self->cancel, !is_free);
}
