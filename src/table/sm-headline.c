#include "sm-headline.h"

#include <glib/gi18n.h>

typedef struct
{
  int down, hurt, affected;
  int grazed;         /* of the affected: those who were hit, and no more came of it */
  const char *fallen; /* one of those who went down */
} Toll;

static Toll
count_toll (const SmEvent *event)
{
  Toll toll = { 0 };

  for (guint i = 0; i < event->impacts->len; i++)
    {
      const SmImpact *impact = event->impacts->pdata[i];

      if (impact->is_enemy)
        continue;
      toll.down += sm_impact_is_fall (impact);
      toll.hurt += impact->lost > 0;
      toll.affected += sm_impact_is_bad (impact);
      toll.grazed += sm_impact_is_graze (impact);
      if (sm_impact_is_fall (impact))
        toll.fallen = impact->name;
    }
  return toll;
}

static SmPhrase *
word_falls (Toll toll)
{
  return toll.down == 1
             ? sm_phrase_new (N_("{hero} is down"), toll.fallen, NULL)
             : sm_phrase_new (NP_("{count} down", "{count} down"), SM_NUMBER (toll.down), NULL);
}

void
sm_event_head_with_party (SmEvent *self, gboolean has_attacks)
{
  Toll toll = count_toll (self);

  if (toll.down > 0)
    sm_event_set_headline (self, SM_CRITICAL_FAILURE, word_falls (toll));
  else if (toll.affected > 0)
    sm_event_set_headline (self, SM_FAILURE,
                           sm_phrase_new (toll.hurt > 0 ? NP_("{count} hurt", "{count} hurt")
                                          : toll.grazed == toll.affected
                                              ? NP_("{count} hit, unhurt", "{count} hit, unhurt")
                                              : NP_("{count} affected", "{count} affected"),
                                          SM_NUMBER (toll.hurt > 0 ? toll.hurt : toll.affected),
                                          NULL));
  else if (has_attacks)
    sm_event_set_headline (self, SM_SUCCESS, sm_phrase_new (N_("All safe"), NULL));
}

void
sm_event_mend_attack (SmEvent *self, const SmImpact *target, int damage, int health)
{
  gboolean is_defeat = target->is_enemy && sm_impact_is_fall (target);

  if (!target->is_enemy && !target->was_hit && sm_impact_is_bad (target))
    sm_event_set_headline (
        self, SM_FAILURE,
        sm_phrase_new (target->lost > 0 ? N_("Dodged, but hurt") : N_("Dodged, at a price"),
                       NULL));
  else if (is_defeat && health > 0)
    sm_event_set_headline (self, MAX (self->tone, SM_SUCCESS),
                           sm_phrase_new (N_("Enemy down"), NULL));

  if (target->lost == 0 || (target->health == health && target->lost <= damage))
    return;
  sm_phrase_free (self->consequence);
  self->consequence = sm_phrase_new (
      is_defeat ? N_("{name} −{damage}, out of play") : N_("{name} −{damage}, {health} left"),
      target->name, SM_NUMBER (target->lost), is_defeat ? NULL : SM_NUMBER (target->health), NULL);
}

void
sm_event_mend_verdict (SmEvent *self, gboolean is_won)
{
  Toll toll = count_toll (self);

  if (toll.down == 0 || (self->tone != SM_UNSET && !sm_outcome_is_success ((SmOutcome) self->tone)))
    return;

  /* Beside this headline, an enemy's wound would pass for the hero's. */
  if (self->consequence != NULL)
    sm_event_add_line (self, g_steal_pointer (&self->consequence));
  sm_event_set_headline (self, is_won ? SM_SUCCESS : SM_FAILURE,
                         is_won ? sm_phrase_new (N_("Mission won"), NULL) : word_falls (toll));
}
