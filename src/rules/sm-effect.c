#include "sm-effect.h"

#include "sm-phrase.h"
#include "sm-text.h"
#include "sm-wording.h"

#include <glib/gi18n.h>

static const char *const whos[] = { "self", "other", "party", "enemies", NULL };
static const char *const who_names[] = { N_("Oneself"), N_("The other one"), N_("Every hero"),
                                         N_("Every enemy") };

static const SmShape stand_in_shape = { "stand-in", .fields = (const SmField[]){ { NULL } } };
const SmEntry sm_whereabouts[2] = { { &stand_in_shape, "self", .index = SM_WHO_SELF },
                                    { &stand_in_shape, "other", .index = SM_WHO_OTHER } };
const SmEntry sm_full_health = { &stand_in_shape, .id = "health" };

static const char *const places[] = { "self", "other", NULL };
static const char *const place_names[] = { N_("One's own section"),
                                           N_("The other one's section") };
static const char *const healths[] = { "health", NULL };
static const char *const health_names[] = { N_("Full health") };

/* clang-format off */
#define EFFECT(element, label, sentence, is_signed, ...) \
  &(const SmEffectType){ \
    { element, label, sizeof (SmEffect), \
      .fields = (const SmField[]){ __VA_ARGS__ { SM_GUARD_FIELD (SmEffect) }, { NULL } } }, \
    sentence, is_signed }.shape
#define PLACE .refers = "section", .keywords = places, .meanings = place_names, .stand_ins = sm_whereabouts
#define AT(words, nothing) \
  { SM_FIELD ("at", REFERENCE, SmEffect, at), .label = (words), .absence = (nothing), PLACE },
#define WHO { SM_FIELD ("who", KEYWORD, SmEffect, who), .label = N_("For whom"), .keywords = whos, \
    .meanings = who_names }, AT (N_("Only those in"), N_("Any section"))
#define DECK NAMES ("deck", "deck", N_("Story deck"), )
#define NAMES(name, kind, words, ...) \
  { SM_FIELD (name, REFERENCE, SmEffect, subject), .label = (words), .refers = kind, __VA_ARGS__ },
#define AMOUNT(name, ...) \
  { SM_FIELD (name, FORMULA, SmEffect, amount), .label = N_("Amount"), __VA_ARGS__ },
#define HEALTH { SM_FIELD ("health", FORMULA, SmEffect, health), .label = N_("Health"), .fallback = SM_UNSET },
#define TEXT { SM_FIELD ("text", TEXT, SmEffect, text), .label = N_("Text"), REQUIRED },
#define REQUIRED .required = TRUE
#define SIGNED TRUE
#define UNSIGNED FALSE

