#include "sm-cli.h"

#include "sm-attempt.h"
#include "sm-edit.h"
#include "sm-line.h"
#include "sm-pack-output.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* Values are read as file names, which GLib leaves alone: the locale may be C and the text UTF-8.
 */
#define VALUE(member) G_OPTION_ARG_FILENAME, offsetof (SmArgs, member)

static const struct
{
  const char *name;
  GOptionArg type;
  gsize offset;
  const char *placeholder;
  const char *help;
} options[] = {
  { "pack", VALUE (pack), "PACK", N_("A pack's file or id (default: the shipped game)") },
  { "variant", VALUE (variant), "ID",
    N_("The variant (default: the pack's own); for balance and level, a list (default: all)") },
  { "score", VALUE (score), "N", N_("The score; for a table, also a range such as 1-5") },
  { "target", VALUE (target), "N", N_("The target; for a table, also a range such as 1-5") },
  { "profession", VALUE (profession), "ID",
    N_("The profession, whose row the single card reads") },
  { "attribute", VALUE (attribute), "ID", N_("The column to read on the single card") },
  { "enemy", VALUE (enemy), "ID", N_("Compare a fight of the profession against this enemy") },
  { "item", VALUE (item), "ID", N_("The weapon in that fight") },
  { "dc", VALUE (dc), "N", N_("The d20's DC, in place of the target's") },
  { "spend", VALUE (spend), "N", N_("The tokens or points to spend") },
  { "choose", VALUE (choose), "N", N_("Take the Nth choice, not the suggested one") },
  { "rolled", VALUE (rolled), "FACES", N_("What real dice show, such as \"12 9 1 / 10 2\"") },
  { "trials", VALUE (trials), "N", N_("How many checks to play") },
  { "mission", VALUE (mission), "ID", N_("The mission to play or print; for level, a list") },
  { "party", VALUE (party), "ID,ID", N_("The professions at the table") },
  { "heroes", VALUE (heroes), "N", N_("Or draw so many for each game (default: 4)") },
  { "games", VALUE (games), "N", N_("How many games a row (default: 1000)") },
  { "threads", VALUE (threads), "N", N_("How many threads (default: one for each core)") },
  { "player", VALUE (player), "careful|careless", N_("Play to win (default), or at random") },
  { "enemies", VALUE (enemies), "MODE", N_("How enemies attack: defend, enemy-acts or auto-hit") },
  { "campaign", G_OPTION_ARG_NONE, offsetof (SmArgs, campaign), NULL,
    N_("Play on to the campaign's last ending") },
  { "vary", VALUE (vary), "ID.FIELD=LOW-HIGH", N_("A row for each value of this number") },
  { "aim", VALUE (aim), "PERCENT", N_("Search for numbers that win so often") },
  { "keep", VALUE (keep), "GAME", N_("Also save the first game") },
  { "report", G_OPTION_ARG_FILENAME_ARRAY, offsetof (SmArgs, report), "GAME",
    N_("Take the pace of play from this saved game") },
  { "like", VALUE (like), "ID", N_("Aim to be like this variant") },
  { "criticals", G_OPTION_ARG_NONE, offsetof (SmArgs, criticals), NULL,
    N_("With --like, aim for its critical successes too") },
  { "want", G_OPTION_ARG_FILENAME_ARRAY, offsetof (SmArgs, want), "3v2=0.65",
    N_("Aim for this chance; 3v2=0.65/0.2 adds criticals") },
  { "size", VALUE (size), "N", N_("How many cards or faces (default: as now)") },
  { "table", VALUE (table), "professions|enemies|items", N_("The entries that the rows are") },
  { "deck", VALUE (deck), "ID", N_("Or the deck whose cards they are") },
  { "output", VALUE (output), "FILE", N_("The file to write") },
  { "picture", VALUE (picture), "FILE", N_("Also save the chart, as PNG or SVG") },
  { "force", G_OPTION_ARG_NONE, offsetof (SmArgs, force), NULL,
    N_("Replace a pack other than the one given as --pack") },
  { "paper", VALUE (paper), "a4|letter", N_("The paper size (default: a4)") },
  { "sticker", VALUE (sticker), "MM", N_("The size of a die's stickers (default: 16)") },
  { "boards", G_OPTION_ARG_NONE, offsetof (SmArgs, boards), NULL,
    N_("Print a board for each profession instead") },
  { "maps", G_OPTION_ARG_NONE, offsetof (SmArgs, maps), NULL,
    N_("Print the maps of the missions instead") },
  { "game", VALUE (game), "GAME", N_("Print the boards of this game's heroes instead") },
  { "all", G_OPTION_ARG_NONE, offsetof (SmArgs, all), NULL,
    N_("Print the whole prototype instead") },
  { "large", G_OPTION_ARG_NONE, offsetof (SmArgs, large), NULL, N_("Large print") },
  { "column", G_OPTION_ARG_FILENAME_ARRAY, offsetof (SmArgs, column), "HEADING=FIELD",
    N_("Read that column as that field; may be repeated") },
  { "encoding", VALUE (encoding), "NAME", N_("The sheet's encoding, if it is not UTF-8") },
  { "shift-backs", VALUE (shift_backs), "RIGHT,DOWN",
    N_("Move the backs by so many millimetres") },
  { "images", VALUE (images), "FOLDER",
    N_("Save a picture of each card, board and map, and no PDF") },
  { "backs", G_OPTION_ARG_NONE, offsetof (SmArgs, backs), NULL,
    N_("Add the backs of the cards, for duplex printing") },
  { "listen", VALUE (listen), "ADDRESS",
    N_("The address to listen on (default: the local network's)") },
  { "port", VALUE (port), "N",
    N_("The port (default, and 0: the last one, or any that is free)") },
  { "new-code", G_OPTION_ARG_NONE, offsetof (SmArgs, new_code), NULL,
    N_("Shut out the phones that have the old address") },
  { "hide-odds", G_OPTION_ARG_NONE, offsetof (SmArgs, hide_odds), NULL,
    N_("Leave the chances out of choices") },
  { "seed", VALUE (seed), "N", N_("Make the results repeatable") },
  { "format", VALUE (format), "text|json|csv", N_("For people (default), or for programs") },
};

