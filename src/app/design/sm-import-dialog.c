#include "sm-import-dialog.h"

#include "sm-form.h"
#include "sm-import.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_LINES = 100
};

static const char *const encodings[][2] = {
  { "Windows-1252", N_("Western European (Windows-1252)") },
  { "MACINTOSH", N_("Western European (old Mac)") },
  { "Windows-1250", N_("Central European (Windows-1250)") },
  { "Windows-1251", N_("Cyrillic (Windows-1251)") },
  { "CP932", N_("Japanese (Shift JIS)") },
  { "GB18030", N_("Chinese (GB 18030)") },
  { "UTF-16", N_("Unicode text (UTF-16)") },
};

struct _SmImportDialog
{
  SmDialog parent_instance;

  GtkWidget *apply, *encoding, *columns, *matches, *lines;
  SmParagraph *summary;

  SmLab *lab;
  SmPlace place;
  GBytes *before, *sheet;
  char *label;
  const char *const *picked; /* one of the encodings, or NULL */
  guint asking;              /* the position of a stranger */
  SmImport *import;
};

G_DEFINE_FINAL_TYPE (SmImportDialog, sm_import_dialog, SM_TYPE_DIALOG)

static char *
name_column (const SmColumn *column)
{
  gboolean has_label = column->field != NULL && column->field->label != NULL &&
                       column->field->type != SM_FIELD_NUMBERS;

  return g_strdup (has_label ? _(column->field->label) : column->by_name);
}

/* What the stranger with that @heading is read as, or NULL. */
static const SmColumn *
find_match (const SmImportDialog *self, const char *heading)
{
  const GArray *columns = self->import->sheet->columns;

  for (guint i = 0; i < columns->len; i++)
    if (g_strcmp0 (g_hash_table_lookup (self->lab->matches, heading),
                   g_array_index (columns, SmColumn, i).long_heading) == 0)
      return &g_array_index (columns, SmColumn, i);
  return NULL;
}

static void
show_matches (SmImportDialog *self)
{
  const GPtrArray *strangers = self->import->sheet->strangers;
  GtkWidget *button = sm_widget_sync_children (self->matches, strangers->len, sm_button_new_blank);

  gtk_widget_set_visible (self->columns, strangers->len > 0);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmColumn *match = find_match (self, strangers->pdata[i]);
      g_autofree char *field = match != NULL ? name_column (match) : g_strdup (_("Skip it"));
      g_autofree char *text = g_strdup_printf ("%s: %s", (const char *) strangers->pdata[i], field);

      sm_button_set_text (button, text);
      sm_widget_set_action (button, "import.match", g_variant_new_uint32 (i));
    }
}

static GtkWidget *
make_line (void)
{
  return sm_paragraph_new (NULL);
}

static void
show (SmImportDialog *self)
{
  const SmImport *import = self->import;
  g_autofree char *errors = sm_problems_to_string (import->problems, SM_SEVERITY_ERROR);
  g_auto (GStrv) lines = g_strsplit (import->text != NULL ? import->changes : errors, "\n", -1);
  guint count = g_strv_length (lines);
  guint n_skipped = sm_problems_count (import->problems, SM_SEVERITY_WARNING);
  g_autofree char *encoding =
      g_strdup_printf (_("Encoding: %s"), self->picked != NULL ? _(self->picked[1]) : "UTF-8");
  g_autoptr (GString) summary = g_string_new (NULL);
  GtkWidget *line = sm_widget_sync_children (self->lines, MIN (count, MOST_LINES + 1), make_line);

  if (import->text == NULL || count == 0)
    g_string_append (summary, import->text == NULL
                                  ? _("The sheet has problems, which are listed below.")
                                  : _("The sheet changes nothing."));
  else
    g_string_printf (summary,
                     ngettext ("%u change is listed below.", "%u changes are listed below.", count),
                     count);
  if (n_skipped > 0)
    sm_text_append_printf (summary, " ",
                           ngettext ("%u column is skipped.", "%u columns are skipped.", n_skipped),
                           n_skipped);
  sm_paragraph_set_text (self->summary, summary->str);
  gtk_widget_set_sensitive (self->apply, import->text != NULL && count > 0);
  gtk_widget_set_visible (self->encoding, import->sheet->is_garbled || self->picked != NULL);
  sm_button_set_text (self->encoding, encoding);
  show_matches (self);
  for (guint i = 0; line != NULL; i++, line = gtk_widget_get_next_sibling (line))
    sm_paragraph_set_text (SM_PARAGRAPH (line), i < MOST_LINES ? lines[i] : "…");
}

/* It passes on only the matches whose headings the last reading found, so a new sheet or encoding
 * is read twice. */
