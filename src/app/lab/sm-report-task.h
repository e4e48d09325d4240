/* Makes the playtest report on another thread, which opens each game for itself. */
#pragma once

#include "sm-report.h"
#include "sm-session.h"

/* Text that differs whenever the report of @game and the @others, which are paths, may differ. */
char *sm_report_task_stamp (SmGame *game, const GPtrArray *others);

/* Neither @game nor @others is used after this returns. Once cancelled, it always fails. */
void sm_report_task_read (SmGame *game,
                          const GPtrArray *others,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer data);
SmReport *sm_report_task_finish (GAsyncResult *result, GError **error);

/* Writes the report to @path, and tells @session how that went. The program does not end before. */
void sm_report_task_export (SmSession *session,
                            const GPtrArray *others,
                            const char *path,
                            SmFormat format);
