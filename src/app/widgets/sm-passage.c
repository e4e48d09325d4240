#include "sm-passage.h"

G_DEFINE_TYPE (SmPassage, sm_passage, SM_TYPE_CONTAINER)

static void
sm_passage_class_init (SmPassageClass *klass)
{
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_passage_init (SmPassage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_layout_manager (widget)),
                                  GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (widget, "paragraph");
  gtk_widget_set_focusable (widget, TRUE);
}
