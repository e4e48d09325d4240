/* What is read at a table without the app: the rules of a variant, and the missions. */

#include "sm-parts.h"

#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-prose.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-wording.h"

#include <glib/gi18n.h>

enum
{
  HIGHEST_USUAL = 6 /* score and target */
};

/* Whether any usual check can end so. Paper says nothing of what cannot happen. */
static gboolean
can_end_in (const SmPack *pack, const SmVariant *variant, int outcome)
{
  for (int score = 1; score <= HIGHEST_USUAL; score++)
    for (int target = 1; target <= HIGHEST_USUAL; target++)
      for (guint i = 0; i < MAX (pack->professions.len, 1); i++)
        {
          SmCheck check = sm_variant_plain_check (
              variant, score, target, pack->professions.len > 0 ? pack->professions.at[i] : NULL,
              pack->attributes.len > 0 ? pack->attributes.at[0] : NULL);
          SmOdds odds = sm_variant_odds (variant, &check, NULL);

          if (!sm_odds_are_known (&odds) || odds.of[outcome] > 0)
            return TRUE;
        }
  return sm_variant_method (variant)->resources[0] != NULL && outcome == SM_CRITICAL_SUCCESS;
}

typedef struct
{
  SmProse *prose;
  gboolean is_possible[SM_N_OUTCOMES];
} Booklet;

/* One effect shares the line of its @lead; more are a list under it. */
static void
add_effects (SmProse *prose, const char *lead, const SmList *effects)
{
  if (effects->len > 1)
    sm_prose_add (prose, SM_PROSE_INSET, "%s:", lead);
  for (guint i = 0; i < effects->len; i++)
    {
      g_autofree char *words = sm_describe_effect (effects->at[i]);
      g_autofree char *sentence = sm_text_to_sentence (words);

      if (effects->len > 1)
        sm_prose_add (prose, SM_PROSE_ITEM, "%s", sentence);
      else
        sm_prose_add (prose, SM_PROSE_INSET, "%s: %s", lead, sentence);
    }
}

static void
add_mechanic (SmProse *prose, const SmMechanic *mechanic)
{
  for (guint i = 0; i < mechanic->pools.len; i++)
    {
      g_autofree char *fields = sm_describe_fields (mechanic->pools.at[i], TRUE);

      sm_prose_add (prose, SM_PROSE_INSET, _("The pool “%s”. %s."),
                    ((const SmEntry *) mechanic->pools.at[i])->id, fields);
    }
  for (guint i = 0; i < mechanic->results.len; i++)
    {
      const SmResult *result = mechanic->results.at[i];
      g_autofree char *effects =
          sm_effects_describe (&result->effects, _("the acting hero"), _("the target"));
      g_autofree char *condition =
          result->guard != NULL ? sm_word_condition (result->guard, result) : g_strdup ("");
      g_autoptr (GString) text = g_string_new (sm_outcome_name ((SmOutcome) result->outcome));

      if (result->name != NULL)
        g_string_append_printf (text, " (%s)", result->name);
      if (*effects != '\0')
        sm_text_append (text, ", ", effects);
      if (*condition != '\0')
        sm_prose_add (prose, SM_PROSE_INSET, _("%u. If %s: %s."), i + 1, condition, text->str);
      else
        sm_prose_add (prose, SM_PROSE_INSET, _("%u. Otherwise: %s."), i + 1, text->str);
    }
}

/* A sticker has no room for its die's name. */
static void
add_pieces (SmProse *prose, const SmPack *pack, const SmVariant *variant)
{
  g_autoptr (GArray) rolls = sm_list_printed_rolls (pack, variant, TRUE);
  g_autoptr (GString) dice = g_string_new (NULL);

  if (variant->deck != NULL)
    sm_prose_add (
        prose, SM_PROSE_TEXT, "%s",
        variant->deck->is_bag
            ? _("The deck is a bag: put all back and shuffle after every check.")
            : _("Shuffle the deck, and discard the cards of each check. When it runs out, shuffle the discards and draw on."));
  for (guint i = 0; i < rolls->len; i++)
    sm_text_append_printf (dice, ", ", "%u × %s", g_array_index (rolls, SmPrompt, i).count,
                           g_array_index (rolls, SmPrompt, i).die->entry.name);
  if (dice->len > 0)
    sm_prose_add (prose, SM_PROSE_TEXT, _("The stickers are for these dice, in order: %s."),
                  dice->str);
}

