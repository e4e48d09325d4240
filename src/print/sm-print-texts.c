/* What is read at a table without the app: the rules of a variant, and the missions. */

#include "sm-parts.h"

#include "sm-mechanic.h"
#include "sm-phrase.h"
#include "sm-prose.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static char *
describe_effects (const SmList *effects)
{
  return sm_effects_describe (effects, _("the acting hero"), _("the target"));
}

static void
add_effects (SmProse *prose, const char *lead, const SmFormula *guard, const SmList *effects)
{
  g_autofree char *occasion = sm_describe_guarded (lead, guard);
  g_autofree char *text = describe_effects (effects);

  if (*text != '\0')
    sm_prose_add (prose, SM_PROSE_INSET, "%s: %s.", occasion, text);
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
      g_autofree char *effects = describe_effects (&result->effects);
      g_autoptr (GString) text = g_string_new (sm_outcome_name ((SmOutcome) result->outcome));

      if (result->name != NULL)
        g_string_append_printf (text, " (%s)", result->name);
      if (*effects != '\0')
        sm_text_append (text, ", ", effects);
      if (result->guard != NULL)
        sm_prose_add (prose, SM_PROSE_INSET, _("%u. If %s: %s."), i + 1,
                      sm_formula_text (result->guard), text->str);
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

  if (variant->deck != NULL && variant->deck->is_bag)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s",
                  _("The deck is a bag: put all back and shuffle after every check."));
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

      sm_text_append_printf (skills, ", ", "%s (%s, %+d)", skill->entry.name,
                             skill->attribute->entry.name, skill->untrained);
    }
  if (skills->len > 0)
    sm_prose_add (prose, SM_PROSE_TEXT,
                  _("A skill adds its rank to its attribute, or this much if untrained: %s."),
                  skills->str);
}

static void
add_counters (SmProse *prose, const SmList *counters)
{
  for (guint i = 0; i < counters->len; i++)
    {
      const SmCounter *counter = counters->at[i];

      sm_prose_add (prose, SM_PROSE_INSET,
                    counter->max != SM_USUAL_COUNTER_MAX
                        ? _("The counter %s (“%s” in formulas) starts at %d, and is at most %d.")
                        : _("The counter %s (“%s” in formulas) starts at %d."),
                    counter->entry.name, counter->entry.id, counter->start, counter->max);
    }
}

static gboolean
has_maps (const SmPack *pack)
{
  for (guint i = 0; i < pack->missions.len; i++)
    if (((const SmMission *) pack->missions.at[i])->maps.len > 0)
      return TRUE;
  return FALSE;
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
      _("On its turn an enemy follows its tactic, walks as many links as its speed (1) until a hero is in range, and attacks. It takes the shortest way, by the lowest numbers, and enters nothing unexplored. Armour lessens the damage of each attack."));
}

void
sm_paper_add_summary (SmPaper *paper, const SmPack *pack, const SmVariant *variant)
{
  const SmMechanic *mechanic = sm_variant_as_mechanic (variant);
  g_autoptr (SmProse) prose = sm_prose_new ();
  g_autofree char *numbers = sm_describe_fields (variant, TRUE);

  sm_prose_add (prose, SM_PROSE_TITLE, "%s", pack->entry.name);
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

  sm_prose_add (prose, SM_PROSE_HEADING, "%s", _("Combat"));
  sm_prose_add (
      prose, SM_PROSE_TEXT,
      _("Attack with a weapon's attribute against the enemy's defence. A success deals its damage, and a critical success twice that. Without a weapon the damage is %d."),
      pack->bare_damage);
  sm_prose_add (
      prose, SM_PROSE_TEXT, "%s",
      _("When an enemy attacks, check your defence against its attack. A failure costs you its damage, and a critical failure twice that. At 0 health a hero is down, until healed."));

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
        _("Letter tokens tell enemies apart, and each −1 token is a point of health that one has lost."));
  if (pack->counters.len > 0)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s",
                  _("These last from one mission of a campaign to the next:"));
  add_counters (prose, &pack->counters);
  if (has_maps (pack))
    add_map_rules (prose);
  sm_paper_judge (paper, sm_prose_print (prose, paper, !sm_paper_get_style (paper)->is_large),
                  variant->entry.file, variant->entry.line, _("The rules summary"));
}

static void
add_triggers (SmProse *prose, const SmList *ons, const SmList *whens)
{
  for (guint i = 0; i < ons->len; i++)
    {
      const SmTrigger *on = ons->at[i];

      add_effects (prose, _(sm_occasion_names[on->occasion]), on->guard, &on->effects);
    }
  for (guint i = 0; whens != NULL && i < whens->len; i++)
    {
      const SmTrigger *when = whens->at[i];
      g_autofree char *lead = g_strdup_printf (_("As soon as %s"), sm_formula_text (when->guard));

      add_effects (prose, lead, NULL, &when->effects);
    }
}

static void
add_way (SmProse *prose, const char *lead, const SmScene *to)
{
  if (to != NULL)
    sm_prose_add (prose, SM_PROSE_INSET, "%s: %s (%u).", lead, to->entry.name, to->entry.index + 1);
}

