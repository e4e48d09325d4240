/* A formula, in which every name is known. */
#include "sm-fuzz.h"

static gboolean
look_up (const char *word, const char *argument, SmName *name, gpointer data, GError **error)
{
  name->kind = (int) (g_str_hash (word) % SM_MAX_VALUE);
  return TRUE;
}

static int
read_name (const SmName *name, gconstpointer data)
{
  return name->kind;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_utf8_make_valid ((const char *) data, (gssize) size);
  g_autoptr (GError) error = NULL;
  g_autofree SmFormula *formula = sm_formula_parse (text, look_up, NULL, &error);

  if (formula != NULL)
    g_assert_cmpint (ABS (sm_formula_evaluate (formula, read_name, NULL)), <=, SM_MAX_VALUE);
  else
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return 0;
}