static void
add_skills (SmProse *prose, const SmPack *pack)
{
  g_autoptr (GString) skills = g_string_new (NULL);

  for (guint i = 0; i < pack->skills.len; i++)
    {
      const SmSkill *skill = pack->skills.at[i];

      sm_text_append_printf (
          skills, ", ", skill->untrained != 0 ? _("%s (%s; untrained %s)") : "%s (%s)",
          skill->entry.name, skill->attribute->entry.name, SM_SIGNED (skill->untrained));
    }
  if (skills->len > 0)
    sm_prose_add (prose, SM_PROSE_TEXT, _("A skill adds its rank to its attribute: %s."),
                  skills->str);
}

static void
add_counters (SmProse *prose, const char *lead, const SmList *counters)
{
  g_autoptr (GString) starts = g_string_new (NULL);

  for (guint i = 0; i < counters->len; i++)
    sm_text_append_printf (starts, ", ", "%s %d", ((const SmEntry *) counters->at[i])->name,
                           ((const SmCounter *) counters->at[i])->start);
  if (starts->len > 0)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s: %s.", lead, starts->str);
}

static void
clear_if_found (const SmEntry *entry, gpointer wanted)
{
  if (entry->shape == *(const SmShape **) wanted)
    *(const SmShape **) wanted = NULL;
}

static gboolean
has_any (const SmPack *pack, const SmShape *shape)
{
  sm_pack_walk (pack, clear_if_found, &shape);
  return shape == NULL;
}

static void
add_combat (SmProse *prose, const SmPack *pack, const SmVariant *variant)
{
  sm_prose_add (prose, SM_PROSE_HEADING, "%s", _("Combat"));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s %s",
      _("Attack with a weapon's attribute against the enemy's defence. A success deals its damage."),
      can_end_in (pack, variant, SM_CRITICAL_SUCCESS) ? _("A critical success deals twice that.")
                                                      : "");
  sm_prose_add (
      prose, SM_PROSE_TEXT,
      _("Without a weapon, attack with any attribute against the defence that is paired with it, for %d damage."),
      pack->bare_damage);
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s %s",
      _("When an enemy attacks, check the defence that it names against its attack. A failure costs you its damage."),
      can_end_in (pack, variant, SM_CRITICAL_FAILURE) ? _("A critical failure costs twice that.")
                                                      : "");
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Armour lessens the damage of each attack. At 0 health a hero is down, until healed."));
  if (has_any (pack, &sm_tactic_shape))
    sm_prose_add (
        prose, SM_PROSE_TEXT, "%s",
        _("An enemy picks a tactic as it arrives and as each round begins, and follows it when the round ends. If the “if” of the tactic does not hold as it is picked, pick again."));
}

static void
add_map_rules (SmProse *prose)
{
  sm_prose_add (prose, SM_PROSE_HEADING, "%s", _("Maps"));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Heroes start in section 1. A walk crosses one link into a section with a free space. It costs an action if no free walk is left, if it leaves an enemy, or if the link has a check. Attacks reach the same section unless a card says more. Sections that share a word of sight see each other."));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Unless its card says otherwise, an enemy walks one link toward the nearest hero, and attacks one in its section. It stops once a hero is in range or, on its way to a goal, in its section. It takes the shortest way, by the lowest numbers, and enters nothing unexplored."));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Nobody crosses a closed link, which has a padlock, until a rule opens it. An unexplored section lies under its cover until a hero walks in, or a rule reveals it or puts a figure there."));
}