/* A shell leaves the ~ in --pack=~/mine.xml alone. */
static void
expand_path (char **path)
{
  g_autofree char *typed = *path;

  *path = sm_path_expand (typed);
}

gboolean
sm_args_parse (SmArgs *self, const SmSubcommand *subcommand, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context =
      g_option_context_new (subcommand->operands != NULL ? _(subcommand->operands) : NULL);
  g_autofree char *examples = g_strdup_printf ("%s\n%s", _("Examples:"), subcommand->examples);
  g_auto (GStrv) names = g_strsplit (subcommand->options, " ", -1);
  g_auto (GStrv) words = g_strdupv (argv);
  GOptionEntry entries[G_N_ELEMENTS (options) + 2] = {
    { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &self->files }
  };
  guint n_entries = 1;
  guint n_files;

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_strv_contains ((const char *const *) names, options[i].name))
      entries[n_entries++] = (GOptionEntry){ options[i].name,
                                             0,
                                             0,
                                             options[i].type,
                                             (char *) self + options[i].offset,
                                             _(options[i].help),
                                             options[i].placeholder };

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_summary (context, _(subcommand->summary));
  g_option_context_set_description (context, examples);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  expand_path (&self->pack);
  expand_path (&self->game);
  expand_path (&self->output);
  expand_path (&self->keep);
  expand_path (&self->picture);
  expand_path (&self->images);
  for (guint i = 0; self->report != NULL && self->report[i] != NULL; i++)
    expand_path (&self->report[i]);

  n_files = self->files != NULL ? g_strv_length (self->files) : 0;
  if (n_files == 0 && subcommand->most_files > 0)
    return sm_fail (error, SM_ERROR_USAGE, _("%s is missing."), _(subcommand->operands));
  return n_files <= subcommand->most_files ||
         sm_fail (error, SM_ERROR_USAGE, _("“%s” is one word too many."),
                  self->files[subcommand->most_files]);
}

