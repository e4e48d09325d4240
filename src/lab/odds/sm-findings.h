/* What a designer should know about a variant, worked out from its odds and from no method's name.
 */
#pragma once

#include "sm-survey.h"

/* Adds sentences to @text, a line each. */
void sm_findings_add (GString *text, const SmVariant *variant, SmOddsGrid grid);