void
sm_paper_add_summary (SmPaper *paper, const SmPack *pack, const SmVariant *variant)
{
  const SmMechanic *mechanic = sm_variant_as_mechanic (variant);
  g_autoptr (SmProse) prose = sm_prose_new ();
  g_autofree char *numbers = sm_describe_fields (variant, TRUE);

  sm_prose_add (prose, SM_PROSE_TITLE, "%s", pack->entry.name);
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Each player takes a board, the token of that profession and its items, and puts a ● on its full health. Put a ● on each counter's start, and read the mission from scene 1. The cards may call for ordinary dice."));
  sm_prose_add (prose, SM_PROSE_HEADING, _("A check: %s"), variant->entry.name);
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Your score is an attribute, moved by items and conditions. It meets a target: a defence, or a number in the mission."));
  add_skills (prose, pack);
  sm_prose_add (prose, SM_PROSE_TEXT, "%s",
                mechanic != NULL && mechanic->description != NULL ? mechanic->description : "");
  sm_prose_add (prose, SM_PROSE_TEXT, "%s", _(sm_variant_method (variant)->rules));
  sm_prose_add (prose, SM_PROSE_INSET, "%s", numbers);
  if (mechanic != NULL)
    add_mechanic (prose, mechanic);
  add_pieces (prose, pack, variant);

  add_combat (prose, pack, variant);

  sm_prose_add (prose, SM_PROSE_HEADING, "%s", _("Rounds"));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Heroes spend their actions in any order. An attack, a check, doing nothing, an item and an ability each cost one. A plain option, and passing an item, are free."));
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("Then conditions act, each enemy attacks, and what happens each round happens. An enemy stays with its hero, or takes the one with the fewest enemies. When nobody stands, the mission is lost."));
  if (pack->conditions.len > 0)
    sm_prose_add (
        prose, SM_PROSE_TEXT, "%s",
        _("A condition gains a stage each time it is inflicted, up to its last, and ends at stage 0."));
  if (pack->enemies.len > 0)
    sm_prose_add (
        prose, SM_PROSE_TEXT, "%s",
        _("Letter tokens tell enemies apart, and the −1 and −5 tokens show the health that one has lost."));
  sm_prose_add (prose, SM_PROSE_TEXT, "%s",
                _("A counter never falls below 0, and division rounds down."));
  add_counters (prose, _("These counters last through a campaign, and start at"), &pack->counters);
  if (has_any (pack, &sm_story_card_type.shape))
    sm_prose_add (
        prose, SM_PROSE_TEXT, "%s",
        _("Shuffle each story deck by itself. Read a drawn card, do what it says, and discard it. An empty deck takes its discards, shuffled, but for those marked “Only once”."));
  if (has_any (pack, &sm_map_shape))
    add_map_rules (prose);
  sm_paper_judge (paper, sm_prose_print (prose, paper, !sm_paper_get_style (paper)->is_large),
                  variant->entry.file, variant->entry.line, _("The rules summary"));
}

static void
add_triggers (const Booklet *book, const SmList *triggers)
{
  for (guint i = 0; i < triggers->len; i++)
    {
      const SmTrigger *trigger = triggers->at[i];
      g_autofree char *occasion = sm_describe_occasion (trigger);

      if (trigger->entry.shape == &sm_when_shape || trigger->occasion >= SM_N_OUTCOMES ||
          book->is_possible[trigger->occasion])
        add_effects (book->prose, occasion, &trigger->effects);
    }
}

static void
add_way (SmProse *prose, const char *lead, const SmScene *to)
{
  if (to != NULL)
    sm_prose_add (prose, SM_PROSE_INSET, _("%s: %s (scene %u)."), lead, to->entry.name,
                  to->entry.index + 1);
}

static char *
describe_check (const SmOption *check)
{
  g_autofree char *target = sm_word_number (check->target, check);

  return g_strdup_printf (_("Check %s against %s."), sm_option_trait (check)->name, target);
}

static void
add_option (const Booklet *book, const SmOption *option)
{
  g_autofree char *guarded = sm_word_guarded (option->text, option->guard, option);
  g_autoptr (GString) terms = g_string_new (NULL);
  SmProse *prose = book->prose;

  if (sm_option_is_check (option))
    sm_text_take (terms, " ", describe_check (option));
  if (option->at != NULL)
    sm_text_append_printf (terms, " ", "%s: %s (%d).", _("Only in the section"),
                           option->at->entry.name, sm_section_number (option->at));
  if (option->needs != NULL)
    sm_text_append_printf (terms, " ", "%s: %s.", _("Needs the item"), option->needs->entry.name);
  if (option->once)
    sm_text_append_printf (terms, " ", "%s.", _("Only once"));
  sm_prose_add (prose, SM_PROSE_TEXT, "▸ %s", guarded);
  sm_prose_add (prose, SM_PROSE_INSET, "%s", terms->str);
  add_effects (prose, _("Effects"), &option->effects);
  add_triggers (book, &option->ons);
  add_way (prose, _("Leads to"), option->to);
  for (int outcome = SM_CRITICAL_SUCCESS; outcome >= 0; outcome--)
    if (book->is_possible[outcome])
      add_way (prose, _(sm_occasion_names[outcome]), option->branches[outcome]);
}

static void
add_objective (SmProse *prose, const char *objective)
{
  if (objective != NULL)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s: %s", _("Objective"), objective);
}

