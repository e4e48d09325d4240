#include "sm-add-hero-dialog.h"

#include "sm-describe.h"
#include "sm-form.h"
#include "sm-text.h"

struct _SmAddHeroDialog
{
  SmDialog parent_instance;
  SmEntryRow *name;
  SmFormSection *professions;
};

G_DEFINE_FINAL_TYPE (SmAddHeroDialog, sm_add_hero_dialog, SM_TYPE_DIALOG)

static void
on_profession (GtkWidget *widget, const char *action, GVariant *value)
{
  SmAddHeroDialog *self = SM_ADD_HERO_DIALOG (widget);
  const SmState *state = sm_session_get_state (sm_dialog_get_session (self));
  const char *id = g_variant_get_string (value, NULL);
  const SmProfession *profession = sm_pack_lookup (state->pack, SM_KIND_PROFESSION, id);
  g_autofree char *typed = sm_text_trim (sm_entry_row_read (self->name));
  g_autofree char *usual =
      *typed == '\0' && profession != NULL ? sm_state_name_hero (state, profession) : NULL;

  sm_dialog_finish (self, SM_STRV ("hero", "add", usual != NULL ? usual : typed, id));
}

static void
on_name_entered (GtkWidget *dialog)
{
  gtk_widget_child_focus (dialog, GTK_DIR_TAB_FORWARD);
}

static void
sm_add_hero_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmAddHeroDialog *self = SM_ADD_HERO_DIALOG (dialog);
  const SmList *professions = &sm_session_get_state (session)->pack->professions;

  for (guint i = 0; i < professions->len; i++)
    {
      const SmProfession *profession = professions->at[i];
      g_autofree char *scores = sm_describe_profession (profession);
      g_autofree char *text = g_strdup_printf ("%s: %s", profession->entry.name, scores);

      sm_widget_add (
          self->professions,
          sm_button_new (text, "dialog.profession", g_variant_new_string (profession->entry.id)));
    }
  gtk_widget_grab_focus (sm_form_row_get_control (self->name));
}

static void
sm_add_hero_dialog_class_init (SmAddHeroDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_add_hero_dialog_fill;
  gtk_widget_class_install_action (widget_class, "dialog.profession", "s", on_profession);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-add-hero-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmAddHeroDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SmAddHeroDialog, professions);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
}

static void
sm_add_hero_dialog_init (SmAddHeroDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
