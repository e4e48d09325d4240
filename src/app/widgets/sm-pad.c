#include "sm-pad.h"

#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-face-input.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

/* The least widths of tiles, in ems. */
#define FIGURE_CELL 3.6
#define WORD_CELL 6.0

struct _SmPad
{
  GtkBox parent_instance;
  GtkLabel *heading, *hints;
  SmWrap *tiles;
  GtkWidget *lower, *higher, *less, *more, *again, *erase, *cancel;
};

G_DEFINE_FINAL_TYPE (SmPad, sm_pad, GTK_TYPE_BOX)

static void
sm_pad_class_init (SmPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-pad.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmPad, heading);
  gtk_widget_class_bind_template_child (widget_class, SmPad, hints);
  gtk_widget_class_bind_template_child (widget_class, SmPad, tiles);
  gtk_widget_class_bind_template_child (widget_class, SmPad, lower);
  gtk_widget_class_bind_template_child (widget_class, SmPad, higher);
  gtk_widget_class_bind_template_child (widget_class, SmPad, less);
  gtk_widget_class_bind_template_child (widget_class, SmPad, more);
  gtk_widget_class_bind_template_child (widget_class, SmPad, again);
  gtk_widget_class_bind_template_child (widget_class, SmPad, erase);
  gtk_widget_class_bind_template_child (widget_class, SmPad, cancel);
}

static void
sm_pad_init (SmPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_set_action (self->lower, "win.move", g_variant_new_int32 (-SM_PAD_PAGE));
  sm_widget_set_action (self->higher, "win.move", g_variant_new_int32 (SM_PAD_PAGE));
}

static char *
make_target_heading (SmSession *session)
{
  const SmSelection *selection = sm_session_get_selection (session);
  const SmHero *hero = sm_session_get_hero (session);

  if (hero == NULL)
    return g_strdup (_("Add a hero first."));
  if (selection->armed == SM_ACTION_ATTACK)
    return g_strdup_printf (_("%s attacks. Press the enemy's letter"), hero->name);
  if (selection->armed == SM_ACTION_DEFEND)
    return g_strdup_printf (_("%s defends. Press the enemy's letter"), hero->name);
  if (selection->bonus == 0)
    return g_strdup_printf (_("Next: %s, %s. Pick the target"), hero->name,
                            selection->trait->name);
  return g_strdup_printf (_("Next: %s, %s %s%s. Pick the target"), hero->name,
                          selection->trait->name, selection->bonus > 0 ? "+" : "",
                          SM_NUMBER (selection->bonus));
}

static void
show_targets (SmPad *self, SmSession *session)
{
  const SmSelection *selection = sm_session_get_selection (session);
  const SmList *attributes = &sm_session_get_state (session)->pack->attributes;
  int page = selection->cursor == SM_UNSET ? 1
             : selection->cursor == 0      ? 0
                                      : (selection->cursor - 1) / SM_PAD_PAGE * SM_PAD_PAGE + 1;
  GtkWidget *tile = sm_widget_sync_children (
      self->tiles, selection->seat != SM_NOBODY ? SM_PAD_PAGE : 0, sm_tile_new);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (int target = MIN (page, SM_MAX_SCORE + 1 - SM_PAD_PAGE); tile != NULL;
       target++, tile = gtk_widget_get_next_sibling (tile))
    {
      g_autofree char *forecast = sm_session_forecast (
          session, sm_action_check ((guint) selection->seat, selection->trait, target));

      sm_tile_set (tile, SM_NUMBER (target), forecast, NULL);
      sm_widget_name_printf (tile, forecast != NULL ? _("Target %s, %s") : _("Target %s"),
                             SM_NUMBER (target), forecast);
      sm_tile_set_selected (tile, target == selection->cursor);
      sm_widget_set_action (tile, "win.target", g_variant_new_int32 (target));
    }

  for (guint i = 0; i < attributes->len; i++)
    g_string_append_printf (keys, "%s\u00A0", ((const SmAttribute *) attributes->at[i])->key);
  sm_wrap_set_cell (self->tiles, FIGURE_CELL);
  sm_label_take (self->heading, make_target_heading (session));
  sm_label_take (
      self->hints,
      g_strdup_printf (
          _("%sattribute · 0–9\u00A0target · A\u00A0attack · D\u00A0defend · H\u00A0next\u00A0hero · F1\u00A0all\u00A0keys"),
          keys->str));
}