static void
add_scene (const Booklet *book, const SmScene *scene)
{
  SmProse *prose = book->prose;

  sm_prose_add (prose, SM_PROSE_HEADING, "%u. %s", scene->entry.index + 1, scene->entry.name);
  sm_prose_add (prose, SM_PROSE_TEXT, "%s", scene->text);
  if (scene->map != NULL)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s: %s", _("Map"), scene->map->entry.name);
  add_objective (prose, scene->objective);
  add_effects (prose, scene->once ? _("On the first arrival") : _("On arrival"), &scene->effects);
  add_triggers (book, &scene->ons);
  add_triggers (book, &scene->whens);
  for (guint i = 0; i < scene->options.len; i++)
    add_option (book, scene->options.at[i]);
  if (scene->ends)
    sm_prose_add (prose, SM_PROSE_TEXT, "■ %s",
                  scene->ending == SM_ENDING_WON    ? _("The mission is won.")
                  : scene->ending == SM_ENDING_LOST ? _("The mission is lost.")
                                                    : _("The mission is over."));
  if (scene->next != NULL)
    sm_prose_add (prose, SM_PROSE_INSET, "%s: %s.", _("Next mission"), scene->next->entry.name);
}

/* What the board does not show, and its links again, as a cut between two sheets may run through
 * their signs. */
static void
add_map (const Booklet *book, const SmMap *map)
{
  SmProse *prose = book->prose;

  sm_prose_add (prose, SM_PROSE_HEADING, "%s: %s", _("Map"), map->entry.name);
  sm_prose_add (prose, SM_PROSE_TEXT, _("The heroes start in %s."),
                ((const SmEntry *) map->sections.at[0])->name);
  for (guint i = 0; i < map->sections.len; i++)
    {
      const SmSection *section = map->sections.at[i];

      if (!section->hidden && section->ons.len == 0)
        continue;
      sm_prose_add (prose, SM_PROSE_TEXT, "%d %s. %s", sm_section_number (section),
                    section->entry.name, section->text != NULL ? section->text : "");
      if (section->hidden && section->goal)
        sm_prose_add (prose, SM_PROSE_INSET, "%s", _("Some enemies make for it."));
      add_triggers (book, &section->ons);
    }
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];

      g_autoptr (GString) terms = g_string_new (link->closed ? _("It starts closed.") : "");

      if (link->only != SM_UNSET)
        sm_text_append (terms, " ",
                        link->only == SM_SIDE_HEROES ? _("Only heroes cross it.")
                                                     : _("Only enemies cross it."));
      if (link->check.target != NULL)
        sm_text_take (terms, " ", describe_check (&link->check));
      if (terms->len > 0)
        sm_prose_add (prose, SM_PROSE_TEXT, _("Between %s and %s: %s"), link->from->entry.name,
                      link->to->entry.name, terms->str);
      add_triggers (book, &link->check.ons);
    }
}

void
sm_paper_add_booklet (SmPaper *paper, const SmPack *pack, const SmVariant *variant)
{
  Booklet book;

  for (int outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
    book.is_possible[outcome] = can_end_in (pack, variant, outcome);
  for (guint m = 0; m < pack->missions.len; m++)
    {
      const SmMission *mission = pack->missions.at[m];
      g_autoptr (SmProse) prose = sm_prose_new ();
      g_autofree char *what = g_strdup_printf (_("The mission “%s”"), mission->entry.name);

      book.prose = prose;
      sm_prose_add (prose, SM_PROSE_TITLE, "%s", mission->entry.name);
      add_objective (prose, mission->objective);
      if (mission->actions != SM_UNSET)
        sm_prose_add (prose, SM_PROSE_TEXT, "%s: %d", _("Actions a round"), mission->actions);

      if (mission->maps.len > 0)
        sm_prose_add (prose, SM_PROSE_TEXT, "%s: %d", _("Free walks a round"), mission->walks);
      if (sm_mission_shift (mission, variant) != 0)
        sm_prose_add (
            prose, SM_PROSE_TEXT,
            _("Under %s: %s to the target of every check, and to each enemy's defences and attack."),
            variant->entry.name, SM_SIGNED (sm_mission_shift (mission, variant)));
      add_counters (prose, _("Its counters start at"), &mission->counters);
      add_triggers (&book, &mission->ons);
      add_triggers (&book, &mission->whens);
      for (guint i = 0; i < mission->scenes.len; i++)
        add_scene (&book, mission->scenes.at[i]);
      for (guint i = 0; i < mission->maps.len; i++)
        add_map (&book, mission->maps.at[i]);
      sm_paper_judge (paper, sm_prose_print (prose, paper, FALSE), mission->entry.file,
                      mission->entry.line, what);
    }
}
