#include "sm-story-card.h"

#include "sm-limits.h"

#include <glib/gi18n.h>

static void
describe (gconstpointer card, const SmCheck *check, SmPiece *piece)
{
  const SmStoryCard *self = card;

  piece->face = g_strdup (self->name);
  piece->note = g_strdup (self->text != NULL ? self->text : "");
  piece->spoken = g_strjoin (": ", self->name, self->text, NULL);

  /* Whoever tells of a card ends the sentence. */
  if (g_str_has_suffix (piece->spoken, "."))
    piece->spoken[strlen (piece->spoken) - 1] = '\0';
}

static const SmField fields[] = {
  { SM_FIELD ("name", TEXT, SmStoryCard, name), .label = N_("Name"), .required = TRUE },
  { SM_FIELD ("text", TEXT, SmStoryCard, text), .label = N_("Text") },
  SM_CARD_COPIES_FIELD,
  { SM_FIELD ("once", FLAG, SmStoryCard, once), .label = N_("Only once") },
  { SM_EFFECTS_FIELD (SmStoryCard) },
  { NULL },
};

const SmCardType sm_story_card_type = {
  .shape = { "story-card", N_("Story card"), sizeof (SmStoryCard), fields },
  .describe = describe,
};