const SmShape *const sm_effect_shapes[] = {
  EFFECT ("damage", N_("Damage"),
          N_("{amount} damage to {who}"), UNSIGNED, WHO AMOUNT ("amount", REQUIRED)),
  EFFECT ("heal", N_("Heal"),
          N_("{amount} health back for {who}"), UNSIGNED, WHO AMOUNT ("amount", REQUIRED)),
  EFFECT ("inflict", N_("Inflict a condition"),
          N_("{condition} {stages} for {who}"), UNSIGNED,
          WHO NAMES ("condition", "condition", N_("Condition"), REQUIRED) AMOUNT ("stages", .fallback = 1)),
  EFFECT ("cure", N_("End a condition"),
          N_("ends {condition} for {who}"), UNSIGNED, WHO NAMES ("condition", "condition", N_("Condition"), )),
  EFFECT ("give", N_("Give an item"),
          N_("{item} for {who}"), UNSIGNED, WHO NAMES ("item", "item", N_("Item"), REQUIRED)),
  EFFECT ("take", N_("Take an item"),
          N_("one {item} less for {who}"), UNSIGNED, WHO NAMES ("item", "item", N_("Item"), REQUIRED)),
  EFFECT ("learn", N_("Teach an ability"),
          N_("the ability {ability} for {who}"), UNSIGNED,
          WHO NAMES ("ability", "ability", N_("Ability"), REQUIRED)),
  EFFECT ("boost", N_("Boost the next check"),
          N_("{amount} on the next check for {who}"), SIGNED, WHO AMOUNT ("amount", REQUIRED)),
  EFFECT ("act", N_("Give or take actions"),
          N_("actions {by} for {who}"), SIGNED, WHO AMOUNT ("by", REQUIRED)),
  EFFECT ("refill", N_("Give back tokens or points"),
          N_("{amount} tokens or points back for {who}"), UNSIGNED,
          WHO AMOUNT ("amount", REQUIRED)),
  EFFECT ("count", N_("Move a counter"),
          N_("{counter} {by}"), SIGNED,
          NAMES ("counter", "counter", N_("Counter"), REQUIRED) AMOUNT ("by", REQUIRED)),
  EFFECT ("spawn", N_("Bring in enemies"),
          N_("brings in {count} × {enemy}"), UNSIGNED,
          NAMES ("enemy", "enemy", N_("Enemy"), REQUIRED) AMOUNT ("count", .fallback = 1) HEALTH
          AT (N_("Section"), N_("Where it happens"))),
  EFFECT ("dismiss", N_("Send the enemies away"),
          N_("every enemy leaves"), UNSIGNED, ),
  EFFECT ("go", N_("Go to a scene"),
          N_("on to {to}"), UNSIGNED, NAMES ("to", "scene", N_("Scene"), REQUIRED)),
  EFFECT ("look", N_("Look at cards"),
          N_("a look at the top {count} of {deck}"), UNSIGNED, AMOUNT ("count", REQUIRED) DECK),
  EFFECT ("return", N_("Return the last discard"),
          N_("the last discard goes back on top of {deck}"), UNSIGNED, DECK),
  EFFECT ("say", N_("Say something"),
          N_("“{text}”"), UNSIGNED, TEXT),
  EFFECT ("open", N_("Open a link"),
          N_("opens {link}"), UNSIGNED, NAMES ("link", "link", N_("Link"), REQUIRED)),
  EFFECT ("close", N_("Close a link"),
          N_("closes {link}"), UNSIGNED, NAMES ("link", "link", N_("Link"), REQUIRED)),
  EFFECT ("reveal", N_("Reveal a section"),
          N_("reveals {section}"), UNSIGNED, NAMES ("section", "section", N_("Section"), REQUIRED)),
  EFFECT ("place", N_("Put into a section"),
          N_("a move to {section} for {who}"), UNSIGNED,
          WHO { SM_FIELD ("section", REFERENCE, SmEffect, subject), .label = N_("Section"), REQUIRED, PLACE }, ),
  EFFECT ("draw", N_("Draw story cards"),
          N_("draws {count} from {deck}"), UNSIGNED,
          NAMES ("deck", "deck", N_("Story deck"), REQUIRED) AMOUNT ("count", .fallback = 1)),
  EFFECT ("raise", N_("Raise or lower a number for good"),
          N_("{trait} {by} for {who}, for good"), SIGNED,
          WHO NAMES ("trait", "attribute skill defence", N_("Number"), REQUIRED, .keywords = healths,
                     .meanings = health_names, .stand_ins = &sm_full_health) AMOUNT ("by", REQUIRED)),
  EFFECT ("reroll", N_("Re-roll"),
          N_("makes your last check again"), UNSIGNED, ),
  NULL,
};
/* clang-format on */

const SmShape *
sm_effect_shape (const char *element)
{
  const SmShape *const *shape = sm_effect_shapes;

  while (*shape != NULL && !g_str_equal ((*shape)->element, element))
    shape++;
  return *shape;
}

gconstpointer
sm_effect_find_subject (gconstpointer entry, const SmShape *shape)
{
  const SmEntry *subject = sm_entry_is_effect (entry) ? ((const SmEffect *) entry)->subject : NULL;

  return subject != NULL && subject->shape == shape ? subject : NULL;
}

static char *
describe_amount (const SmEffect *effect, const SmFormula *formula)
{
  gboolean is_signed = sm_effect_type (effect)->is_signed;
  g_autofree char *loss = is_signed ? sm_word_loss (formula, effect) : NULL;
  int value;

  /* As on many a game's cards, X is explained after the sentence. */
  if (!sm_formula_is_constant (formula))
    return g_strdup (loss != NULL ? "−X" : is_signed ? "+X" : "X");

  value = sm_formula_evaluate (formula, NULL, NULL);
  return g_strdup (is_signed ? SM_SIGNED (value) : SM_NUMBER (MAX (value, 0)));
}

static char *
describe_link (const SmEntry *link)
{
  const SmEntry *const *from = sm_field_address (sm_shape_find_field (link->shape, "from"), link);
  const SmEntry *const *to = sm_field_address (sm_shape_find_field (link->shape, "to"), link);

  return g_strdup_printf (_("the link from %s to %s"), (*from)->name, (*to)->name);
}