void
sm_args_clear (SmArgs *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (options[i].type == G_OPTION_ARG_FILENAME)
      g_free (G_STRUCT_MEMBER (char *, self, options[i].offset));
  g_strfreev (self->want);
  g_strfreev (self->report);
  g_strfreev (self->column);
  g_strfreev (self->files);
}

gboolean
sm_args_format (const SmArgs *self, SmFormat last, SmFormat *format, GError **error)
{
  const char *names[] = { "text", "json", "csv", NULL };
  g_autofree char *remedy = NULL;
  int found;

  names[last + 1] = NULL;
  found = self->format != NULL ? sm_text_find (self->format, names) : SM_FORMAT_TEXT;
  *format = (SmFormat) found;
  if (found >= 0)
    return TRUE;

  remedy = sm_text_suggest (self->format, names);
  return sm_fail (error, SM_ERROR_USAGE, _("This command has no format “%s”. %s"), self->format,
                  remedy);
}

gboolean
sm_args_keyword (const char *word,
                 const char *option,
                 const char *const *keywords,
                 int *position,
                 GError **error)
{
  g_autofree char *remedy = NULL;

  *position = word != NULL ? sm_text_find (word, keywords) : 0;
  if (*position >= 0)
    return TRUE;
  remedy = sm_text_suggest (word, keywords);
  return sm_fail (error, SM_ERROR_USAGE, _("%s cannot be “%s”. %s"), option, word, remedy);
}

gboolean
sm_args_seed (const SmArgs *self, guint64 *seed, GError **error)
{
  *seed = sm_random_system_seed ();
  return self->seed == NULL ||
         g_ascii_string_to_unsigned (self->seed, 10, 0, G_MAXUINT64, seed, NULL) ||
         sm_fail (error, SM_ERROR_USAGE, _("--seed must be a whole number from 0 up, not “%s”."),
                  self->seed);
}

gboolean
sm_args_require (const char *value, const char *option, GError **error)
{
  return value != NULL || sm_fail (error, SM_ERROR_USAGE, _("%s is missing."), option);
}

gboolean
sm_args_number (const char *text, const char *option, int min, int max, int *value, GError **error)
{
  g_autofree char *valid = text != NULL ? g_utf8_make_valid (text, -1) : NULL;

  if (text == NULL || sm_text_to_int_in (valid, option, min, max, value, error))
    return TRUE;
  if (error != NULL && !g_regex_match_simple ("^[-+]?[0-9]+$", valid, 0, 0))
    (*error)->code = SM_ERROR_USAGE;
  return FALSE;
}

gboolean
sm_args_range (const char *text, const char *option, SmRange *range, GError **error)
{
  return sm_args_range_in (text != NULL ? text : "1-5", option, (SmRange){ 0, SM_MAX_SCORE }, range,
                           error);
}

gboolean
sm_args_range_in (
    const char *text, const char *option, SmRange limits, SmRange *range, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) ends = g_regex_split_simple ("(?<=[0-9])\\s*(?:\\p{Pd}|−|\\.\\.)", valid, 0, 0);
  guint n_ends = g_strv_length (ends);

  if (n_ends == 1 || n_ends == 2)
    {
      if (!sm_args_number (ends[0], option, limits.first, limits.last, &range->first, error) ||
          !sm_args_number (ends[n_ends - 1], option, limits.first, limits.last, &range->last,
                           error))
        return FALSE;
      if (range->first <= range->last)
        return TRUE;
    }
  return sm_fail (error, SM_ERROR_USAGE,
                  _("%s must be a number or a rising range such as 1-5, not “%s”."), option,
                  valid);
}

static gboolean
find (const SmPack *pack, SmKind kind, const char *word, gpointer found, GError **error)
{
  if (word != NULL)
    *(gconstpointer *) found = sm_pack_find (pack, kind, word, error);
  return word == NULL || *(gconstpointer *) found != NULL;
}

