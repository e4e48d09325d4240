/* The menus whose items come from the pack or from the disk. */
#pragma once

#include "sm-pack.h"

#include <gio/gio.h>

GMenu *sm_menus_make_variants (const SmPack *pack);
void sm_menus_fill_packs (GMenu *packs);

/* The Design page has that key for printing, and GTK would go on showing it beside the item. */
void sm_menus_offer_sharing (GMenu *section, gboolean has_key);
