#include "sm-phone-board.h"

#include "sm-board.h"
#include "sm-describe.h"
#include "sm-text.h"
#include "sm-whole-board.h"

#include <glib/gi18n.h>

enum
{
  LOG_PAGE = 30
};

static void
add_line (SmPhoneList *list, const SmBoardLine *line)
{
  sm_phone_list_add_line (list, line->name, line->text, line->detail, line->controls);
}

static void
add_lines (SmPhoneList *list, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    add_line (list, lines->pdata[i]);
}

static void
add_lone_opener (SmPhoneList *list, const char *text, const char *icon, const char *name)
{
  sm_phone_list_begin_moves (list);
  sm_phone_list_add_opener (list, &(SmControl){ (char *) text, .icon = icon }, "%s", name);
  sm_phone_list_end_controls (list);
}

/* The numbers that the game uses, with what conditions have done to them. */
static void
add_scores (SmPhoneList *list, const SmBoard *board)
{
  g_autofree char *health = g_strdup_printf (
      _("%s %d of %d"), _("Health"), list->hero->actor.health, list->hero->actor.max_health);
  g_autofree char *skills = sm_describe_skills (list->state, list->hero);

  sm_phone_list_add_line (list, _("Health"), health, NULL, board->nudges);
  for (guint i = 0; i < board->attributes->len; i++)
    {
      const SmControl *score = sm_controls_get (board->attributes, i);

      sm_phone_list_add_line (list, score->caption, score->spoken, NULL, NULL);
    }
  for (guint i = 0; i < board->pools->len; i++)
    {
      const SmControl *pool = sm_controls_get (board->pools, i);
      g_autofree char *text =
          g_strdup_printf (_("%s: %d of %d."), pool->spoken, pool->value, pool->most);

      sm_phone_list_add_line (list, pool->spoken, text, NULL, NULL);
    }
  sm_phone_list_add_line (list, _("Defences"), _("Defences"), board->defences, NULL);
  if (*skills != '\0')
    sm_phone_list_add_line (list, _("Skills"), _("Skills"), skills, NULL);
}

static void
add_items (SmPhoneList *list, const GPtrArray *items)
{
  sm_phone_list_add_heading (list, _("Items"));
  sm_phone_list_begin_moves (list);
  for (guint i = 0; i < items->len; i++)
    {
      const SmBoardLine *line = items->pdata[i];
      gboolean is_ready = (const SmItem *) line->entry == sm_hero_ready_weapon (list->hero);
      const char *emblem = sm_entry_emblem (line->entry);

      sm_phone_list_add_opener (list,
                                &(SmControl){ line->text, is_ready ? _("Ready") : NULL,
                                              .note = line->detail,
                                              .icon = emblem != NULL ? emblem : "bag" },
                                "item:%u", line->entry->index);
    }
  sm_phone_list_add_opener (list, &(SmControl){ _("Take an item"), .icon = "plus" }, "finds");
  sm_phone_list_end_controls (list);
}

static void
add_story_decks (SmPhoneList *list)
{
  g_autoptr (GPtrArray) draws = sm_control_array_new ();
  const SmDeck *deck;

  for (guint i = 0; (deck = sm_state_nth_deck (list->state, i)) != NULL; i++)
    if (sm_deck_is_story (deck))
      {
        SmControl *draw = sm_controls_add (
            draws, g_strdup_printf ("%s: %s", _("Draw a card"), deck->entry.name));

        draw->icon = "cards";
        draw->command = SM_STRV_NEW ("draw", deck->entry.id);
      }
  sm_phone_list_add_moves (list, draws);
}

void
sm_phone_list_board (SmPhoneList *list)
{
  g_autoptr (SmBoard) board = sm_view_hero (list->state, &list->selection, list->hero, TRUE);
  g_autoptr (SmWholeBoard) whole = sm_view_whole_board (list->state, &list->hero->actor);

  sm_phone_list_begin (list, list->hero->profession->entry.name, SM_THEN_STAY);
  add_scores (list, board);
  sm_phone_list_add_heading (list, _("Conditions"));
  for (guint i = 0; i < whole->conditions->len; i++)
    if (((const SmBoardLine *) whole->conditions->pdata[i])->value > 0)
      add_line (list, whole->conditions->pdata[i]);
  add_lone_opener (list, _("Add a condition"), "plus", "conditions");
  add_items (list, whole->items);
  if (whole->abilities->len > 0)
    sm_phone_list_add_heading (list, _("Abilities"));
  add_lines (list, whole->abilities);
  add_story_decks (list);
  add_lone_opener (list, _("Correct a number"), "pencil", "numbers");
  sm_phone_list_end (list);
}