static char *
describe_subject (const SmField *field, const SmEntry *subject, const char *const *who)
{
  if (subject == NULL)
    return g_strdup (sm_field_refers_to (field, "deck") ? _("the deck") : _("every condition"));
  if (subject == &sm_full_health)
    return g_strdup (_("Full health"));
  if (subject->shape == &stand_in_shape)
    /* Translators: where somebody stands. It follows "in" or "to". */
    return g_strdup_printf (_("the section of %s"), who[subject->index]);
  if (sm_entry_is (subject, "link"))
    return describe_link (subject);
  /* A printed mission is leafed through by the numbers of its scenes and sections. */
  return g_strdup_printf (sm_field_refers_to (field, "scene")     ? _("%s (scene %u)")
                          : sm_field_refers_to (field, "section") ? "%s (%u)"
                                                                  : "%s",
                          subject->name, subject->index + 1);
}

/* @words, with the section that the effect keeps to. */
static char *
locate (const char *words, const SmEffect *effect, const char *const *who)
{
  g_autofree char *place =
      effect->at == &sm_whereabouts[SM_WHO_SELF] ? g_strdup (_("the same section"))
      : effect->at != NULL
          ? describe_subject (sm_shape_find_field (effect->entry.shape, "at"), effect->at, who)
          : NULL;

  /* Translators: somebody, and a section. */
  return place != NULL ? g_strdup_printf (_("%s in %s"), words, place) : g_strdup (words);
}

static char *
describe_field (const SmEffect *effect, const SmField *field, const char *const *who)
{
  gconstpointer value = *(const gconstpointer *) sm_field_address (field, effect);

  if (field->type == SM_FIELD_KEYWORD)
    return locate (who[effect->who], effect, who);
  if (sm_field_refers_to (field, "enemy"))
    return locate (((const SmEntry *) value)->name, effect, who);
  if (field->type == SM_FIELD_REFERENCE)
    return describe_subject (field, value, who);
  if (field->type == SM_FIELD_FORMULA)
    return value != NULL ? describe_amount (effect, value) : g_strdup ("");
  return g_strdup (value);
}

static char *
fill_sentence (const SmEffect *effect, const char *const *who)
{
  const char *sentence = sm_effect_type (effect)->sentence;
  g_autoptr (GPtrArray) args = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (SmPhrase) phrase = NULL;

  for (const char *name = strchr (sentence, '{'); name != NULL; name = strchr (name + 1, '{'))
    for (const SmField *field = effect->entry.shape->fields; field->name != NULL; field++)
      if (g_str_has_prefix (name + 1, field->name) && name[1 + strlen (field->name)] == '}')
        g_ptr_array_add (args, describe_field (effect, field, who));

  phrase = sm_phrase_new_from_strv (sentence, (const char *const *) args->pdata);
  return sm_phrase_format (phrase);
}

static void
add_number (GString *text, const char *format, const SmFormula *formula, const SmEffect *effect)
{
  g_autofree char *words =
      sm_effect_type (effect)->is_signed ? sm_word_loss (formula, effect) : NULL;

  if (words == NULL)
    words = sm_word_number (formula, effect);
  sm_text_append_printf (text, ", ", format, words);
}

char *
sm_effect_describe (const SmEffect *self, const char *oneself, const char *other)
{
  /* Translators: whom an effect falls on. Each follows "for" or "to". */
  const char *const who[] = { oneself, other, _("every hero"), _("every enemy") };
  g_autofree char *new_value =
      self->amount != NULL ? sm_word_new_value (self->amount, self, self->subject) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (new_value != NULL)
    g_string_printf (text, _("%s becomes %s"), ((const SmEntry *) self->subject)->name, new_value);
  else
    sm_text_take (text, "", fill_sentence (self, who));
  if (new_value == NULL && self->amount != NULL && !sm_formula_is_constant (self->amount))
    add_number (text, _("where X is %s"), self->amount, self);
  if (self->health != NULL)
    add_number (text, _("with a health of %s"), self->health, self);
  return sm_word_guarded (text->str, self->guard, self);
}

char *
sm_effects_describe (const SmList *effects, const char *self, const char *other)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++)
    sm_text_take (text, ", ", sm_effect_describe (effects->at[i], self, other));
  return g_string_free (text, FALSE);
}
