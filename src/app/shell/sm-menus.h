/* The menus whose items come from the pack or from the disk. */
#pragma once

#include "sm-pack.h"

#include <gio/gio.h>

GMenu *sm_menus_make_variants (const SmPack *pack);
void sm_menus_fill_packs (GMenu *packs);
