#include "sm-state.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

const char *const sm_enemy_mode_ids[] = { "defend", "enemy-acts", "auto-hit", NULL };
const char *const sm_enemy_mode_names[] = { N_("The hero defends"), N_("The enemy rolls"),
                                            N_("Enemies always hit"), NULL };
const char *const sm_resolver_ids[] = { "app", "dice", "table", NULL };
const char *const sm_resolver_names[] = { N_("Shipmate rolls"), N_("Real dice, typed in"),
                                          N_("The table resolves"), NULL };
const char *const sm_action_ids[] = { "none", "check", "attack", "defend", "rest", NULL };

static SmState *
allocate (SmPack *pack)
{
  SmState *self = g_new0 (SmState, 1);

  self->pack = sm_pack_ref (pack);
  self->heroes = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_hero_free);
  self->enemies = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_enemy_free);
  self->done = g_ptr_array_new ();
  self->piles = g_new (SmPile, pack->most_decks);
  return self;
}

SmState *
sm_state_new (SmPack *pack, guint64 seed)
{
  SmState *self = allocate (pack);

  sm_state_fields_reset (self, SM_OF_GAME, SM_RESETS_NEVER);
  self->variant = pack->default_variant;
  sm_state_reset_counters (self, &pack->counters);
  sm_random_init (&self->random, seed);
  for (guint i = 0; i < pack->decks.len; i++)
    sm_pile_init (&self->piles[i], pack->decks.at[i], &self->random);
  return self;
}

SmState *
sm_state_new_with_party (const SmState *party, guint64 seed)
{
  SmState *self = sm_state_new (party->pack, seed);

  self->variant = party->variant;
  self->enemy_mode = party->enemy_mode;
  self->resolver = party->resolver;
  self->last_id = party->last_id;
  for (guint seat = 0; seat < party->heroes->len; seat++)
    {
      g_ptr_array_add (self->heroes, sm_hero_copy (sm_state_hero (party, seat), self->pack));
      sm_hero_restore (sm_state_hero (self, seat), self->pack);
      sm_state_hero (self, seat)->actor.at = NULL;
    }
  return self;
}

void
sm_state_assign (SmState **copy, const SmState *source)
{
  SmState *self = *copy != NULL ? *copy : (*copy = allocate (source->pack));

  memcpy ((char *) self + offsetof (SmState, random), (char *) source + offsetof (SmState, random),
          offsetof (SmState, attempt) - offsetof (SmState, random));
  if (sm_state_is_waiting (source))
    self->attempt = source->attempt;
  sm_ptr_array_assign (self->done, source->done);
  for (guint i = 0; sm_state_nth_deck (source, i) != NULL; i++)
    memcpy (&self->piles[i], &source->piles[i],
            offsetof (SmPile, cards) + source->piles[i].size * sizeof *source->piles[i].cards);

  if (self->heroes->len > source->heroes->len)
    g_ptr_array_set_size (self->heroes, (int) source->heroes->len);
  for (guint seat = 0; seat < source->heroes->len; seat++)
    if (seat < self->heroes->len)
      sm_hero_assign (sm_state_hero (self, seat), sm_state_hero (source, seat), self->pack);
    else
      g_ptr_array_add (self->heroes, sm_hero_copy (sm_state_hero (source, seat), self->pack));

  if (self->enemies->len > source->enemies->len)
    g_ptr_array_set_size (self->enemies, (int) source->enemies->len);
  for (guint i = 0; i < source->enemies->len; i++)
    {
      if (i == self->enemies->len)
        g_ptr_array_add (self->enemies, sm_enemy_new (NULL));
      sm_enemy_assign (self->enemies->pdata[i], source->enemies->pdata[i]);
    }
}

SmState *
sm_state_copy (const SmState *self)
{
  SmState *copy = NULL;

  sm_state_assign (&copy, self);
  return copy;
}

void
sm_state_free (SmState *self)
{
  g_ptr_array_unref (self->heroes);
  g_ptr_array_unref (self->enemies);
  g_ptr_array_unref (self->done);
  g_free (self->piles);
  sm_pack_unref (self->pack);
  g_free (self);
}

gboolean
sm_state_mark_done (SmState *self, gconstpointer entry)
{
  gboolean is_new = !sm_state_has_done (self, entry);

  if (is_new)
    g_ptr_array_add (self->done, (gpointer) entry);
  return is_new;
}

void
sm_state_leave_mission (SmState *self)
{
  SmActor *actor;

  for (guint i = 0; (actor = sm_state_nth_actor (self, i)) != NULL; i++)
    actor->at = NULL;
  self->mission = NULL;
  self->scene = NULL;
  self->wiped_out = FALSE;
  g_ptr_array_set_size (self->done, 0);
}

/* The pack's @own entries, and then any of the mission's. */
static gconstpointer
find_in_force (const SmList *own, const SmList *missions, guint position)
{
  if (position < own->len)
    return own->at[position];
  return missions != NULL && position - own->len < missions->len ? missions->at[position - own->len]
                                                                 : NULL;
}

const SmCounter *
sm_state_nth_counter (const SmState *self, guint position)
{
  return find_in_force (&self->pack->counters,
                        self->mission != NULL ? &self->mission->counters : NULL, position);
}

const SmDeck *
sm_state_nth_deck (const SmState *self, guint position)
{
  return find_in_force (&self->pack->decks, self->mission != NULL ? &self->mission->decks : NULL,
                        position);
}

