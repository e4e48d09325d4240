/* What the things in a pack do, in words. */
#pragma once

#include "sm-pack.h"

/* "Vision against Reflex, damage 2". Empty if the item does nothing by itself. */
char *sm_describe_item (const SmItem *item);

/* Its own text or else its effects, and then its terms: "… Once a scene. Costs no action." */
char *sm_describe_ability (const SmAbility *ability);

/* "Die: Reactor die; How many: 1". The usual fields are those required, or at their default. */
char *sm_describe_fields (gconstpointer entry, gboolean with_usual);

/* The rules that an enemy has of its own. Empty if it has none, or no @kind. */
char *sm_describe_enemy_rules (const SmEnemyKind *kind);

/* The same with only the @tactic that it has picked, which may be NULL. */
char *sm_describe_enemy_in_play (const SmEnemyKind *kind, const SmTactic *tactic);

/* All that the enemy does under a tactic, without its name and its weight. */
char *sm_describe_tactic (const SmTactic *tactic);

/* The rules of an item, an ability, a condition, a story card or an enemy. Else empty. */
char *sm_describe_rules (const SmEntry *entry);

/* The same for a card, a rule to a line. Paper must keep the hidden counters too, so it tells of
 * them. It shows an item's numbers and an enemy's tactics apart, so those are left out. */
GStrv sm_list_card_rules (const SmEntry *entry);

/* What a trigger does and when, or NULL if it does nothing: "Each round (if Air is 0): Air +1". */
char *sm_describe_trigger (const SmTrigger *trigger);

/* The part of that before the colon. */
char *sm_describe_occasion (const SmTrigger *trigger);

/* One effect, in the words that suit what holds it. */
char *sm_describe_effect (const SmEffect *effect);
