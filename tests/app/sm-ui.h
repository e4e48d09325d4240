/* Drives the real window, in this process, with keys and clicks that come from the X server.
 * Every helper returns when the window has dealt with the input and has been laid out again. */
#pragma once

#include "sm-lab-view.h"
#include "sm-test.h"
#include "sm-text.h"
#include "sm-window.h"

/* Runs the main loop until @condition holds. The limit is only there to name what hung. */
#define SM_AWAIT(condition)                                                                        \
  for (gint64 since = g_get_monotonic_time (); !(condition);)                                      \
  sm_ui_wait (since, G_STRLOC ": " #condition)
void sm_ui_wait (gint64 since, const char *what);

/* The pages, in the order of Ctrl+1, Ctrl+2 and so on. NULL-terminated. */
extern const char *const sm_ui_pages[];

/* In place of sm_test_init(). */
void sm_ui_init (int *argc, char ***argv);

/* Starts Shipmate as the command line would, with seed 1 and @file, if any. At the end of the test
 * the window closes and the settings are reset. */
void sm_ui_launch (const char *file);
/* The same on a new game of the shipped pack, after @script. Returns the game's path. */
const char *sm_ui_start (const char *script);
const char *sm_ui_start_on (const char *pack_path, const char *script);
void sm_ui_close (void);

SmWindow *sm_ui_window (void);
/* The dialog that is open, or else the window. */
GtkWindow *sm_ui_top (void);
SmSession *sm_ui_session (void);
SmGame *sm_ui_game (void);
const SmState *sm_ui_state (void);
gint64 sm_ui_step (void);
GSettings *sm_ui_settings (void);
/* While the Lab page is shown. */
SmLabView *sm_ui_lab_view (void);

SmLab *sm_ui_lab (void);
/* Waits until the draft is checked, and the odds that are shown are counted. */
void sm_ui_await_lab (void);
/* Whether a widget that is shown has @part in its accessible name. */
gboolean sm_ui_says (const char *part);

void sm_ui_settle (void);
/* Runs xdotool, with arguments quoted as in a shell. */
void sm_ui_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Presses keys such as "v 2 ctrl+z", and checks after each that something has the focus. */
void sm_ui_keys (const char *keys);
/* Holds the key until the X server has repeated it several times. */
void sm_ui_hold (const char *key);
/* Switches to keyboard layouts such as "ru" or "ru,us", until the end of the test. */
void sm_ui_use_layout (const char *layouts);
void sm_ui_type (const char *text);
/* Scrolls to @widget and puts the pointer on it. */
void sm_ui_point (GtkWidget *widget);
/* The same for a point within it, which must be in view. */
void sm_ui_point_at (GtkWidget *widget, graphene_point_t point);
/* The first widget of that @type that is shown, or NULL. */
gpointer sm_ui_find_type (GType type);
/* Clicks what sm_ui_find() finds. */
void sm_ui_click (const char *pattern);
/* Replaces the text of the field with that accessible name, and presses Enter. */
void sm_ui_fill (const char *name, const char *text);

/* Every widget that is shown within @widget, itself included. */
GPtrArray *sm_ui_list (gpointer widget);
/* The text shown within @widget, joined by spaces. */
char *sm_ui_text (gpointer widget);
/* The first control in sm_ui_top() whose text, accessible name or action fits the glob @pattern,
 * such as "Add a hero", "Target 2*" or "win.trait::vision". NULL if there is none. */
GtkWidget *sm_ui_find (const char *pattern);

gboolean sm_ui_shows (const char *part);
void sm_assert_shown (const char *part);
void sm_assert_step (gint64 step, const char *shown);
void sm_assert_focus (void);
/* Checks that sm_ui_top() fits the screen, with nothing clipped or out of reach sideways. If
 * SM_TEST_SHOTS names a folder, leaves a screenshot there, called @name. */
void sm_assert_fits (const char *name);

/* Checks that all of @widget is on the screen without scrolling. */
void sm_assert_in_view (GtkWidget *widget);
/* Checks that of the headline, of who is acting, and of the marked move or choice. Returns the size
 * of the headline's letters. */
double sm_assert_essentials_in_view (void);