const SmDeck *
sm_state_find_deck (const SmState *self, const char *word, GError **error)
{
  g_autoptr (GPtrArray) decks = g_ptr_array_new ();

  for (guint i = 0; sm_state_nth_deck (self, i) != NULL; i++)
    g_ptr_array_add (decks, (gpointer) sm_state_nth_deck (self, i));
  return sm_list_match (&(SmList){ decks->len, (gconstpointer *) decks->pdata }, word,
                        _("There is no deck “%s”. %s"), error);
}

int
sm_state_defence (const SmState *self, const SmActor *actor, const SmDefence *defence)
{
  int value = actor->defences[defence->entry.index] +
              sm_actor_condition_modifier (actor, defence->attribute) +
              (actor->is_enemy ? sm_state_shift (self) : 0);

  return CLAMP (value, 0, SM_MAX_SCORE);
}

void
sm_state_reset_counters (SmState *self, const SmList *counters)
{
  for (guint i = 0; i < counters->len; i++)
    *sm_state_counter (self, counters->at[i]) = ((const SmCounter *) counters->at[i])->start;
}

guint
sm_state_count_standing (const SmState *self)
{
  guint count = 0;

  for (guint seat = 0; seat < self->heroes->len; seat++)
    count += sm_state_hero (self, seat)->actor.health > 0;
  return count;
}

SmActor *
sm_state_nth_actor (const SmState *self, guint position)
{
  if (position < self->heroes->len)
    return self->heroes->pdata[position];
  position -= self->heroes->len;
  return position < self->enemies->len ? self->enemies->pdata[position] : NULL;
}

int
sm_state_allowance (const SmState *self, const SmActor *actor)
{
  if (!sm_state_is_in_turns (self))
    return 0;
  return actor->is_enemy ? !self->enemies_acted : self->mission->actions;
}

SmPile *
sm_state_pile (const SmState *self)
{
  return self->variant->deck != NULL ? sm_state_deck_pile (self, self->variant->deck) : NULL;
}

int
sm_state_find_seat (const SmState *self, const char *name, GError **error)
{
  const char *names[SM_MAX_HEROES + 1] = { NULL };
  g_autofree char *remedy = NULL;
  int seat;

  for (guint i = 0; i < self->heroes->len; i++)
    names[i] = sm_state_hero (self, i)->name;
  seat = sm_text_find (name, names);
  if (seat >= 0 || error == NULL)
    return seat >= 0 ? seat : SM_NOBODY;

  remedy = names[0] != NULL ? sm_text_suggest (name, names) : g_strdup (_("Add a hero first."));
  sm_refuse (error, _("There is no hero “%s”. %s"), name, remedy);
  return SM_NOBODY;
}

SmEnemy *
sm_state_enemy (const SmState *self, char label)
{
  for (guint i = 0; i < self->enemies->len; i++)
    {
      SmEnemy *enemy = self->enemies->pdata[i];

      if (enemy->label[0] == label)
        return enemy;
    }
  return NULL;
}

SmEnemy *
sm_state_find_enemy (const SmState *self, const char *label, GError **error)
{
  SmEnemy *found = strlen (label) == 1 ? sm_state_enemy (self, g_ascii_toupper (label[0])) : NULL;
  g_autoptr (GString) labels = NULL;

  if (found != NULL)
    return found;

  labels = g_string_new (NULL);
  for (guint i = 0; i < self->enemies->len; i++)
    sm_text_append (labels, ", ", ((SmEnemy *) self->enemies->pdata[i])->label);
  if (labels->len == 0)
    sm_refuse (error, _("There are no enemies in play."));
  else
    sm_refuse (error, _("There is no enemy “%s”. The enemies in play are: %s."), label,
               labels->str);
  return NULL;
}

gpointer
sm_state_actor (const SmState *self, guint id)
{
  for (guint i = 0; i < self->heroes->len; i++)
    if (((SmActor *) self->heroes->pdata[i])->id == id)
      return self->heroes->pdata[i];
  for (guint i = 0; i < self->enemies->len; i++)
    if (((SmActor *) self->enemies->pdata[i])->id == id)
      return self->enemies->pdata[i];
  return NULL;
}

guint
sm_state_seat (const SmState *self, guint id)
{
  guint seat = 0;

  while (sm_state_hero (self, seat)->actor.id != id)
    seat++;
  return seat;
}

char *
sm_state_name_hero (const SmState *self, const SmProfession *profession)
{
  const char *whole = profession->entry.name;
  g_autofree char *stem =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), SM_MAX_NAME_LENGTH - 3));
  char *name = g_strdup (stem);

  for (int number = 2; sm_state_find_seat (self, name, NULL) != SM_NOBODY; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  return name;
}

static void
admit (SmState *self, SmActor *actor)
{
  actor->id = ++self->last_id;
  actor->actions = sm_state_allowance (self, actor);
  actor->at = sm_state_map (self) != NULL ? sm_state_map (self)->sections.at[0] : NULL;
}

SmHero *
sm_state_add_hero (SmState *self, const char *name, const SmProfession *profession)
{
  g_autofree char *usual = name == NULL ? sm_state_name_hero (self, profession) : NULL;
  SmHero *hero = sm_hero_new (self->pack, name != NULL ? name : usual, profession);

  admit (self, &hero->actor);
  hero->walks = self->mission != NULL ? self->mission->walks : 0;
  g_ptr_array_add (self->heroes, hero);
  return hero;
}

SmEnemy *
sm_state_add_enemy (SmState *self, SmEnemy *enemy)
{
  int place = 0;

  while (sm_state_enemy (self, (char) ('A' + place)) != NULL)
    place++;
  admit (self, &enemy->actor);
  enemy->label[0] = (char) ('A' + place);
  g_ptr_array_insert (self->enemies, place, enemy);
  return enemy;
}
