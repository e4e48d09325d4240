/* What the things in a pack do, in words. */
#pragma once

#include "sm-pack.h"

/* "Vision against Reflex, damage 2". Empty if the item does nothing by itself. */
char *sm_describe_item (const SmItem *item);

/* Its own text or else its effects, and then its terms: "… Free, once a scene." */
char *sm_describe_ability (const SmAbility *ability);

/* "Die: Reactor die; How many: 1". The usual fields are those required, or at their default. */
char *sm_describe_fields (gconstpointer entry, gboolean with_usual);

/* The rules that an enemy has of its own. Empty if it has none, or no @kind. */
char *sm_describe_enemy_rules (const SmEnemyKind *kind);

/* The same with only the @tactic that it has picked, which may be NULL. */
char *sm_describe_enemy_in_play (const SmEnemyKind *kind, const SmTactic *tactic);

/* What sets a tactic apart, without its name and its weight. May be empty. */
char *sm_describe_tactic (const SmTactic *tactic);

/* What a story card's @effects do. May be empty. */
char *sm_describe_effects (const SmList *effects);

/* Any of these, or a condition. Empty for other entries. */
char *sm_describe_rules (const SmEntry *entry);