SmPack *
sm_args_pack (const SmArgs *self, GError **error)
{
  return sm_pack_load (self->pack != NULL ? self->pack : SM_DEFAULT_PACK, error);
}

gboolean
sm_args_subject (const SmArgs *self, SmSubject *subject, GError **error)
{
  SmPack *pack = sm_args_pack (self, error);

  if (pack == NULL)
    return FALSE;

  *subject = (SmSubject){ .pack = pack, .variant = pack->default_variant };
  return find (pack, SM_KIND_VARIANT, self->variant, &subject->variant, error) &&
         find (pack, SM_KIND_PROFESSION, self->profession, &subject->profession, error) &&
         find (pack, SM_KIND_ATTRIBUTE, self->attribute, &subject->attribute, error);
}

void
sm_subject_clear (SmSubject *self)
{
  g_clear_pointer (&self->pack, sm_pack_unref);
}

static const SmEntry *
or_first (const SmEntry *entry, const SmList *entries)
{
  return entry != NULL || entries->len == 0 ? entry : entries->at[0];
}

gboolean
sm_args_check (const SmArgs *self, const SmSubject *subject, SmCheck *check, GError **error)
{
  gboolean needs_score = sm_variant_method (subject->variant)->grade == NULL;
  int score = 0;
  int target = 0;
  SmAttempt attempt;
  guint position;

  if ((needs_score && !sm_args_require (self->score, "--score", error)) ||
      (self->dc == NULL && !sm_args_require (self->target, "--target", error)) ||
      !sm_args_number (self->score, "--score", 0, SM_MAX_SCORE, &score, error) ||
      !sm_args_number (self->target, "--target", 0, SM_MAX_SCORE, &target, error))
    return FALSE;

  *check = sm_variant_plain_check (subject->variant, score, target,
                                   or_first (subject->profession, &subject->pack->professions),
                                   or_first (subject->attribute, &subject->pack->attributes));
  if (!sm_args_number (self->dc, "--dc", 0, SM_MAX_DC, &check->dc, error) ||
      !sm_args_number (self->spend, "--spend", 0, G_MAXINT, &check->spend, error))
    return FALSE;

  sm_attempt_begin (&attempt, subject->variant, check);
  return self->spend == NULL || sm_attempt_find_amount (&attempt, check->spend, &position, error);
}

static SmGame *
find_game (const SmArgs *self, GError **error)
{
  g_autoptr (SmPack) pack = NULL;
  SmGame *game;
  guint64 seed;

  if (!sm_args_seed (self, &seed, error))
    return NULL;

  if (!sm_game_exists (self->files[0]))
    {
      pack = sm_args_pack (self, error);
      return pack != NULL ? sm_game_create (self->files[0], sm_state_new (pack, seed), error)
                          : NULL;
    }

  game = sm_game_open (self->files[0], error);
  if (game != NULL && (self->pack != NULL || self->seed != NULL))
    g_printerr (
        "%s\n",
        _("This game exists, so it keeps its own pack and seed. The command “adopt” changes its pack."));
  return game;
}

SmSession *
sm_args_session (const SmArgs *self, GError **error)
{
  SmGame *game = find_game (self, error);
  SmSession *session = game != NULL ? sm_session_new (game, FALSE) : NULL;

  if (session != NULL)
    sm_session_set_hides_odds (session, self->hide_odds);
  return session;
}

gboolean
sm_args_save_pack (const SmArgs *self, const SmPack *pack, GBytes *text, GError **error)
{
  g_autoptr (SmEdit) edit = sm_edit_new (text, pack->origin, NULL);
  /* In another folder, a relative "extends" may lead elsewhere. */
  g_autoptr (GBytes) moved = sm_edit_relocate (edit, self->output) ? sm_edit_finish (edit) : NULL;

  return sm_output_write_pack (self->output, moved != NULL ? moved : text, pack, self->force,
                               error);
}
