#include "sm-emblem.h"

#include <glib/gi18n.h>

const char *const sm_emblem_ids[] = { "bag",   "blade",     "bolt",   "bomb",   "bug",    "claw",
                                      "cloud", "cog",       "cross",  "drop",   "eye",    "flame",
                                      "flask", "hourglass", "key",    "lock",   "mask",   "moon",
                                      "note",  "robot",     "scales", "shield", "signal", "skull",
                                      "star",  "target",    "wind",   "wrench", NULL };

const char *const sm_emblem_names[] = {
  N_("Bag"),        N_("Blade"),  N_("Lightning"), N_("Bomb"),         N_("Bug"),
  N_("Claws"),      N_("Cloud"),  N_("Cog"),       N_("Cross"),        N_("Droplet"),
  N_("Eye"),        N_("Flame"),  N_("Flask"),     N_("Hourglass"),    N_("Door key"),
  N_("Lock"),       N_("Mask"),   N_("Moon"),      N_("Musical note"), N_("Robot"),
  N_("Scales"),     N_("Shield"), N_("Signal"),    N_("Skull"),        N_("Star"),
  N_("Crosshairs"), N_("Wind"),   N_("Wrench")
};

G_STATIC_ASSERT (G_N_ELEMENTS (sm_emblem_ids) == G_N_ELEMENTS (sm_emblem_names) + 1);

const char *
sm_entry_emblem (gconstpointer entry)
{
  const SmField *field =
      entry != NULL ? sm_shape_find_field (((const SmEntry *) entry)->shape, "emblem") : NULL;
  int emblem = field != NULL ? *(const int *) sm_field_address (field, entry) : SM_UNSET;

  return emblem != SM_UNSET ? sm_emblem_ids[emblem] : NULL;
}