static void
read_sheet (SmImportDialog *self)
{
  g_autoptr (GPtrArray) matches = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; self->import != NULL && i < self->import->sheet->strangers->len; i++)
    {
      const char *heading = self->import->sheet->strangers->pdata[i];

      if (find_match (self, heading) != NULL)
        g_ptr_array_add (matches,
                         g_strjoin ("=", heading, find_match (self, heading)->long_heading, NULL));
    }
  g_clear_pointer (&self->import, sm_import_free);
  /* A draft is always well-formed. */
  self->import = sm_import_new (self->before, sm_draft_path (sm_lab_draft (self->lab)), self->place,
                                &(SmSheetSource){ self->sheet, self->label,
                                                  self->picked != NULL ? self->picked[0] : NULL,
                                                  (const char *const *) matches->pdata },
                                NULL);
  show (self);
}

static void
read_again (SmImportDialog *self)
{
  read_sheet (self);
  sm_dialog_fit (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->summary));
}

/* The first answer skips it. */
static void
on_field_picked (gpointer data, guint position)
{
  SmImportDialog *self = data;
  const char *heading = self->import->sheet->strangers->pdata[self->asking];

  if (position == 0)
    g_hash_table_remove (self->lab->matches, heading);
  else
    g_hash_table_replace (
        self->lab->matches, g_strdup (heading),
        g_strdup (
            g_array_index (self->import->sheet->columns, SmColumn, position - 1).long_heading));
  read_again (self);
}

static void
on_match (GtkWidget *widget, const char *action, GVariant *value)
{
  SmImportDialog *self = SM_IMPORT_DIALOG (widget);
  const SmSheetRows *sheet = self->import->sheet;
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  self->asking = g_variant_get_uint32 (value);
  g_ptr_array_add (names, g_strdup (_("Skip it")));
  for (guint i = 0; i < sheet->columns->len; i++)
    g_ptr_array_add (names, name_column (&g_array_index (sheet->columns, SmColumn, i)));
  sm_ask (self, self->lab->session,
          (SmQuestion){ sheet->strangers->pdata[self->asking], NULL,
                        (const char *const *) names->pdata, on_field_picked, g_object_ref (self),
                        g_object_unref });
}

static void
on_encoding_picked (gpointer data, guint position)
{
  SmImportDialog *self = data;

  self->picked = self->lab->encoding = encodings[position];
  g_clear_pointer (&self->import, sm_import_free);
  read_sheet (self);
  read_again (self);
}

static void
on_encoding (SmImportDialog *self)
{
  const char *names[G_N_ELEMENTS (encodings) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    names[i] = _(encodings[i][1]);
  sm_ask (self, self->lab->session,
          (SmQuestion){ _("Encoding"), NULL, names, on_encoding_picked, g_object_ref (self),
                        g_object_unref });
}

static void
on_apply (SmImportDialog *dialog)
{
  g_autoptr (SmImportDialog) self = g_object_ref (dialog);

  gtk_window_destroy (GTK_WINDOW (self));
  if (!g_bytes_equal (self->before, sm_draft_text (sm_lab_draft (self->lab))))
    {
      sm_editor_notify (self->lab->editor,
                        _("The pack has changed meanwhile. Import the sheet again."));
      return;
    }
  sm_draft_replace (sm_lab_draft (self->lab), self->import->text);
  sm_editor_show (self->lab->editor, _("Imported."));
}

static void
sm_import_dialog_finalize (GObject *object)
{
  SmImportDialog *self = SM_IMPORT_DIALOG (object);

  g_bytes_unref (self->before);
  g_bytes_unref (self->sheet);
  g_free (self->label);
  sm_import_free (self->import);
  G_OBJECT_CLASS (sm_import_dialog_parent_class)->finalize (object);
}

static void
sm_import_dialog_class_init (SmImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_import_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, encoding);
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, matches);
  gtk_widget_class_bind_template_child (widget_class, SmImportDialog, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_encoding);
  gtk_widget_class_install_action (widget_class, "import.match", "u", on_match);
}

static void
sm_import_dialog_init (SmImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_import_dialog_show (SmLab *lab, GBytes *sheet, const char *label)
{
  SmImportDialog *self = sm_dialog_new (SM_TYPE_IMPORT_DIALOG, lab->window, lab->session);

  self->lab = lab;
  self->place = lab->place;
  self->before = g_bytes_ref (sm_draft_text (sm_lab_draft (lab)));
  self->sheet = g_bytes_ref (sheet);
  self->label = g_strdup (label);
  /* The answers for the last sheet hold for this one too, once its headings are known. */
  self->picked =
      g_utf8_validate_len (g_bytes_get_data (sheet, NULL), g_bytes_get_size (sheet), NULL)
          ? NULL
          : lab->encoding;
  read_sheet (self);
  if (g_hash_table_size (lab->matches) > 0)
    read_sheet (self);
  sm_dialog_present (self);
}
