#include "sm-scratch-game.h"

#include "sm-balance.h"
#include "sm-question-dialog.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* The table's own heroes if the draft has their professions, and else its first few. */
static SmState *
seat_party (SmLab *lab)
{
  const SmState *table = sm_session_get_state (lab->session);
  SmPack *pack = sm_lab_pack (lab);
  SmState *state = sm_state_new (pack, sm_random_system_seed ());
  guint n_strangers;

  /* The last scratch game knew nothing of a new profession. */
  gboolean is_outdated = sm_game_path (sm_session_get_game (lab->session)) == NULL &&
                         table->pack->professions.len < pack->professions.len;

  for (guint seat = 0; !is_outdated && seat < table->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (table, seat);
      const SmProfession *profession =
          sm_pack_lookup (pack, SM_KIND_PROFESSION, hero->profession->entry.id);

      if (profession != NULL)
        sm_state_add_hero (state, hero->name, profession);
    }
  n_strangers = state->heroes->len == 0 ? MIN (pack->professions.len, SM_USUAL_PARTY) : 0;
  for (guint i = 0; i < n_strangers; i++)
    sm_state_add_hero (state, NULL, pack->professions.at[i]);
  return state;
}

static void
on_confirmed (gpointer data, guint position)
{
  SmLab *lab = data;
  SmSession *session = lab->session;
  SmPlace place = lab->place;
  const xmlNode *element =
      place.kind == SM_KIND_MISSION ? sm_edit_locate (sm_lab_edit (lab), place) : NULL;
  g_autofree char *mission = element != NULL ? sm_xml_id (sm_element_top (element)) : NULL;
  g_autofree char *scene = NULL;
  g_autofree char *notice = g_strdup_printf (
      _("This scratch game is played with %s, and is not saved. Ctrl+4 leads back, and your own is under Recent games."),
      sm_lab_pack (lab)->default_variant->entry.name);

  place.depth = MIN (place.depth, 1);
  element = element != NULL ? sm_edit_locate (sm_lab_edit (lab), place) : NULL;
  if (element != NULL && sm_element_shape (element) == &sm_scene_shape)
    scene = sm_xml_id (element);

  sm_session_set_game (session, sm_game_create (NULL, seat_party (lab), NULL));
  sm_lab_show_page (lab, "play");
  if (mission == NULL || sm_session_run (session, SM_STRV ("mission", mission, scene)))
    sm_session_post (session, notice);
}

void
sm_lab_play_from_here (SmLab *lab)
{
  if (!sm_lab_require_sound (lab))
    return;
  if (sm_game_path (sm_session_get_game (lab->session)) == NULL &&
      g_str_equal (sm_session_get_state (lab->session)->pack->origin,
                   sm_draft_path (sm_lab_draft (lab))))
    on_confirmed (lab, 0);
  else
    sm_confirm_leaving (lab->window, lab->session, _("Play from here"), on_confirmed, lab, NULL);
}
