/* Gathers everything that is wrong with a pack, so that one run reports it all. */
#pragma once

#include "sm-entry.h"

/* Of each severity. Any more are only counted. */
enum
{
  SM_MOST_PROBLEMS = 500
};

typedef enum
{
  SM_SEVERITY_ERROR,
  SM_SEVERITY_WARNING, /* the pack works, but hardly as its author meant */
  SM_N_SEVERITIES
} SmSeverity;

typedef struct
{
  SmSeverity severity;
  char *file;
  int line;
  char *text;           /* the cause and the remedy */
  guint ordinal;        /* of the element, or 0 if only the line is known */
  const SmField *field; /* or NULL for the element as a whole */
} SmProblem;

typedef struct SmProblems SmProblems;

SmProblems *sm_problems_new (void);
SmProblems *sm_problems_copy (const SmProblems *self);
void sm_problems_free (SmProblems *self);

/* Adds an error, or a warning. */
void sm_problems_add (SmProblems *self, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
void sm_problems_warn (SmProblems *self, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The same for an entry, or one of its fields. */
void sm_problems_blame (SmProblems *self,
                        SmSeverity severity,
                        const SmEntry *entry,
                        const SmField *field,
                        const char *format,
                        ...) G_GNUC_PRINTF (5, 6);

guint sm_problems_count (const SmProblems *self, SmSeverity severity);

/* Whether enough errors are listed that working out more remedies would be wasted. */
gboolean sm_problems_are_full (const SmProblems *self);

/* An array of SmProblem in file order, which @self owns. */
const GArray *sm_problems_list (SmProblems *self, SmSeverity severity);

/* A line for each, "FILE:LINE: text" or "FILE:LINE: warning: text", with no break at the end. */
char *sm_problems_to_string (SmProblems *self, SmSeverity severity);

/* Returns TRUE if there are no errors; otherwise sets SM_ERROR_PACK, listing them. */
gboolean sm_problems_report (SmProblems *self, GError **error);

/* A report without its files and lines, which would only mislead if the text was never written. */
char *sm_problems_drop_places (const char *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmProblems, sm_problems_free)
