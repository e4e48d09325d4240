#include "sm-advice-card.h"

#include "sm-icon-button.h"
#include "sm-widgets.h"

struct _SmAdviceCard
{
  SmWrap parent_instance;
  GtkWidget *passage, *buttons;
  GtkLabel *caption, *headline, *reason;
};

G_DEFINE_FINAL_TYPE (SmAdviceCard, sm_advice_card, SM_TYPE_WRAP)

static void
sm_advice_card_class_init (SmAdviceCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "advice");
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-advice-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmAdviceCard, passage);
  gtk_widget_class_bind_template_child (widget_class, SmAdviceCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, SmAdviceCard, caption);
  gtk_widget_class_bind_template_child (widget_class, SmAdviceCard, headline);
  gtk_widget_class_bind_template_child (widget_class, SmAdviceCard, reason);
}

static void
sm_advice_card_init (SmAdviceCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_advice_card_set (SmAdviceCard *self,
                    const char *caption,
                    const char *headline,
                    const char *reason)
{
  sm_label_show (self->caption, caption);
  sm_label_show (self->headline, headline);
  sm_label_show (self->reason, reason);
  sm_widget_name_printf (self->passage, "%s%s %s %s", headline,
                         g_str_has_suffix (headline, "?") ? "" : ".",
                         gtk_label_get_text (self->reason), gtk_label_get_text (self->caption));
}

void
sm_advice_card_offer (SmAdviceCard *self, const SmAdviceButton *buttons, guint count)
{
  GtkWidget *button = sm_widget_sync_children (self->buttons, count, sm_icon_button_new);
  gboolean has_any = FALSE;

  for (const SmAdviceButton *offer = buttons; button != NULL;
       offer++, button = gtk_widget_get_next_sibling (button))
    {
      sm_icon_button_set_text (button, offer->text);
      sm_icon_button_set_icon (button, offer->icon);
      sm_widget_set_action (button, offer->action, NULL);
      sm_widget_set_class (button, "suggested", !has_any);
      gtk_widget_set_visible (button, offer->is_offered);
      has_any |= offer->is_offered;
    }
  gtk_widget_set_visible (self->buttons, has_any);
}

void
sm_advice_card_focus (SmAdviceCard *self)
{
  gtk_widget_grab_focus (self->passage);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (self->passage)), TRUE);
  sm_widget_reveal_focus (self);
}
