/* A spreadsheet. Whatever is imported from it must be a sound pack. */
#include "sm-fuzz.h"

#include "sm-import.h"

#define MOD "<pack format='1' id='mod' extends='lighthouse'><deck id='d'><card/></deck></pack>"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const SmKind kinds[] = { SM_KIND_PROFESSION, SM_KIND_ENEMY, SM_KIND_ITEM, SM_KIND_DECK };
  g_autoptr (GBytes) text = g_bytes_new_static (MOD, strlen (MOD));
  g_autoptr (GBytes) sheet = g_bytes_new_static (data, size);
  g_autoptr (SmImport) import =
      sm_import_new (text, "mod.xml", (SmPlace){ .kind = kinds[size % G_N_ELEMENTS (kinds)] },
                     &(SmSheetSource){ sheet, "sheet.csv" }, NULL);
  g_autoptr (SmProblems) problems = NULL;
  g_autoptr (SmPack) pack =
      import->text != NULL ? sm_pack_examine (import->text, "mod.xml", &problems) : NULL;

  g_assert_true (import->text == NULL || pack != NULL);
  return 0;
}
