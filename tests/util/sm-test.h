/* What the test programs share. Every helper fails the test if it cannot do what it is asked. */
#pragma once

#include "sm-codec.h"
#include "sm-error.h"
#include "sm-game.h"

#include <gio/gio.h>

/* Starts GLib's framework, with private XDG folders. Each test's scratch folder starts empty. */
void sm_test_init (int *argc, char ***argv);

/* Paths that stay valid to the end: in the source tree, and in the running test's own folder. */
const char *sm_test_source (const char *relative);
const char *sm_test_scratch (const char *relative);
#define SM_TEST_REFERENCE sm_test_source ("tests/reference/pack.xml")
#define SM_TEST_MAPS sm_test_source ("tests/reference/maps.xml")

/* Writes a scratch file and returns its path. */
const char *sm_test_write (const char *relative, const char *text);
GBytes *sm_test_read (const char *path);
char *sm_test_read_text (const char *path);

void sm_assert_contains (const char *text, const char *part);
void sm_assert_odds (
    SmOdds odds, double critical_failure, double failure, double success, double critical_success);

/* The value at a path such as "heroes.0.name", or NULL. Use slashes if a name has a dot. */
JsonNode *sm_test_member (JsonNode *root, const char *path);
double sm_test_number (const char *json, const char *path);
/* Checks claims such as "heroes.0.health=8 scene=null enemies.1=absent". */
void sm_assert_json (const char *json, const char *claims);

/* The reference pack with @entries added. They start on line 2 of "mod.xml". */
char *sm_test_mod_xml (const char *entries);
SmPack *sm_test_mod (const char *entries);
/* A mod with random effects everywhere, and the mission "m". */
SmPack *sm_test_random_pack (GRand *rand, gboolean has_map);
/* A mod whose mission "m" has @n_enemies that fight back and run, for 12 rounds. They stand on a
 * grid of so many @columns and @rows, or on no map if those are 0. */
char *sm_test_grid_xml (int columns, int rows, int n_enemies);
SmPack *sm_test_pack (const char *id_or_path);
/* A check by the pack's first profession on its first attribute. */
SmCheck sm_test_check (const SmPack *pack, const SmVariant *variant, int score, int target);

/* In the reference pack, Ada has 2 4 2, a pistol and 8 health; Bo 2 2 4, a wrench and 9. */
#define SM_TEST_PARTY "hero add Ada scout; hero add Bo engineer"

/* The pack of version 0.2.0, whose campaign has no maps. */
#define SM_TEST_OLD_PACK sm_test_source ("tests/cli/recordings/packs/shipmate.xml")

/* A game in memory on sm_test_mod (@entries), after @script. */
SmGame *sm_test_game (const char *entries, const char *script);
/* The same in the scratch file "game", on the reference pack. */
SmGame *sm_test_saved_game (const char *script);
SmGame *sm_test_open (const char *path);
/* Runs one command, or "undo" or "redo". */
gboolean sm_test_try (SmGame *game, const char *line, GError **error);
/* Runs commands that have a semicolon between them. */
void sm_test_play (SmGame *game, const char *script);
/* Adopts sm_test_mod (@entries). */
void sm_test_adopt (SmGame *game, const char *entries);
/* Checks that the command is refused, for the reason in @part, and changes nothing. */
void sm_assert_refused (SmGame *game, const char *line, const char *part);
/* Checks claims about the saved form of the state, or of the latest event. */
void sm_assert_state (const SmGame *game, const char *claims);
void sm_assert_event (const SmGame *game, const char *claims);
void sm_assert_said (const SmGame *game, const char *part);

/* Checks the moves of @hero, or of whoever is next if that is NULL, against commands that have a
 * semicolon between them and a star before the suggested one. */
void sm_assert_moves (const SmGame *game, const char *hero, const char *expected);

/* Checks that every hero's every listed move is accepted, as a line and as data, to the same end.
 */
void sm_assert_moves_are_accepted (const SmGame *game);

typedef struct
{
  int status;
  char *out;
  char *err;
} SmTestRun;

const char *sm_test_cli_program (void);
/* Starts programs in the test's own folder. */
GSubprocessLauncher *sm_test_launcher (GSubprocessFlags flags);
/* Runs shipmate-cli on @input. The arguments are quoted as in a shell, and may start with
 * NAME=VALUE. */
SmTestRun sm_test_cli (const char *input, const char *format, ...) G_GNUC_PRINTF (2, 3);
void sm_test_run_clear (SmTestRun *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmTestRun, sm_test_run_clear)