void
sm_phone_list_numbers (SmPhoneList *list)
{
  g_autoptr (SmWholeBoard) whole = sm_view_whole_board (list->state, &list->hero->actor);

  sm_phone_list_begin (list, _("Numbers"), SM_THEN_STAY);
  add_lines (list, whole->stats);
  sm_phone_list_end (list);
}

void
sm_phone_list_item (SmPhoneList *list)
{
  g_autoptr (SmWholeBoard) whole = sm_view_whole_board (list->state, &list->hero->actor);

  for (guint i = 0; i < whole->items->len; i++)
    {
      const SmBoardLine *line = whole->items->pdata[i];

      if ((int) line->entry->index != list->subject)
        continue;
      sm_phone_list_begin (list, line->text, SM_THEN_BACK);
      sm_phone_list_take_text (list, g_strdup (line->detail));
      sm_phone_list_add_moves (list, line->controls);
      sm_phone_list_end (list);
    }
}

static void
list_picks (SmPhoneList *list, const char *title, SmKind kind)
{
  g_autoptr (GPtrArray) picks = sm_view_picks (list->state, kind, &list->hero->actor);

  sm_phone_list_begin (list, title, SM_THEN_BACK);
  sm_phone_list_add_moves (list, picks);
  sm_phone_list_end (list);
}

void
sm_phone_list_finds (SmPhoneList *list)
{
  list_picks (list, _("Take an item"), SM_KIND_ITEM);
}

void
sm_phone_list_conditions (SmPhoneList *list)
{
  list_picks (list, _("Conditions"), SM_KIND_CONDITION);
}

static void
read_step (gint64 step, const SmEvent *event, gpointer steps)
{
  SmControl *line = sm_controls_add (steps, sm_event_summarize (event));

  line->key = g_strdup (SM_NUMBER ((int) step));
  line->detail = sm_view_lines (event);
}

void
sm_phone_list_log (SmPhoneList *list)
{
  g_autoptr (GPtrArray) steps = sm_control_array_new ();
  int back = CLAMP (list->subject, 0, (int) sm_game_step (list->game));
  gint64 last = sm_game_step (list->game) - back;
  g_autoptr (GError) error = NULL;

  sm_phone_list_begin (list, _("Log"), SM_THEN_STAY);
  if (!sm_game_read_log (list->game, MAX (last - LOG_PAGE + 1, 0), last, read_step, steps, &error))
    sm_phone_list_take_text (list, g_strdup (_("The host could not read the log.")));
  for (guint i = steps->len; i-- > 0;)
    sm_phone_list_add_line (list, sm_controls_get (steps, i)->key, sm_controls_get (steps, i)->text,
                            sm_controls_get (steps, i)->detail, NULL);
  sm_phone_list_begin_moves (list);
  if (last >= LOG_PAGE)
    sm_phone_list_add_opener (list, &(SmControl){ .text = _("Older steps") }, "log:%d",
                              back + LOG_PAGE);
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}

/* The page has the name, so it makes the command. */
void
sm_phone_list_professions (SmPhoneList *list)
{
  sm_phone_list_begin (list, _("Seat a new hero"), SM_THEN_PLAY);
  sm_phone_list_begin_moves (list);
  for (guint i = 0; i < list->state->pack->professions.len; i++)
    {
      const SmProfession *profession = list->state->pack->professions.at[i];
      g_autofree char *note = sm_describe_profession (profession);

      json_builder_begin_object (list->builder);
      sm_phone_write_control (list->builder,
                              &(SmControl){ (char *) profession->entry.name, .note = note,
                                            .icon = sm_entry_emblem (profession) });
      sm_phone_add_text (list->builder, "profession", profession->entry.id);
      sm_phone_take_text (list->builder, "name", sm_state_name_hero (list->state, profession));
      json_builder_end_object (list->builder);
    }
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}
