#include "sm-form.h"

void
sm_form_ensure_types (void)
{
  g_type_ensure (SM_TYPE_BUTTON);
  g_type_ensure (SM_TYPE_CHECK_BUTTON);
  g_type_ensure (SM_TYPE_ENTRY_ROW);
  g_type_ensure (SM_TYPE_NOTE);
  g_type_ensure (SM_TYPE_PARAGRAPH);
  g_type_ensure (SM_TYPE_SECTION);
  g_type_ensure (SM_TYPE_SPIN_ROW);
}