static void
add_option (SmProse *prose, const SmOption *option)
{
  g_autofree char *guarded = sm_describe_guarded (option->text, option->guard);
  g_autoptr (GString) terms = g_string_new (NULL);

  if (sm_option_is_check (option))
    g_string_printf (terms, _("Check %s against %s."), sm_option_trait (option)->name,
                     sm_formula_text (option->target));
  if (option->at != NULL)
    sm_text_append_printf (terms, " ", "%s: %s (%d).", _("Only in the section"),
                           option->at->entry.name, sm_section_number (option->at));
  if (option->needs != NULL)
    sm_text_append_printf (terms, " ", "%s: %s.", _("Needs the item"), option->needs->entry.name);
  if (option->once)
    sm_text_append_printf (terms, " ", "%s.", _("Only once"));
  sm_prose_add (prose, SM_PROSE_TEXT, "▸ %s", guarded);
  sm_prose_add (prose, SM_PROSE_INSET, "%s", terms->str);
  add_effects (prose, _("Effects"), NULL, &option->effects);
  add_triggers (prose, &option->ons, NULL);
  add_way (prose, _("Leads to"), option->to);
  for (int outcome = SM_CRITICAL_SUCCESS; outcome >= 0; outcome--)
    add_way (prose, _(sm_occasion_names[outcome]), option->branches[outcome]);
}

static void
add_objective (SmProse *prose, const char *objective)
{
  if (objective != NULL)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s: %s", _("Objective"), objective);
}

static void
add_scene (SmProse *prose, const SmScene *scene)
{
  sm_prose_add (prose, SM_PROSE_HEADING, "%u. %s", scene->entry.index + 1, scene->entry.name);
  sm_prose_add (prose, SM_PROSE_TEXT, "%s", scene->text);
  if (scene->map != NULL)
    sm_prose_add (prose, SM_PROSE_TEXT, "%s: %s", _("Map"), scene->map->entry.name);
  add_objective (prose, scene->objective);
  add_effects (prose, scene->once ? _("On the first arrival") : _("On arrival"), NULL,
               &scene->effects);
  add_triggers (prose, &scene->ons, &scene->whens);
  for (guint i = 0; i < scene->options.len; i++)
    add_option (prose, scene->options.at[i]);
  if (scene->ends)
    sm_prose_add (prose, SM_PROSE_TEXT, "■ %s",
                  scene->ending == SM_ENDING_WON    ? _("The mission is won.")
                  : scene->ending == SM_ENDING_LOST ? _("The mission is lost.")
                                                    : _("The mission is over."));
  if (scene->next != NULL)
    sm_prose_add (prose, SM_PROSE_INSET, "%s: %s.", _("Next mission"), scene->next->entry.name);
}

/* Only what the board does not show. */
static void
add_map (SmProse *prose, const SmMap *map)
{
  sm_prose_add (prose, SM_PROSE_HEADING, "%s: %s", _("Map"), map->entry.name);
  for (guint i = 0; i < map->sections.len; i++)
    {
      const SmSection *section = map->sections.at[i];

      if (!section->hidden && section->ons.len == 0)
        continue;
      sm_prose_add (prose, SM_PROSE_TEXT, "%d %s. %s", sm_section_number (section),
                    section->entry.name, section->text != NULL ? section->text : "");
      if (section->hidden && section->goal)
        sm_prose_add (prose, SM_PROSE_INSET, "%s", _("Some enemies make for it."));
      add_triggers (prose, &section->ons, NULL);
    }
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];

      if (link->entry.id == NULL && link->check.ons.len == 0)
        continue;
      sm_prose_add (prose, SM_PROSE_TEXT,
                    link->entry.id != NULL ? _("The link from %d to %d is “%s”.")
                                           : _("The link from %d to %d:"),
                    sm_section_number (link->from), sm_section_number (link->to), link->entry.name);
      add_triggers (prose, &link->check.ons, NULL);
    }
}

static void
add_shifts (SmProse *prose, const SmPack *pack, const SmMission *mission)
{
  for (guint i = 0; i < pack->variants.len; i++)
    if (sm_mission_shift (mission, pack->variants.at[i]) != 0)
      sm_prose_add (
          prose, SM_PROSE_TEXT,
          _("Under %s: %s to the target of every check, and to each enemy's defences and attack."),
          ((const SmEntry *) pack->variants.at[i])->name,
          SM_SIGNED (sm_mission_shift (mission, pack->variants.at[i])));
}

void
sm_paper_add_booklet (SmPaper *paper, const SmPack *pack)
{
  for (guint m = 0; m < pack->missions.len; m++)
    {
      const SmMission *mission = pack->missions.at[m];
      g_autoptr (SmProse) prose = sm_prose_new ();
      g_autofree char *what = g_strdup_printf (_("The mission “%s”"), mission->entry.name);

      sm_prose_add (prose, SM_PROSE_TITLE, "%s", mission->entry.name);
      add_objective (prose, mission->objective);
      if (mission->actions != SM_UNSET)
        sm_prose_add (prose, SM_PROSE_TEXT, "%s: %d", _("Actions a round"), mission->actions);

      if (mission->maps.len > 0)
        sm_prose_add (prose, SM_PROSE_TEXT, "%s: %d", _("Free walks a round"), mission->walks);
      add_shifts (prose, pack, mission);
      add_counters (prose, &mission->counters);
      add_triggers (prose, &mission->ons, &mission->whens);
      for (guint i = 0; i < mission->scenes.len; i++)
        add_scene (prose, mission->scenes.at[i]);
      for (guint i = 0; i < mission->maps.len; i++)
        add_map (prose, mission->maps.at[i]);
      sm_paper_judge (paper, sm_prose_print (prose, paper, FALSE), mission->entry.file,
                      mission->entry.line, what);
    }
}
