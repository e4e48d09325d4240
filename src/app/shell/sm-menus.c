#include "sm-menus.h"

#include "sm-source.h"
#include "sm-state.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

static void
append_modes (GMenu *menu,
              const char *title,
              const char *action,
              const char *const *ids,
              const char *const *names)
{
  g_autoptr (GMenu) section = g_menu_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    sm_menu_append (section, _(names[i]), action, g_variant_new_string (ids[i]));
  g_menu_append_section (menu, title, G_MENU_MODEL (section));
}

GMenu *
sm_menus_make_variants (const SmPack *pack)
{
  const SmList *variants = &pack->variants;
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < variants->len; i++)
    {
      const SmEntry *variant = variants->at[i];

      sm_menu_append (menu, variant->name, "win.variant", g_variant_new_string (variant->id));
    }
  append_modes (menu, _("Who resolves"), "win.resolver", sm_resolver_ids, sm_resolver_names);
  append_modes (menu, _("How enemies attack"), "win.enemies", sm_enemy_mode_ids,
                sm_enemy_mode_names);
  return menu;
}

void
sm_menus_fill_packs (GMenu *packs)
{
  g_auto (GStrv) ids = sm_list_installed_packs ();
  g_auto (GStrv) names = sm_name_installed_packs ();

  g_menu_remove_all (packs);
  for (guint i = 0; ids[i] != NULL && names[i] != NULL; i++)
    sm_menu_append (packs, names[i], "win.open-installed", g_variant_new_string (ids[i]));
}

void
sm_menus_offer_sharing (GMenu *section, gboolean has_key)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (_("Share with phones"), "win.share");

  g_menu_item_set_attribute (item, "accel", has_key ? NULL : "s", "");
  g_menu_remove_all (section);
  g_menu_append_item (section, item);
}
