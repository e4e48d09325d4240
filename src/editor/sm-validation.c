#include "sm-validation.h"

#include "sm-captions.h"
#include "sm-review.h"

#include <glib/gi18n.h>

static void
add_elements (GPtrArray *elements, xmlNode *node)
{
  g_ptr_array_add (elements, node);
  for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
       child = xmlNextElementSibling (child))
    add_elements (elements, child);
}

GPtrArray *
sm_edit_list_elements (const SmEdit *self)
{
  GPtrArray *elements = g_ptr_array_new ();

  add_elements (elements, sm_edit_root (self));
  return elements;
}

char *
sm_diagnostic_describe (const SmDiagnostic *self)
{
  return g_strdup_printf (self->severity == SM_SEVERITY_WARNING ? _("Warning: %s") : "%s",
                          self->text);
}

static void
diagnostic_clear (gpointer diagnostic)
{
  g_free (((SmDiagnostic *) diagnostic)->where);
  g_free (((SmDiagnostic *) diagnostic)->text);
}

/* A problem of a whole element lies at the field that its remedy names, if there is one. */
static const SmField *
find_remedied_field (const SmShape *shape, const char *text)
{
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      g_autofree char *mention = g_strconcat (" ", field->name, "=\"", NULL);

      if (strstr (text, mention) != NULL)
        return field;
    }
  return NULL;
}

static SmDiagnostic
make_diagnostic (const SmEdit *edit, const xmlNode *element, const SmProblem *problem)
{
  SmDiagnostic diagnostic = { problem->severity, { .kind = SM_N_KINDS }, NULL, NULL, NULL };
  const SmField *field = problem->field;
  g_autofree char *trace = NULL;

  if (element == NULL)
    {
      diagnostic.where = g_strdup_printf ("%s:%d", problem->file, problem->line);
      diagnostic.text = g_strdup (problem->text);
      return diagnostic;
    }
  if (field == NULL)
    field = find_remedied_field (sm_element_shape (element), problem->text);
  trace = sm_edit_trace (edit, element);
  diagnostic.place = sm_edit_place (edit, element);
  diagnostic.field = field != NULL && field->label != NULL ? field : NULL;
  diagnostic.where =
      g_strjoin (" › ", trace, diagnostic.field != NULL ? _(field->label) : NULL, NULL);
  if (problem->field != NULL && field->required &&
      xmlHasProp (element, (const xmlChar *) field->name) == NULL)
    diagnostic.text = g_strdup (_("This is needed."));
  else
    diagnostic.text = sm_problem_reword (problem->text, sm_element_shape (element));
  return diagnostic;
}

static void
add_diagnostics (SmValidation *self, const char *path, SmProblems *problems)
{
  g_autoptr (SmEdit) edit = sm_edit_new (self->text, path, NULL);
  g_autoptr (GPtrArray) elements = edit != NULL ? sm_edit_list_elements (edit) : NULL;
  g_autofree char *file = g_filename_display_name (path);

  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    {
      const GArray *listed = sm_problems_list (problems, severity);

      for (guint i = 0; i < listed->len; i++)
        {
          const SmProblem *problem = &g_array_index (listed, SmProblem, i);
          gboolean is_own =
              elements != NULL && problem->ordinal > 0 && g_str_equal (problem->file, file);
          SmDiagnostic diagnostic = make_diagnostic (
              edit, is_own ? elements->pdata[problem->ordinal - 1] : NULL, problem);

          g_array_append_val (self->diagnostics, diagnostic);
        }
    }
}

SmValidation *
sm_validation_new (GBytes *text, const char *path)
{
  SmValidation *self = g_new (SmValidation, 1);
  g_autoptr (SmProblems) errors = NULL;
  g_autoptr (SmProblems) warnings = NULL;

  self->text = g_bytes_ref (text);
  self->pack = sm_pack_examine (text, path, &errors);
  self->diagnostics = g_array_new (FALSE, FALSE, sizeof (SmDiagnostic));
  g_array_set_clear_func (self->diagnostics, diagnostic_clear);
  warnings = self->pack != NULL ? sm_pack_review (self->pack) : NULL;
  if (warnings == NULL || sm_problems_count (warnings, SM_SEVERITY_WARNING) > 0)
    add_diagnostics (self, path, warnings != NULL ? warnings : errors);
  return self;
}

void
sm_validation_free (SmValidation *self)
{
  g_bytes_unref (self->text);
  g_clear_pointer (&self->pack, sm_pack_unref);
  g_array_unref (self->diagnostics);
  g_free (self);
}
