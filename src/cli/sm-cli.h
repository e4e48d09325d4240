/* What the subcommands share: their options, and how they are read. */
#pragma once

#include "sm-error.h"
#include "sm-pack.h"
#include "sm-session.h"
#include "sm-sheet.h"

/* Every option is kept as the text that was typed, or NULL. */
typedef struct
{
  char *pack, *format, *seed, *variant, *score, *target, *profession, *attribute;
  char *dc, *spend, *choose, *rolled, *trials, *like, *size, *output, *paper, *sticker, *images,
      *encoding, *shift_backs, *game, *enemy, *item;
  char *table, *deck, *picture;
  char *mission, *party, *heroes, *games, *threads, *player, *enemies, *vary, *aim, *keep, *listen,
      *port;
  GStrv want, report, column;
  gboolean hide_odds, boards, maps, all, large, backs, campaign, new_code, criticals, force;
  GStrv files;
} SmArgs;

typedef struct
{
  const char *name;
  const char *operands; /* untranslated, like the summary; NULL if it takes no files */
  guint most_files;
  const char *summary;
  const char *options; /* their names, with spaces between */
  const char *examples;
  gboolean (*run) (const SmArgs *args, GError **error);
} SmSubcommand;

extern const SmSubcommand sm_cli_check, sm_cli_odds, sm_cli_resolve, sm_cli_simulate, sm_cli_play,
    sm_cli_show, sm_cli_serve;
extern const SmSubcommand sm_cli_compare, sm_cli_balance, sm_cli_level, sm_cli_tune, sm_cli_report,
    sm_cli_print, sm_cli_export, sm_cli_import;

gboolean sm_args_parse (SmArgs *self, const SmSubcommand *subcommand, char **argv, GError **error);
void sm_args_clear (SmArgs *self);

/* Malformed values are bad usage; well-formed ones past a limit are refused. */
gboolean sm_args_format (const SmArgs *self, SmFormat last, SmFormat *format, GError **error);
gboolean sm_args_seed (const SmArgs *self, guint64 *seed, GError **error);

/* A NULL @word stands for the first of the @keywords. */
gboolean sm_args_keyword (const char *word,
                          const char *option,
                          const char *const *keywords,
                          int *position,
                          GError **error);

gboolean sm_args_require (const char *value, const char *option, GError **error);

/* Leaves @value as it is if @text is NULL. */
gboolean
sm_args_number (const char *text, const char *option, int min, int max, int *value, GError **error);

typedef struct
{
  int first, last;
} SmRange;

/* Reads "3" or "1-5", and gives 1-5 if @text is NULL. */
gboolean sm_args_range (const char *text, const char *option, SmRange *range, GError **error);

/* The same within other @limits than a score's. */
gboolean sm_args_range_in (
    const char *text, const char *option, SmRange limits, SmRange *range, GError **error);

/* The pack, and what the options name in it. Without a variant, the pack's default. */
typedef struct
{
  SmPack *pack;
  const SmVariant *variant;
  const SmEntry *profession; /* NULL if not given */
  const SmEntry *attribute;  /* NULL if not given */
} SmSubject;

SmPack *sm_args_pack (const SmArgs *self, GError **error);
gboolean sm_args_subject (const SmArgs *self, SmSubject *subject, GError **error);
void sm_subject_clear (SmSubject *self);

/* The check that --score, --target, --dc and --spend describe. */
gboolean
sm_args_check (const SmArgs *self, const SmSubject *subject, SmCheck *check, GError **error);

/* Opens the game that is named, or creates it from --pack and --seed. */
SmSession *sm_args_session (const SmArgs *self, GError **error);

/* Prints @text with a line break, and frees it. */
void sm_cli_put_line (char *text);
void sm_cli_put_sheet (const SmSheet *sheet, SmFormat format);

/* Prints dice and cards on one line, if there are any: [12]* [7] (10), the starred deciding. */
void sm_cli_put_pieces (const GPtrArray *pieces);

/* Saves @text, a new version of @pack, as --output. */
gboolean sm_args_save_pack (const SmArgs *self, const SmPack *pack, GBytes *text, GError **error);

/* Draws a bar on standard error if that is a terminal. A @fraction of 1 wipes it. */
void sm_cli_put_progress (double fraction);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmArgs, sm_args_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmSubject, sm_subject_clear)