static void
show_choice (GtkWidget *tile, const SmChoice *choice, gboolean show_odds)
{
  const char *result = show_odds || choice->certain ? choice->result : NULL;
  gboolean is_bare_amount = choice->amount != SM_UNSET && choice->id == NULL;
  char key[SM_NUMBER_SIZE] = "";

  if (choice->digit >= 0 && choice->digit <= 9)
    sm_phrase_number (key, choice->digit);
  else
    g_unichar_to_utf8 (choice->letter, key);

  sm_tile_set (tile, is_bare_amount ? SM_NUMBER (choice->amount) : choice->name, result,
               is_bare_amount ? NULL : key);
  sm_widget_name_printf (tile, result != NULL ? "%s, %s" : "%s", choice->name, result);
}

static void
show_choices (SmPad *self, SmSession *session, const GPtrArray *choices)
{
  int cursor = sm_session_get_selection (session)->cursor;
  guint count = MIN (choices->len, SM_PAD_PAGE);
  guint first = MIN ((guint) MAX (cursor, 0) / SM_PAD_PAGE * SM_PAD_PAGE, choices->len - count);
  GtkWidget *tile = sm_widget_sync_children (self->tiles, count, sm_tile_new);
  const SmChoice *sample = choices->pdata[0];

  for (guint i = first; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      show_choice (tile, choices->pdata[i], sm_session_shows_odds (session));
      sm_tile_set_selected (tile, (int) i == cursor);
      sm_widget_set_action (tile, "win.choice", g_variant_new_int32 ((int) i + 1));
    }
  sm_wrap_set_cell (self->tiles,
                    sample->amount != SM_UNSET && sample->id == NULL ? FIGURE_CELL + 1 : WORD_CELL);
  sm_label_take (self->heading, sm_describe_means (sm_session_get_state (session)));
  sm_label_show (
      self->hints,
      _("A\u00A0number\u00A0picks · Enter\u00A0takes\u00A0the\u00A0marked\u00A0one · Arrows\u00A0move · Esc\u00A0cancels"));
}

static void
show_faces (SmPad *self, SmSession *session, const SmPrompt *roll)
{
  g_autoptr (GArray) values = sm_die_list_values (roll->die);
  g_autofree char *request = sm_describe_choices (sm_session_get_state (session), FALSE, TRUE);
  g_autofree char *entered = sm_input_describe_faces (session);
  GtkWidget *tile = sm_widget_sync_children (self->tiles, values->len, sm_tile_new);

  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      int value = g_array_index (values, int, i);
      g_autoptr (SmPiece) piece = sm_die_to_piece (roll->die, value, roll->shape);
      g_autofree char *name =
          roll->die->faces.symbolic ? sm_die_name_face (roll->die, value) : NULL;
      g_autofree char *capitals = name != NULL ? g_utf8_strup (name, -1) : NULL;
      g_autofree char *key = name != NULL ? g_utf8_substring (capitals, 0, 1) : NULL;

      sm_tile_set (tile, *piece->face != '\0' ? piece->face : "–", name, key);
      sm_widget_name (tile, piece->spoken);
      sm_tile_set_selected (tile, FALSE);
      sm_widget_set_action (tile, "win.face", g_variant_new_int32 (value));
    }
  sm_wrap_set_cell (self->tiles, FIGURE_CELL - 1);
  sm_label_take (self->heading, *entered != '\0'
                                    ? g_strdup_printf (_("%s So far: %s"), request, entered)
                                    : g_strdup (request));
  sm_label_show (
      self->hints,
      _("Type\u00A0each\u00A0face · Enter\u00A0ends\u00A0a\u00A0number · Backspace\u00A0erases · Esc\u00A0cancels"));
}

void
sm_pad_update (SmPad *self, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  const SmPrompt *roll = sm_state_awaited_roll (state);
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);
  gboolean is_free = !sm_state_is_waiting (state);

  if (roll != NULL)
    show_faces (self, session, roll);
  else if (choices->len > 0)
    show_choices (self, session, choices);
  else
    show_targets (self, session);

  gtk_widget_set_visible (self->lower, is_free || choices->len > SM_PAD_PAGE);
  gtk_widget_set_visible (self->higher, is_free || choices->len > SM_PAD_PAGE);
  gtk_widget_set_visible (self->less, is_free);
  gtk_widget_set_visible (self->more, is_free);
  gtk_widget_set_visible (self->again, is_free);
  gtk_widget_set_visible (self->erase, roll != NULL);
  gtk_widget_set_visible (self->cancel, !is_free);
}
