/* A command at work: the state being changed and the event being written. Private to the table. */
#pragma once

#include "sm-command.h"
#include "sm-error.h"

typedef struct
{
  const SmCommand *command;
  const SmEvent *previous;
  SmState *state; /* a copy, thrown away if the command is refused */
  SmEvent *event;
  const char *const *args; /* NULL-terminated, without the verb and the options */
  int bonus;
  int dc;
  const char *deck;
} SmChange;

typedef enum
{
  SM_VERB_ANSWERS =
      1 << 0,             /* allowed only while an action waits; all others only while none does */
  SM_VERB_ROLLS = 1 << 1, /* takes a bonus and a DC */
  SM_VERB_DRAWS = 1 << 2, /* takes a deck */
} SmVerbFlags;

typedef struct
{
  SmVerbHelp help;
  guint min_args, max_args;
  gboolean (*run) (SmChange *change, GError **error);
  SmVerbFlags flags;
} SmVerb;

/* Each table ends with a verb that has no name. */
extern const SmVerb sm_action_verbs[];
extern const SmVerb sm_hero_verbs[];
extern const SmVerb sm_item_verbs[];
extern const SmVerb sm_enemy_verbs[];
extern const SmVerb sm_deck_verbs[];
extern const SmVerb sm_mission_verbs[];
extern const SmVerb sm_game_verbs[];

#define sm_change_title(change, ...) ((change)->event->title = sm_phrase_new (__VA_ARGS__, NULL))
#define sm_change_tell(change, ...)                                                                \
  sm_event_add_line ((change)->event, sm_phrase_new (__VA_ARGS__, NULL))

/* The hero, or the pack's entry, that the argument at @position names. */
SmHero *sm_change_hero (const SmChange *self, guint position, GError **error);
gconstpointer sm_change_entry (const SmChange *self, guint position, SmKind kind, GError **error);

/* Which of @keywords the argument at @position is, or -1. */
int sm_change_keyword (const SmChange *self,
                       guint position,
                       const char *const *keywords,
                       GError **error);

/* The argument at @position, trimmed, if it can be the name of a hero or an enemy. */
char *sm_change_name (const SmChange *self, guint position, GError **error);

gboolean sm_change_parse_check (const SmChange *self, SmAction *action, GError **error);
